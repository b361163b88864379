import { type Command, Option } from "commander";
import { examples, formatOption, limitOption, once, positive } from "./options.ts";

function adder(parent: Command): (name: string, description: string) => Command {
  return (name, description) =>
    parent.command(name).description(description).option("--sample", "the sample's own books");
}

function addMapCommands(program: Command): void {
  const add = adder(
    program
      .command("books")
      .description("map our accounts to those of your books")
      .addHelpText("after", examples("books accounts", "books apply books.yaml")),
  );
  const commands = () => import("../commands/books.ts");

  add("accounts", "the accounts in use, with their sums and their places in the books")
    .addOption(formatOption())
    .action(async (options) => (await commands()).accounts(options));
  add("apply", "store a map of accounts")
    .argument("<file>", "YAML, with currency and accounts")
    .addOption(formatOption())
    .action(async (file, options) => (await commands()).apply(file, options));
  add("show", "print the map as its file").action(async (options) => (await commands()).show(options));
}

/** The formats are named in the core, and that is loaded only if the arguments name this command. */
export async function addBooksCommands(program: Command, args: string[]): Promise<void> {
  addMapCommands(program);
  const journal = program
    .command("journal")
    .description("post each cent to the books once")
    .addHelpText(
      "after",
      examples(
        "journal export --to 2026-03 --as xero --save march.csv",
        "journal list",
        "journal show 1 --save march.csv",
      ),
    );
  if (!args.includes("journal")) return;
  const { JOURNAL_FORMAT_NAMES } = await import("@countonce/pipeline-core");
  const add = (name: string, description: string): Command =>
    adder(journal)(name, description).addOption(formatOption());
  const withFile = (command: Command): Command =>
    command
      .addOption(
        new Option("--as <system>", "write it for this system; ledger is also for hledger").choices(
          JOURNAL_FORMAT_NAMES,
        ),
      )
      .option("--save <file>", "where to write it; past the system's limit it is split into numbered files");
  const commands = () => import("../commands/journal.ts");

  withFile(add("export", "record all that no earlier export has, and print its lines"))
    .requiredOption("--to <period>", "the last month or day, as YYYY-MM or YYYY-MM-DD")
    .option("--yes", "do not ask")
    .action(async (options) => (await commands()).record(options));
  withFile(add("show", "an export's lines, or its file again with the same bytes"))
    .argument("<export>", "its number", positive)
    .action(async (number, options) => (await commands()).show(number, options));
  add("explain", "the entries behind one line of an export, and how they come to its amount")
    .argument("<export>", "its number", positive)
    .requiredOption("--day <day>", "the line's day, as YYYY-MM-DD", once)
    .requiredOption("--account <account>", "its account in the books", once)
    .option("--track <value>", "its track's value, if it has one", once)
    .option("--tracked-by <name>", "the track's name, if the export has that value under two", once)
    .addOption(limitOption())
    .addHelpText("after", examples("journal explain 2 --day 2026-03-02 --account 200 --track web"))
    .action(async (number, options) => (await import("../commands/trace.ts")).explainLine(number, options));
  add("list", "who exported what, and when").action(async (options) => (await commands()).list(options));
  add("void", "take back the latest export, if it was never imported")
    .argument("<export>", "its number", positive)
    .requiredOption("--note <text>", "why")
    .option("--yes", "do not ask")
    .action(async (number, options) => (await commands()).takeBack(number, options));
}
