import type { Command } from "commander";
import { addFilters } from "./filters.ts";
import { examples, formatOption } from "./options.ts";

function addPeriodCommands(program: Command): void {
  const period = program
    .command("period")
    .description("check, close, reopen and list periods")
    .addHelpText("after", examples("period check 2026-03", "period close 2026-03", "period list"));
  const add = (name: string, description: string): Command =>
    period
      .command(name)
      .description(description)
      .option("--sample", "the sample's own periods")
      .addOption(formatOption());
  const commands = () => import("../commands/period.ts");

  add(
    "check",
    "what is left to do for a month, step by step; exits with 1 if anything is left before its close",
  )
    .argument("<period>", "as YYYY-MM or YYYY-MM-DD")
    .addHelpText("after", examples("period check 2026-03"))
    .action(async (name, options) => (await import("../commands/month-end.ts")).check(name, options));
  add("close", "close every day up to the end of a month, or up to a day, so that its report never changes")
    .argument("<period>", "as YYYY-MM or YYYY-MM-DD")
    .option("--yes", "do not ask")
    .option("--accept", "close it although findings or quarantine are open; needs --note")
    .option("--note <text>", "for whoever looks at this later")
    .addHelpText("after", examples("period close 2026-03"))
    .action(async (name, options) => (await commands()).close(name, options));
  add("reopen", "drop the latest close")
    .argument("[period]", "the latest close, to be sure of it")
    .option("--yes", "do not ask")
    .requiredOption("--note <text>", "why")
    .addHelpText("after", examples('period reopen 2026-03 --note "Closed before the last shop reported"'))
    .action(async (name, options) => (await commands()).reopen(name, options));
  add("list", "who closed what, and when").action(async (options) => (await commands()).list(options));
  period
    .command("workbook")
    .description("save one workbook for an auditor: a month's figures, findings, files, closes and exports")
    .argument("<month>", "as YYYY-MM")
    .option("--sample", "the sample's own periods")
    .option("--save <file>", "default: month-end-YYYY-MM.xlsx")
    .addHelpText("after", examples("period workbook 2026-03 --save march.xlsx"))
    .action(async (month, options) => (await import("../commands/workbook.ts")).workbook(month, options));
}

const REPORTS = {
  report: {
    description: "sales, refunds and tax by period",
    shown: [
      "",
      "--from 2026-03 --to 2026-03 --per channel,store",
      "--by quarter --year-starts 7",
      "--from 2026-03 --to 2026-03 --save xlsx",
    ],
  },
  accounts: {
    description: "what the sales are made of and how they were paid, with each account's balance",
    shown: ["", "--from 2026-03 --to 2026-03 --by day --per channel", "--by year --save xlsx"],
  },
};

/** The filters are defined with the report, and that is loaded only if the arguments name it. */
export async function addReportCommands(program: Command, args: string[]): Promise<void> {
  for (const name of ["report", "accounts"] as const) {
    const { description, shown } = REPORTS[name];
    const command = program
      .command(name)
      .description(description)
      .addHelpText("after", examples(...shown.map((options) => `${name} ${options}`.trim())));
    if (!args.includes(name)) continue;
    const readFilters = addFilters(command, (await import("@countonce/pipeline/report")).reportFilters);
    command
      .option(
        "--save <file>",
        "write a spreadsheet in major units: a file that ends in .xlsx or .csv, or just xlsx or csv to name it by its period",
      )
      .addOption(formatOption())
      .action(async ({ format, save }) =>
        (await import("../commands/report.ts")).report({ name, filters: readFilters(), format, save }),
      );
  }
  addPeriodCommands(program);
}
