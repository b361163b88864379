import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { CountonceError } from "@countonce/pipeline-core/errors";

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** The folder that holds the local stack's data, logs and state. */
export function resolveHome(env: NodeJS.ProcessEnv): string {
  if (env.COUNTONCE_HOME) return resolve(env.COUNTONCE_HOME);
  // Postgres refuses to run as root, and the account that runs it instead cannot enter /root.
  if (isRoot()) return "/var/lib/countonce";
  return join(env.XDG_DATA_HOME || join(env.HOME || homedir(), ".local", "share"), "countonce");
}

/** Creates a folder inside the home that only its owner can enter, and the home too if need be. */
export function privateFolder(home: string, ...names: string[]): string {
  const folder = join(home, ...names);
  try {
    // Folders above the home get the usual mode, or they would shut the Postgres account out.
    mkdirSync(resolve(home, ".."), { recursive: true });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new CountonceError(
      "setup_failed",
      `Cannot keep local data in ${home} (${(cause as NodeJS.ErrnoException).code}). ` +
        "Set COUNTONCE_HOME to a folder that you can write to.",
      { cause },
    );
  }
  return folder;
}
