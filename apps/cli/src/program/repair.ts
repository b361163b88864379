import type { Command } from "commander";
import { examples, formatOption, positive, positives } from "./options.ts";

export function addRepairCommands(program: Command): void {
  program
    .command("settle")
    .summary("decide a run's conflicts, and load the rest of its file")
    .description(
      "Keeps the standing payload or takes the delivered one. The loser is kept for audit, and rejects no later file.",
    )
    .argument("<run>", "the run that met the conflicts", positive)
    .option("--keep", "keep the standing payload")
    .option("--take", "take the delivered payload")
    .option("--line <line...>", "only the conflicts on these lines; the others go to quarantine", positives)
    .requiredOption("--note <text>", "why")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        'settle 12 --keep --note "The till re-sent an old export"',
        'settle 12 --take --line 3 --note "Confirmed with the shop"',
      ),
    )
    .action(async (run, options) => (await import("../commands/settle.ts")).settle(run, options));

  program
    .command("revert")
    .summary("undo a batch that was loaded by mistake")
    .description(
      "Withdraws a batch's events, except those that another batch has too. It shows the effect and asks first.",
    )
    .argument("<batch>", "the batch id, or a unique prefix of it")
    .option("--yes", "do not ask")
    .option("--note <text>", "why")
    .addOption(formatOption())
    .addHelpText("after", examples("revert 9f2c41d0", 'revert 9f2c41d0 --yes --note "Wrong shop"'))
    .action(async (batch, options) => (await import("../commands/revert.ts")).revert(batch, options));

  program
    .command("rebuild")
    .description("restore order facts, daily groups and the report from the ledger")
    .addOption(formatOption())
    .addHelpText("after", examples("rebuild"))
    .action(async (options) => (await import("../commands/rebuild.ts")).rebuild(options));

  program
    .command("prune")
    .summary("drop the stored copies of old files")
    .description("Drops delivered files, after saying what that rules out. The ledger is never pruned.")
    .requiredOption("--older-than <age>", "not delivered or run for this long, such as 90d")
    .option("--source <name>", "only this source's files")
    .option("--yes", "do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples("prune --older-than 365d"))
    .action(async (options) => (await import("../commands/prune.ts")).prune(options));

  program
    .command("erase")
    .summary("remove a customer from every table and stored file")
    .description(
      "Finds the rows that hold a value, in any case, and removes all that they say beyond what totals need, now and in later deliveries. It shows what it found and asks first.",
    )
    .argument("<value...>", "an e-mail address, a phone number or a name")
    .option("--yes", "do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples("erase ann@example.com", 'erase ann@example.com "0412 345 678" --yes'))
    .action(async (values, options) => (await import("../commands/erase.ts")).erase(values, options));
}

/** These take `quarantine`'s own filters. */
export function addQuarantineCommands(quarantine: Command): void {
  const filtersOf = (numbers: number[]): Record<string, string> => {
    const { source, reason, run, problem } = quarantine.opts();
    return { source, reason, run, problem: numbers.length > 0 ? numbers.join(",") : problem };
  };
  const commands = () => import("../commands/quarantine.ts");
  const add = (name: string, description: string): Command =>
    quarantine
      .command(name)
      .description(description)
      .argument(
        "[number...]",
        "problems, by number; or pick them with --source, --run and --reason",
        positives,
        [],
      );

  add("export", "print the open rows as a file to mend and ingest")
    .addHelpText("after", examples("quarantine export --source shop > fix.csv"))
    .action(async (numbers) => (await commands()).exportFix(filtersOf(numbers)));
  add("dismiss", "mark problems as needing no fix")
    .requiredOption("--note <text>", "why")
    .addHelpText("after", examples('quarantine dismiss 4 7 --note "Test orders"'))
    .action(async (numbers, { note }) => (await commands()).dismiss(filtersOf(numbers), note));
  add("reopen", "undo a dismissal").action(async (numbers) => (await commands()).reopen(filtersOf(numbers)));
}
