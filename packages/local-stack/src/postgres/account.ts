import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { isRoot } from "../home.ts";
import { findProgram, type Say } from "../programs.ts";

export interface Account {
  uid: number;
  gid: number;
}

/** The account that runs Postgres when we are root, which Postgres refuses to be. Otherwise null. */
export async function postgresAccount(dataFolder: string, say: Say): Promise<Account | null> {
  if (!isRoot()) return null;
  const data = statSync(dataFolder, { throwIfNoEntry: false });
  if (data && data.uid !== 0) return { uid: data.uid, gid: data.gid };
  const [uid, gid] = (await findProgram(["postgres-user"], say)).split(":");
  return { uid: Number(uid), gid: Number(gid) };
}

/** Lets the account pass through the home. No other folder is ours to change, nor is root's own home. */
export function admitToHome(home: string, account: Account): void {
  const real = realpathSync(home);
  const blocked = firstBlocked(real, account);
  if (blocked === null) return;
  if (blocked !== real || real === homedir()) {
    throw new CountonceError(
      "setup_failed",
      `Postgres cannot run as root, and the account that runs it (uid ${account.uid}) may not enter ${blocked}. ` +
        "Set COUNTONCE_HOME to a folder outside it, or unset it to use /var/lib/countonce.",
    );
  }
  const { uid, mode } = statSync(real);
  chmodSync(real, (mode & 0o7707) | 0o010);
  chownSync(real, uid, account.gid);
}

/** The topmost folder on the path that the account may not enter. */
function firstBlocked(folder: string, account: Account): string | null {
  if (spawnSync("/bin/sh", ["-c", 'test -x "$0"', folder], { ...account, cwd: "/" }).status === 0)
    return null;
  const parent = dirname(folder);
  return (parent === folder ? null : firstBlocked(parent, account)) ?? folder;
}
