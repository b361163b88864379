import { Command } from "commander";
import { addBooksCommands } from "./program/books.ts";
import { addInboxCommands } from "./program/inbox.ts";
import { addLoadCommands } from "./program/load.ts";
import { addLookUpCommands } from "./program/look-ups.ts";
import { examples } from "./program/options.ts";
import { addPayoutCommands } from "./program/payouts.ts";
import { addPeopleCommands } from "./program/people.ts";
import { addRatesCommands } from "./program/rates.ts";
import { addReconcileCommands } from "./program/reconcile.ts";
import { addRepairCommands } from "./program/repair.ts";
import { addReportCommands } from "./program/report.ts";
import { addSourceCommands } from "./program/sources.ts";
import { addStackCommands } from "./program/stack.ts";
import { addWebhookCommands } from "./program/webhooks.ts";

const SETTINGS = `
Settings, from the environment:
  DATABASE_URL      the Postgres to use (default: a local one, started as needed)
  TEMPORAL_ADDRESS  run loads through this Temporal server
  COUNTONCE_HOME    where local data is kept`;

/** Declares the commands. Each loads its code only when it runs, which keeps start-up quick. */
export async function createProgram(args: string[]): Promise<Command> {
  const program = new Command("countonce")
    .description("Loads retail order files into Postgres so that each order counts exactly once.")
    .version(process.env.COUNTONCE_BUILD ?? "source")
    .exitOverride()
    .showHelpAfterError("Add --help for the options and examples.")
    .addHelpText(
      "after",
      examples("up", "ingest orders.csv", "report --per channel", "ingest --help") + SETTINGS,
    );

  addLoadCommands(program.commandsGroup("Load:"));
  addSourceCommands(program);
  addInboxCommands(program);
  addWebhookCommands(program);
  await addReportCommands(program.commandsGroup("Report:"), args);
  await addRatesCommands(program, args);
  await addReconcileCommands(program, args);
  await addPayoutCommands(program, args);
  await addBooksCommands(program, args);
  await addLookUpCommands(program.commandsGroup("Look up:"), args);
  addRepairCommands(program.commandsGroup("Repair:"));
  addPeopleCommands(program.commandsGroup("Access:"));
  addStackCommands(program.commandsGroup("Run:"));
  return program;
}
