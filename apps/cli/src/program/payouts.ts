import type { Command } from "commander";
import { addFilters } from "./filters.ts";
import { examples, formatOption, limitOption } from "./options.ts";

/** The list's filters are defined with it, and it is loaded only if the arguments name it. */
export async function addPayoutCommands(program: Command, args: string[]): Promise<void> {
  const payouts = program
    .command("payouts")
    .summary("what providers paid out, whether it reached the bank, and what they still owe")
    .description("Lists the payouts by day, each with the day on which the bank had it.")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      "after",
      examples(
        "payouts --from 2026-03 --state unbanked",
        "payouts show po_1042",
        'payouts tie po_1042 --line 88213 --note "The bank kept a fee"',
        "payouts owed --to 2026-03",
      ),
    );
  if (!args.includes("payouts")) return;
  const commands = () => import("../commands/payouts.ts");
  const readFilters = addFilters(
    payouts,
    (await import("@countonce/pipeline/lists")).listNamed("payouts").filters,
  );
  const options = () => ({
    filters: readFilters(),
    format: payouts.opts().format,
    limit: payouts.opts().limit,
  });
  payouts
    .addOption(limitOption())
    .addOption(formatOption())
    .action(async () => (await commands()).list(options()));

  /** The list's flags are read wherever they stand. One that was dropped would give a figure that looks right. */
  const add = (name: string, description: string, takes: string[]): Command =>
    payouts
      .command(name)
      .description(description)
      .hook("preAction", (command) => {
        const stray = Object.keys(readFilters()).find((filter) => !takes.includes(filter));
        if (stray)
          command.error(`error: 'payouts ${name}' takes no --${stray}`, { code: "commander.unknownOption" });
      });
  add("show", "one payout from gross to deposit: its rows, and its bank line or the lines near it", [
    "source",
    "currency",
  ])
    .argument("<payout>", "its id")
    .action(async (payout) => (await commands()).show(payout, options()));
  add("owed", "what each provider still owes, at the end of the day or month of --to", [
    "source",
    "to",
  ]).action(async () => (await commands()).owed(options()));
  add("tie", "tie payouts by hand to the bank line that --line names", ["source", "currency", "line"])
    .argument("<payout...>", "their ids")
    .option("--bank <source>", "the line's source, if several have that id")
    .requiredOption("--note <text>", "why")
    .action(async (ids, { bank, note }) => (await commands()).tie(ids, bank, note, options()));
  add("untie", "undo a tie", ["source", "currency"])
    .argument("<payout...>", "their ids")
    .option("--note <text>", "why")
    .action(async (ids, { note }) => (await commands()).untie(ids, note, options()));
}
