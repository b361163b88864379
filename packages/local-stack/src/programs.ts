import { fileURLToPath } from "node:url";
import { CountonceError } from "@countonce/pipeline-core/errors";

export type Say = (message: string) => void;

type Wanted =
  | ["postgres" | "postgres-user" | "temporal" | "chromium" | "sshd" | "journal-readers" | "pgloader"]
  | ["postgres", major: string];

// The build copies the script so that this path holds from a bundle too.
const SETUP_SCRIPT = fileURLToPath(new URL("../setup.sh", import.meta.url));

/** Asks the set-up script, which installs what it does not find. */
export async function findProgram(wanted: Wanted, say: Say, signal?: AbortSignal): Promise<string> {
  const { execa } = await import("execa");
  const result = await execa("bash", [SETUP_SCRIPT, ...wanted], {
    stdin: "ignore",
    stderr: function* (line: unknown) {
      say(String(line));
      yield line;
    },
    reject: false,
    // Its own clean-up would listen for signals, which are the caller's to handle.
    cleanup: false,
    cancelSignal: signal,
    forceKillAfterDelay: false,
  });
  signal?.throwIfAborted();
  if (!result.failed) return result.stdout;
  throw new CountonceError(
    "setup_failed",
    result.stdout || `The set-up script did not finish: ${result.shortMessage}. It needs bash on PATH.`,
  );
}
