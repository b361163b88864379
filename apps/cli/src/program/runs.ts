import type { Command } from "commander";
import { examples, positives } from "./options.ts";

export function addRunCommands(runs: Command): void {
  const add = (name: string, description: string): Command =>
    runs
      .command(name)
      .description(description)
      .argument("<run...>", "rejected, refused or failed runs, by number", positives);

  add("dismiss", "mark a file that never loaded as needing no attention")
    .requiredOption("--note <text>", "why")
    .addHelpText("after", examples('runs dismiss 12 --note "Sent to the wrong source"'))
    .action(async (numbers, { note }) => (await import("../commands/runs.ts")).dismiss(numbers, note));
  add("reopen", "undo a dismissal")
    .addHelpText("after", examples("runs reopen 12"))
    .action(async (numbers) => (await import("../commands/runs.ts")).reopen(numbers));
}
