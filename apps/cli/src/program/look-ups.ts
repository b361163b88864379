import type { Command } from "commander";
import { addFilters } from "./filters.ts";
import { examples, formatOption, limitOption, once, wholeNumber } from "./options.ts";
import { addQuarantineCommands } from "./repair.ts";
import { addRunCommands } from "./runs.ts";

const LOOK_UPS = {
  totals: {
    summary: "daily totals by channel and currency",
    examples: [
      "",
      "--source shop --from 2026-03-01 --to 2026-03-31",
      "--as-of 12",
      "--format csv > totals.csv",
    ],
  },
  entries: {
    summary: "the sales, refunds and adjustments behind a report",
    examples: [
      "--from 2026-04 --to 2026-04 --kind adjustment",
      "--where store=Bondi --format csv",
      "--order A-1004",
    ],
  },
  runs: {
    summary: "runs and their summaries, newest first",
    examples: ["", "--unsettled", "--status rejected", "--batch 9f2c --format json"],
  },
  ledger: {
    summary: "accepted events, with their hash, run and line",
    examples: ["--order A-1004", "--run 12 --format csv"],
  },
  orders: {
    summary: "each order's winning event",
    examples: ["--from 2026-03-01 --to 2026-03-01 --channel web --counted", "--tied"],
  },
  quarantine: {
    summary: "rows that were left out, and why",
    examples: ["", "--run 12", "--reason invalid_amount --format csv"],
  },
  conflicts: {
    summary: "how a run's conflicting rows differ",
    examples: ["--run 12", "--run 12 --format csv"],
  },
  restatement: {
    summary: "the days that changed since a run, date or time",
    examples: ["--since 12", "--since 2026-03-31 --to 2026-03-31 --format csv"],
  },
  audit: {
    summary: "who decided, repaired, closed, changed or downloaded what",
    examples: ["", "--actor ann --from 2026-03-01 --format csv"],
  },
  withdrawn: {
    summary: "events that a revert, settlement or reload took out",
    examples: ["--run 14", "--order A-1004"],
  },
};

/** A list's filters are defined with the list, which is loaded only if the arguments name it. */
export async function addLookUpCommands(program: Command, args: string[]): Promise<void> {
  for (const [name, { summary, examples: flags }] of Object.entries(LOOK_UPS)) {
    const command = program
      .command(name)
      .description(summary)
      .addHelpText("after", examples(...flags.map((flag) => `${name} ${flag}`.trim())));
    if (!args.includes(name)) continue;

    const list = (await import("@countonce/pipeline/lists")).listNamed(name as keyof typeof LOOK_UPS);
    const readFilters = addFilters(command, list.filters);
    if (name === "quarantine") addQuarantineCommands(command);
    if (name === "runs") addRunCommands(command);
    if (name !== "totals") command.addOption(limitOption());
    command.addOption(formatOption()).action(async ({ format, limit }) => {
      const filters = readFilters();
      if (name === "totals") await (await import("../commands/totals.ts")).totals({ filters, format });
      else await (await import("../commands/look-up.ts")).lookUp(list, { filters, format, limit });
    });
  }

  program
    .command("explain")
    .description("each run that changed a day, or each export that has an order")
    .argument("[day]", "as YYYY-MM-DD")
    .option("--order <id>", "in place of a day: the journal's lines that have this order", once)
    .option("--source <name>", "only this source (default: all but the sample)", once)
    .option(
      "--limit <orders>",
      "how many orders the table shows for each run (default: 10)",
      wholeNumber(1, 1_000_000),
    )
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "explain 2026-03-01",
        "explain 2026-03-01 --source shop --format csv",
        "explain --order A-1004",
      ),
    )
    .action(async (day, options, command) => {
      if (!day === !options.order)
        command.error("error: give either a day or --order", { code: "commander.missingArgument" });
      if (day) await (await import("../commands/explain.ts")).explain(day, options);
      else await (await import("../commands/trace.ts")).explainOrder(options);
    });

  program
    .command("verify")
    .summary("recompute everything from the ledger")
    .description(
      "Checks hashes, order facts, daily groups, their history, the report, closed periods, the quarantine and stored files. Exits with 1 on any difference.",
    )
    .addOption(formatOption())
    .addHelpText("after", examples("verify", "verify --format json"))
    .action(async (options) => (await import("../commands/verify.ts")).verify(options));
}
