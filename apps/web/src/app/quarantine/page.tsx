import { LISTS, readPage } from "@countonce/pipeline/lists";
import { PageHeader } from "../../components/layout.tsx";
import { columnsOf } from "../../components/list-columns.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { database } from "../../data/database.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.quarantine;

export default page(SECTIONS.quarantine, async (query) => {
  const rows = await readPage(database(), LISTS.quarantine, query, { after: query.after });
  return (
    <>
      <PageHeader title={title} />
      <ListPanel
        title={title}
        path={path}
        query={query}
        list={LISTS.quarantine}
        page={rows}
        columns={columnsOf(LISTS.quarantine, {
          file_name: true,
          line: true,
          reason: true,
          message: true,
          original: true,
        })}
      />
    </>
  );
});
