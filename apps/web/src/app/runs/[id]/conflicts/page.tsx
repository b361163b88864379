import { requireRun } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import type { Metadata } from "next";
import { page } from "../../../../components/page.tsx";
import { reader } from "../../../../data/actor.ts";
import { database } from "../../../../data/database.ts";
import { wholeNumber } from "../../../../data/parameters.ts";
import { requireBatchOf } from "../../../../data/run-batch.ts";
import { SECTIONS } from "../../../../sections.ts";
import { Conflicts } from "../conflicts.tsx";
import { SubpageHeader } from "../subpage-header.tsx";

export const metadata: Metadata = { title: "Conflicts" };

export default page<{ id: string }>({ ...SECTIONS.runs, needs: "see_rows" }, async ({ after }, { id }) => {
  const run = await requireRun(database(), wholeNumber(id, "run"));
  const { summary } = run;
  const batch = await requireBatchOf(summary);
  const conflicts = await readPage(
    database(),
    LISTS.conflicts,
    { run: id },
    { after, limit: 25, reader: await reader() },
  );
  return (
    <>
      <SubpageHeader summary={summary} title="Conflicts" />
      <Conflicts run={run} batch={batch} conflicts={conflicts} />
    </>
  );
});
