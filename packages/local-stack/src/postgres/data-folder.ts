import { randomBytes } from "node:crypto";
import { chownSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { readIfPresent, writePrivately } from "../files.ts";
import { privateFolder } from "../home.ts";
import type { Account } from "./account.ts";

export const SUPERUSER = "countonce";

/** Nothing is inherited, so the user's own PG* settings cannot redirect or loosen this server. */
export const POSTGRES_ENV = { PATH: "/usr/bin:/bin", LC_ALL: "C", TZ: "UTC" };

export function dataFolder(home: string): string {
  return join(home, "postgres");
}

function passwordPath(home: string): string {
  return join(home, "postgres-password");
}

/** The major version that made the data folder, or null if there is none yet. */
export function dataVersion(home: string): string | null {
  return readIfPresent(join(dataFolder(home), "PG_VERSION"))?.trim() ?? null;
}

export function readPassword(home: string): string {
  const password = readIfPresent(passwordPath(home));
  if (password !== null) return password.trim();
  throw new CountonceError(
    "setup_failed",
    `${passwordPath(home)} is missing, so the local Postgres cannot be opened. Restore it, ` +
      "or set COUNTONCE_HOME to another folder to start empty.",
  );
}

/** Made aside and then renamed, so that an interruption never leaves half a database. */
export async function createDataFolder(
  home: string,
  programs: string,
  account: Account | null,
  signal?: AbortSignal,
): Promise<void> {
  const { execa } = await import("execa");
  rmSync(join(home, "postgres-new"), { recursive: true, force: true });
  const draft = privateFolder(home, "postgres-new");
  writePrivately(passwordPath(home), `${randomBytes(24).toString("hex")}\n`);
  if (account) for (const path of [draft, passwordPath(home)]) chownSync(path, account.uid, account.gid);

  const args = [
    `--pgdata=${draft}`,
    `--username=${SUPERUSER}`,
    `--pwfile=${passwordPath(home)}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    // Sorting by bytes is quick and survives system upgrades; letter case still follows Unicode.
    "--locale=C",
    `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
    "--data-checksums",
  ];
  const result = await execa(join(programs, "initdb"), args, {
    ...account,
    cwd: "/",
    env: POSTGRES_ENV,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
    cleanup: false,
    cancelSignal: signal,
  });
  // Ctrl-C reaches initdb too, and its failure may be seen a moment before our own signal is.
  if (result.failed) await setTimeout(50);
  signal?.throwIfAborted();
  if (result.failed) {
    throw new CountonceError(
      "setup_failed",
      `Could not create the local database in ${home}: ${result.stderr || result.shortMessage}\n` +
        "Mend that, or set DATABASE_URL to a server of your own.",
    );
  }
  renameSync(draft, dataFolder(home));
}
