import type { FilterValues } from "@countonce/pipeline/lists";
import {
  type DecidedProblems,
  dismiss as dismissProblems,
  draftFix,
  fixFile,
  reopen as reopenProblems,
} from "@countonce/pipeline/operations";
import { plural } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { notice, print, printData } from "../output/terminal.ts";

function requirePicked(filters: FilterValues): FilterValues {
  if (filters.problem || filters.run || filters.reason || filters.source) return filters;
  throw new CountonceError(
    "usage",
    "Say which problems: by their numbers, or with --run, --reason or --source.",
  );
}

async function report({ problems }: DecidedProblems, verb: string): Promise<void> {
  await print(`${verb} ${plural(problems, "problem")}.\n`);
}

export const dismiss = connected(async (db, filters: FilterValues, note: string) =>
  report(await dismissProblems(db, requirePicked(filters), note, ACTOR), "Dismissed"),
);

export const reopen = connected(async (db, filters: FilterValues) =>
  report(await reopenProblems(db, requirePicked(filters), ACTOR), "Reopened"),
);

export const exportFix = connected(async (db, filters: FilterValues) => {
  const { source, content, snapshotAt, problems, left, pruned } = await draftFix(db, filters, ACTOR);
  const { extension, text } = fixFile(content);
  await printData(text);
  notice(
    `Exported ${plural(problems, "problem")} as ${extension.toUpperCase()}. Mend the rows, keep every line of an order and the countonce_fix column, then:\n` +
      `  countonce ingest FILE --source ${source}${snapshotAt ? ` --snapshot-at ${snapshotAt}` : ""}` +
      (left > 0
        ? `\n${plural(left, "other problem")} could not share this file. Export again afterwards.`
        : "") +
      (pruned > 0
        ? `\n${plural(pruned, "other problem is", "other problems are")} in files that were pruned. Deliver those again first.`
        : ""),
  );
});
