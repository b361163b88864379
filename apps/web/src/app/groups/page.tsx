import { LISTS, readPage } from "@countonce/pipeline/lists";
import { PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { database } from "../../data/database.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.groups;

export default page(SECTIONS.groups, async (query) => {
  const rows = await readPage(database(), LISTS.totals, query, { after: query.after });
  return (
    <>
      <PageHeader title={title} />
      <ListPanel
        title={title}
        path={path}
        query={query}
        list={LISTS.totals}
        page={rows}
        columns={columnsOf(LISTS.totals, {
          day: true,
          channel: true,
          currency: true,
          orders: true,
          amount_cents: true,
        })}
      />
    </>
  );
});
