import type { Command } from "commander";
import { addFilters } from "./filters.ts";
import { examples, formatOption, limitOption, positives } from "./options.ts";

/** The list's filters are defined with it, and it is loaded only if the arguments name it. */
export async function addReconcileCommands(program: Command, args: string[]): Promise<void> {
  const reconcile = program
    .command("reconcile")
    .summary(
      "what may be missing: silent shops, days that differ from a check, skipped receipts, payouts not banked",
    )
    .description("Lists the open findings, and exits with 1 if there are any. Today is not judged.")
    .addHelpText(
      "after",
      examples(
        "reconcile",
        "reconcile --source tills --from 2026-03 --state all",
        'reconcile accept 7 --note "Shut for a refit"',
      ),
    );
  if (!args.includes("reconcile")) return;
  const commands = () => import("../commands/reconcile.ts");
  const readFilters = addFilters(
    reconcile,
    (await import("@countonce/pipeline/lists")).listNamed("findings").filters,
  );
  reconcile
    .addOption(limitOption())
    .addOption(formatOption())
    .action(async ({ format, limit }) =>
      (await commands()).reconcile({ filters: readFilters(), format, limit }),
    );

  const add = (name: string, description: string): Command =>
    reconcile.command(name).description(description).argument("<id...>", "findings, by id", positives);
  add("accept", "accept findings as they are, until their figures change")
    .requiredOption("--note <text>", "why")
    .action(async (ids, { note }) => (await commands()).accept(ids, note, reconcile.opts().format));
  add("reopen", "undo an acceptance").action(async (ids) =>
    (await commands()).reopen(ids, reconcile.opts().format),
  );
}
