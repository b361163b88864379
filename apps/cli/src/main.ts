import { runCommand } from "./run.ts";

// A reader such as `head` may close the pipe early. That is no fault, and a load must still finish.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

await runCommand(process.argv.slice(2));
