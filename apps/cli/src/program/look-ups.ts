import type { AnyList } from "@countonce/pipeline/lists";
import type { Command } from "commander";
import { examples, formatOption, wholeNumber } from "./options.ts";

const LOOK_UPS = {
  totals: {
    summary: "daily totals by channel and currency",
    examples: ["", "--source shop --from 2026-03-01 --to 2026-03-31", "--format csv > totals.csv"],
  },
  runs: {
    summary: "runs and their summaries, newest first",
    examples: ["", "--status rejected", "--batch 9f2c --format json"],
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
};

function addFilters(command: Command, list: AnyList): void {
  for (const [name, filter] of Object.entries(list.filters.shape)) {
    const takesNoValue = filter.safeParse(true).success;
    command.option(
      takesNoValue ? `--${name}` : `--${name} <${name === "from" || name === "to" ? "day" : name}>`,
      filter.description,
    );
  }
}

/** A list's filters are defined with the list, which is loaded only if the arguments name it. */
export async function addLookUpCommands(program: Command, args: string[]): Promise<void> {
  for (const [name, { summary, examples: flags }] of Object.entries(LOOK_UPS)) {
    const command = program
      .command(name)
      .description(summary)
      .addHelpText("after", examples(...flags.map((flag) => `${name} ${flag}`.trim())));
    if (!args.includes(name)) continue;

    const list = (await import("@countonce/pipeline/lists")).listNamed(name as keyof typeof LOOK_UPS);
    addFilters(command, list);
    if (name !== "totals") {
      command.option(
        "--limit <rows>",
        "at most this many (default: 50 in a table, else all)",
        wholeNumber(1, 1_000_000),
      );
    }
    command.addOption(formatOption()).action(async ({ format, limit, ...filters }) => {
      if (name === "totals") await (await import("../commands/totals.ts")).totals({ filters, format });
      else await (await import("../commands/look-up.ts")).lookUp(list, { filters, format, limit });
    });
  }

  program
    .command("verify")
    .summary("recompute everything from the ledger")
    .description(
      "Recomputes hashes, order facts and daily groups from the ledger. Exits with 1 on any difference.",
    )
    .addOption(formatOption())
    .addHelpText("after", examples("verify", "verify --format json"))
    .action(async (options) => (await import("../commands/verify.ts")).verify(options));
}
