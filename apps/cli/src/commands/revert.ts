import { requireBatch } from "@countonce/db/reads";
import { type Reversal, revert as revertBatch } from "@countonce/pipeline/operations";
import { describeReopened, plural, printable, shortId } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { renderChanges } from "../output/changes.ts";
import { printResult } from "../output/result.ts";

type Options = ConfirmFlags & { note?: string };

function describe(reversal: Reversal, opening: string): string {
  const { summary, kept, restored, reopened, records_withdrawn, needs_replay } = reversal;
  const stay =
    kept > 0
      ? ` ${plural(kept, "event stays", "events stay")}, because another batch has ${kept === 1 ? "it" : "them"} too.`
      : "";
  const back = restored > 0 ? ` It puts back ${plural(restored, "event")} that the batch had replaced.` : "";
  const open = reopened > 0 ? ` ${describeReopened(reopened)}` : "";
  const replays = needs_replay.map(
    ({ batch_id, file_name }) => `  countonce replay ${shortId(batch_id)}   # ${printable(file_name)}\n`,
  );
  return (
    `${opening} ${plural(summary.withdrawn, "event")} and ${plural(records_withdrawn, "quarantine record")} of ` +
    `${printable(summary.file_name)} (source ${summary.source}).${stay}${back}${open}\n\n${renderChanges(reversal)}` +
    (replays.length > 0
      ? `\nIt had kept out rows of these batches, which need a replay:\n${replays.join("")}`
      : "")
  );
}

export const revert = connected(async (db, prefix: string, { yes, note, format }: Options) => {
  const batch = await requireBatch(db, prefix);
  const reversal = await confirm({
    yes,
    operate: (options) => revertBatch(db, batch, { ...options, actor: ACTOR, note }),
    describe: (preview) => describe(preview, "This would withdraw"),
    question: "Revert it?",
  });
  const { summary, ...effect } = reversal;
  await printResult(
    format,
    { ...summary, ...effect },
    describe(reversal, `Reverted, as run ${summary.run_id}. It withdrew`),
  );
});
