import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { page } from "../../../../components/page.tsx";
import { requireBatchOf, requireRunAt } from "../../../../data/run-batch.ts";
import { RUN_ROWS } from "../../../../sections.ts";
import { Conflicts } from "../conflicts.tsx";
import { SubpageHeader } from "../subpage-header.tsx";

export const metadata: Metadata = { title: "Conflicts" };

export default page<{ id: string }>(RUN_ROWS, async ({ db, actor, query: { after }, id }) => {
  const run = await requireRunAt(id);
  const { summary } = run;
  const batch = await requireBatchOf(summary);
  const conflicts = await readPage(db, LISTS.conflicts, { run: id }, { after, limit: 25, reader: actor });
  return (
    <>
      <SubpageHeader summary={summary} title="Conflicts" />
      <Conflicts run={run} batch={batch} conflicts={conflicts} />
    </>
  );
});
