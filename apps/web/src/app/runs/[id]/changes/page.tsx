import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { CHANGE_COLUMNS } from "../../../../components/group-columns.tsx";
import { ListPanel } from "../../../../components/list-panel.tsx";
import { page } from "../../../../components/page.tsx";
import { requireRunAt } from "../../../../data/run-batch.ts";
import { SECTIONS } from "../../../../sections.ts";
import { SubpageHeader } from "../subpage-header.tsx";

export const metadata: Metadata = { title: "Daily groups changed" };

export default page<{ id: string }>(SECTIONS.runs, async ({ db, query: { after }, id }) => {
  const { summary } = await requireRunAt(id);
  return (
    <>
      <SubpageHeader summary={summary} title="Daily groups changed" />
      <ListPanel
        title="Before and after"
        path={`/runs/${id}/changes`}
        query={after ? { after } : {}}
        filters={{ run: id }}
        list={{ ...LISTS.changes, whenEmpty: "This run changed no daily group." }}
        page={await readPage(db, LISTS.changes, { run: id }, { after })}
        columns={CHANGE_COLUMNS}
      />
    </>
  );
});
