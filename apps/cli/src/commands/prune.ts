import { type Pruning, prune as pruneFiles } from "@countonce/pipeline/operations";
import { formatBytes, plural } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { notice } from "../output/terminal.ts";

function describe({ files, bytes, sources, kept_for_quarantine }: Pruning): string {
  const kept =
    kept_for_quarantine > 0
      ? [`Kept, for their open quarantine rows or their fixes: ${plural(kept_for_quarantine, "file")}.`]
      : [];
  if (files === 0) return ["There is no file to prune.", ...kept].join("\n");
  const ruledOut = sources.flatMap(({ source, batches, never_loaded, rules_out_reload, is_for_good }) => [
    `  ${source}: replaying, settling or downloading ${plural(batches, "batch", "batches")}${never_loaded > 0 ? `, ${never_loaded} of which never loaded` : ""}`,
    ...(rules_out_reload ? [`  ${source}: a reload, or any change to how it reads rows`] : []),
    ...(is_for_good ? [`  ${source}: that is for good, since webhooks cannot be delivered again`] : []),
  ]);
  return [
    `This drops ${plural(files, "delivered file")} (${formatBytes(bytes)}). Until a file is delivered again, that rules out:`,
    ...ruledOut,
    "Reverts still work, but not the replays that one may call for. The ledger is not touched.",
    ...kept,
  ].join("\n");
}

interface Options extends ConfirmFlags {
  olderThan: string;
  source?: string;
}

export const prune = connected(async (db, { olderThan, source, yes, format }: Options) => {
  const pruned = await confirm({
    yes,
    operate: (options) => pruneFiles(db, olderThan, { ...options, actor: ACTOR, source }),
    describe,
    question: "Prune them?",
    isEmpty: ({ files }) => files === 0,
  });
  if (yes || pruned.files === 0) notice(describe(pruned));
  await printResult(format, pruned, pruned.files > 0 ? `Pruned ${plural(pruned.files, "file")}.\n` : "");
});
