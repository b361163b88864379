import { CountonceError } from "@countonce/pipeline-core/errors";
import { CommanderError } from "commander";
import { EXIT, exitStatusOfError, raiseExitStatus } from "./exit-status.ts";
import { problem } from "./output/terminal.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may close the pipe early. That is no fault, and a load must still finish.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

try {
  const program = await createProgram(process.argv.slice(2));
  await program.parseAsync();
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
