import { type Command, Option } from "commander";
import { examples, formatOption } from "./options.ts";

const SOURCE_FILE = `
A source file:
  name: shop
  time_zone: Europe/London
  fields:
    order_id: Invoice
    ordered_at: Date
    channel: { value: web }
    status: { value: completed }
    currency: { value: GBP }
    amount: { multiply: [Quantity, Price] }
  lines: sum`;

export function addSourceCommands(program: Command): void {
  const source = program
    .command("source")
    .summary("say how to read a shop's files")
    .description("A source is one feed of orders, and how to read its files.")
    .addHelpText(
      "after",
      examples("source init orders.csv > shop.yaml", "source apply shop.yaml", "source list"),
    );

  source
    .command("init")
    .summary("propose a source file from an export")
    .description(
      "Prints a source file for an export, with a preview and what it could not settle. Nothing is stored.",
    )
    .argument("<file>", "a typical export")
    .option("--name <name>", "the source's name (default: after its vendor or its kind, such as shop)")
    .option("--time-zone <zone>", "the shop's zone, such as Europe/London")
    .option("--currency <code>", "where the file does not say, such as GBP")
    .addOption(new Option("--date-order <order>", "how to read 03/04/2026").choices(["dmy", "mdy", "ymd"]))
    .addOption(new Option("--decimal-mark <mark>", "how to read 1,234").choices([".", ","]))
    .option("--against <source>", "for Z reports or payments: the source of sales that they check")
    .addOption(
      new Option(
        "--by <grain>",
        "with --against: compare each day, each channel's day, or each order (default: order for Shopify's and Amazon's statements, else day)",
      ).choices(["day", "channel", "order"]),
    )
    .option("--bank", "the file is a bank's statement, to check payouts against")
    .option("--no-bank", "it is not")
    .option("--settles <tender>", "the file is the statement of the provider of this tender, such as card")
    .option("--language <code>", "of months' names, such as de")
    .option("--encoding <name>", "such as windows-1252")
    .option("--sheet <name>", "the workbook's sheet")
    .option("--records <path>", "where a JSON document holds its records")
    .option("--stream <name>", "the stream of a Singer tap's output that has the orders")
    .addOption(
      new Option("--format <format>", "json gives the whole proposal")
        .choices(["table", "json"])
        .default("table"),
    )
    .addHelpText(
      "after",
      examples(
        "source init orders.csv",
        "source init orders.xlsx --name shop --time-zone Europe/London --currency GBP > shop.yaml",
        "source init z-reports.csv --name z --against shop --by channel > z.yaml",
        "source init statement.csv --bank --currency AUD > bank.yaml",
      ),
    )
    .action(async (path, options) => (await import("../commands/source-init.ts")).init(path, options));

  source
    .command("apply")
    .summary("create or update a source")
    .description("Stores a source file. A change that would alter events already loaded needs --reload.")
    .argument("<file.yaml>", "the source file")
    .option("--reload", "read the source's stored files again under these settings, after a preview")
    .option("--yes", "with --reload: do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples("source apply shop.yaml", "source apply shop.yaml --reload") + SOURCE_FILE)
    .action(async (path, options) => (await import("../commands/source.ts")).apply(path, options));

  source
    .command("reload")
    .summary("read a source's stored files again")
    .description(
      "Reads them under today's rules and today's form of its preset. It shows the effect and asks first.",
    )
    .argument("<name>", "the source's name")
    .option("--yes", "do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples("source reload shop"))
    .action(async (name, options) => (await import("../commands/source.ts")).reloadStored(name, options));

  source
    .command("remove")
    .summary("delete a source, with its orders and files")
    .description(
      "Deletes a source with its orders, runs and stored files. It shows what goes, and asks first.",
    )
    .argument("<name>", "the source's name")
    .option("--yes", "do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples("source remove shop"))
    .action(async (name, options) => (await import("../commands/source-remove.ts")).remove(name, options));

  source
    .command("list")
    .description("list the sources")
    .addOption(formatOption())
    .addHelpText("after", examples("source list", "source list --format json"))
    .action(async (options) => (await import("../commands/source.ts")).list(options));
}
