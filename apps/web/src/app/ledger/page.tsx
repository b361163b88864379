import { LISTS, readPage } from "@countonce/pipeline/lists";
import { PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { database } from "../../data/database.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.ledger;

export default page(SECTIONS.ledger, async (query) => {
  const rows = await readPage(database(), LISTS.ledger, query, { after: query.after });
  return (
    <>
      <PageHeader title={title} />
      <ListPanel
        title={title}
        path={path}
        query={query}
        list={LISTS.ledger}
        page={rows}
        columns={columnsOf(LISTS.ledger, {
          event_id: true,
          order_id: true,
          day: true,
          channel: true,
          status: true,
          amount_cents: true,
          hash: true,
          file_name: true,
          line: true,
        })}
      />
    </>
  );
});
