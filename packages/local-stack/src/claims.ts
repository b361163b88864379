import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unlessMissing } from "./files.ts";
import { privateFolder } from "./home.ts";
import { identify, isRunning, type ProcessIdentity } from "./processes.ts";

/**
 * A claim is an empty file named after a process. It counts only while that process runs, so a process
 * that is killed leaves nothing that has to be timed out or broken.
 */
export type ClaimKind = "lease" | "postgres" | "postgres-lock" | "stack" | "child";

export interface Claim extends ProcessIdentity {
  path: string;
}

let claimsMade = 0;

/** Null if the process has already ended. */
export function addClaim(home: string, kind: ClaimKind, pid: number): Claim | null {
  const owner = identify(pid);
  if (owner === null) return null;
  const path = join(privateFolder(home, "run", kind), `${pid}-${owner.started}-${claimsMade++}`);
  writeFileSync(path, "");
  return { ...owner, path };
}

export function dropClaim(claim: Claim | null): void {
  if (claim) rmSync(claim.path, { force: true });
}

/** Also clears away the claims of processes that have ended. */
export function liveClaims(home: string, kind: ClaimKind): Claim[] {
  const folder = join(home, "run", kind);
  const live: Claim[] = [];
  for (const name of unlessMissing(() => readdirSync(folder)) ?? []) {
    const [, pid, started] = /^(\d+)-(\w+)-\d+$/.exec(name) ?? [];
    if (!pid || !started) continue;
    const claim = { pid: Number(pid), started, path: join(folder, name) };
    if (isRunning(claim)) live.push(claim);
    else dropClaim(claim);
  }
  return live;
}

/** Claims first and looks second, so two rivals may both back off but can never both win. */
export function tryClaimAlone(home: string, kind: ClaimKind): Claim | null {
  const claim = addClaim(home, kind, process.pid);
  if (liveClaims(home, kind).length === 1) return claim;
  dropClaim(claim);
  return null;
}
