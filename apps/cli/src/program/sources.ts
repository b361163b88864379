import type { Command } from "commander";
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
    .addHelpText("after", examples("source apply shop.yaml", "source list"));

  source
    .command("apply")
    .summary("create or update a source")
    .description("Stores a source file. A change that would alter events already loaded is refused.")
    .argument("<file.yaml>", "the source file")
    .addOption(formatOption())
    .addHelpText("after", examples("source apply shop.yaml") + SOURCE_FILE)
    .action(async (path, options) => (await import("../commands/source.ts")).apply(path, options));

  source
    .command("list")
    .description("list the sources")
    .addOption(formatOption())
    .addHelpText("after", examples("source list", "source list --format json"))
    .action(async (options) => (await import("../commands/source.ts")).list(options));
}
