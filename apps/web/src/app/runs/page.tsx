import { LISTS, readPage } from "@countonce/pipeline/lists";
import { PageHeader } from "../../components/layout.tsx";
import { ListPanel } from "../../components/list-panel.tsx";
import { page } from "../../components/page.tsx";
import { RUN_COLUMNS } from "../../components/run-columns.tsx";
import { database } from "../../data/database.ts";
import { SECTIONS } from "../../sections.ts";

const { title, path } = SECTIONS.runs;

export default page(SECTIONS.runs, async (query) => {
  const rows = await readPage(database(), LISTS.runs, query, { after: query.after });
  return (
    <>
      <PageHeader title={title} />
      <ListPanel
        title={title}
        path={path}
        query={query}
        list={LISTS.runs}
        page={rows}
        columns={RUN_COLUMNS}
      />
    </>
  );
});
