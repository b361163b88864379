import { CONFLICT_POLICIES, DEFAULT_SOURCE } from "@countonce/pipeline-core/names";
import { type Command, Option } from "commander";
import { examples, formatOption } from "./options.ts";

const EXIT_STATUSES = `
Exit status (with several files, the highest):
  0 committed   1 failed   2 wrong usage or refused file
  3 rejected for a conflict   4 rows quarantined under --strict`;

function withRunOptions(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--on-conflict <policy>",
        "what an event id with two payloads does (default: the source's, else reject-batch)",
      ).choices(CONFLICT_POLICIES),
    )
    .option("--strict", "exit with status 4 if any row is quarantined")
    .addOption(formatOption());
}

export function addLoadCommands(program: Command): void {
  withRunOptions(
    program
      .command("ingest")
      .summary("load order files")
      .description("Loads each file as one batch. Loading a file again is safe: its events are ignored.")
      .argument(
        "<path...>",
        "CSV, TSV, JSON, JSON Lines, XLSX, OFX or CAMT.053 files, also zipped or gzipped; a folder means its files, in name order; - is standard input",
      )
      .option("--source <name>", "the source that says how to read them", DEFAULT_SOURCE)
      .option("--snapshot-at <time>", "for a snapshot source: when the file was exported")
      .option("--dry-run", "show what a real run would do now, and store nothing"),
  )
    .addHelpText(
      "after",
      examples(
        "ingest orders.csv",
        "ingest exports/ --source shop --dry-run",
        "ingest - --source shopify --snapshot-at 2026-03-01T06:00:00Z < orders_export.csv",
        "ingest orders.jsonl --on-conflict quarantine-row --format json",
      ) + EXIT_STATUSES,
    )
    .action(async (paths, options) => (await import("../commands/ingest.ts")).ingest(paths, options));

  withRunOptions(
    program
      .command("replay")
      .summary("apply a stored batch again")
      .description(
        "Starts a new run of a batch, from its stored file and under its own settings. Nothing counts twice.",
      )
      .argument("<batch>", "the batch id, or a unique prefix of it"),
  )
    .addHelpText(
      "after",
      examples("replay 9f2c41d0", "replay 9f2c41d0 --on-conflict quarantine-row") + EXIT_STATUSES,
    )
    .action(async (batch, options) => (await import("../commands/replay.ts")).replay(batch, options));
}
