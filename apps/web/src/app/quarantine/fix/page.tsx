import { LISTS, readPage } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core/errors";
import type { Metadata } from "next";
import { PageHeader, Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { page } from "../../../components/page.tsx";
import { wholeNumber } from "../../../data/parameters.ts";
import { SECTIONS } from "../../../sections.ts";
import { Records } from "../records.tsx";
import { FixEditor } from "./editor.tsx";

export const metadata: Metadata = { title: "Fix a row" };

export default page(SECTIONS.quarantine, async ({ db, actor, query }) => {
  const problem = wholeNumber(query.problem, "problem");
  const { rows } = await readPage(db, LISTS.quarantine, { problem: String(problem) }, { reader: actor });
  const [first] = rows;
  if (!first)
    throw new CountonceError(
      "not_found",
      `There is no problem ${problem}. Its batch may have been reverted or reloaded.`,
    );
  const open = first.state === "open";
  return (
    <>
      <PageHeader parent={SECTIONS.quarantine} title={`Fix problem ${problem}`}>
        The fix is loaded into {first.source} as a file of its own. The delivered file stays as it was.
      </PageHeader>
      {!open && <Notice tone="calm" title={`This problem is ${first.state}, so there is nothing to fix`} />}
      <Panel title="As it was delivered" flush>
        <Records records={rows} withActions={!open} />
      </Panel>
      {open && <FixEditor key={problem} problem={problem} />}
    </>
  );
});
