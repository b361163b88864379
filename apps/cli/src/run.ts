import { CountonceError } from "@countonce/pipeline-core/errors";
import { CommanderError } from "commander";
import { EXIT, exitStatusOfError, raiseExitStatus } from "./exit-status.ts";
import { problem } from "./output/terminal.ts";
import { createProgram } from "./program.ts";

/** Runs one command. Its exit status is left in `process.exitCode`. */
export async function runCommand(args: string[]): Promise<void> {
  try {
    const program = await createProgram(args);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      raiseExitStatus(error.exitCode === 0 ? EXIT.ok : EXIT.usage);
    } else if (error instanceof CountonceError) {
      problem(error.message);
      if (error.code === "unexpected" && error.cause instanceof Error) problem(error.cause.stack ?? "");
      raiseExitStatus(exitStatusOfError(error.kind));
    } else {
      throw error;
    }
  }
}
