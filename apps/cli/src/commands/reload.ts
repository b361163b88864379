import type { Database } from "@countonce/db";
import { type Reload, reload as reloadSource } from "@countonce/pipeline/operations";
import { describeLosses, describePruned, formatCount, plural } from "@countonce/pipeline-core/display";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { renderChanges } from "../output/changes.ts";
import { Progress } from "../output/progress.ts";
import { printResult } from "../output/result.ts";

function describe(effect: Reload, opening: string): string {
  const { summary, files, events_before, events, quarantined_before, quarantined_after } = effect;
  if (effect.pruned_files > 0)
    return `${opening} no file of source ${summary.source} again. ${describePruned(effect.pruned_files)}\n\n${renderChanges(effect)}`;
  return (
    `${opening} ${plural(files, "file")} of source ${summary.source} again.\n` +
    `Events: ${formatCount(events_before)} before, ${formatCount(events)} after. ` +
    `Rows open in quarantine: ${formatCount(quarantined_before)} before, ${formatCount(quarantined_after)} after.\n\n${renderChanges(effect)}`
  );
}

function describePreview(preview: Reload): string {
  const losses = describeLosses(preview);
  const warning = losses ? `\n${losses}. Check the new settings before you switch over.\n` : "";
  return describe(preview, "This would read") + warning;
}

export async function reload(
  db: Database,
  definition: SourceDefinition,
  yaml: string,
  { yes, format }: ConfirmFlags,
): Promise<void> {
  const done = await confirm({
    yes,
    operate(options) {
      const progress = new Progress();
      const onProgress = (share: number): void =>
        progress.update(share, options.preview ? "previewing the reload" : "reloading");
      return reloadSource(db, definition, yaml, { ...options, actor: ACTOR, onProgress }).finally(() =>
        progress.clear(),
      );
    },
    describe: describePreview,
    question: "Switch over?",
  });
  const { summary, ...effect } = done;
  await printResult(
    format,
    { ...summary, ...effect },
    describe(done, `Reloaded, as run ${summary.run_id}. It read`),
  );
}
