import { addClaim, dropClaim, liveClaims, tryClaimAlone } from "../claims.ts";
import { onExit } from "../on-exit.ts";
import { isRunning } from "../processes.ts";
import type { Say } from "../programs.ts";
import { waitUntil } from "../wait.ts";
import { ensureServer, stopServer, stopServerBlocking } from "./server.ts";
import type { Overrides } from "./settings.ts";

const QUIET_WAIT_MS = 5_000;

export interface PostgresLease {
  url: string;
  isRunning(): boolean;
  release(): Promise<void>;
}

/** Uses the home's Postgres, starting it if need be. The last holder to release it, or to exit, stops it. */
export async function leasePostgres(
  home: string,
  say: Say,
  signal?: AbortSignal,
  overrides: Overrides = {},
): Promise<PostgresLease> {
  // Taken before the lock, so that a holder who is leaving sees us and lets the server run.
  const lease = addClaim(home, "lease", process.pid);
  const forgetExit = onExit(() => {
    dropClaim(lease);
    stopOnExit(home);
  });

  async function release(): Promise<void> {
    dropClaim(lease);
    await stopUnleasedPostgres(home);
    forgetExit();
  }

  try {
    const server = await withLock(home, () => ensureServer(home, say, overrides, signal), say, signal);
    return { url: server.url, isRunning: () => isRunning(server), release };
  } catch (error) {
    await release();
    throw error;
  }
}

export async function stopUnleasedPostgres(home: string): Promise<"stopped" | "leased" | "not_running"> {
  if (isLeased(home)) return "leased";
  if (liveClaims(home, "postgres").length === 0) return "not_running";
  return withLock(home, async () => {
    if (isLeased(home)) return "leased";
    return (await stopServer(home)) ? "stopped" : "not_running";
  });
}

function stopOnExit(home: string): void {
  if (isLeased(home) || liveClaims(home, "postgres").length === 0) return;
  // We may have been interrupted while holding the lock. Anyone else who holds it will see to the server.
  const holdsLock = liveClaims(home, "postgres-lock").some(({ pid }) => pid === process.pid);
  if ((holdsLock || tryClaimAlone(home, "postgres-lock")) && !isLeased(home)) stopServerBlocking(home);
}

function isLeased(home: string): boolean {
  return liveClaims(home, "lease").length > 0;
}

async function withLock<T>(
  home: string,
  work: () => Promise<T>,
  say?: Say,
  signal?: AbortSignal,
): Promise<T> {
  const tryLock = () => tryClaimAlone(home, "postgres-lock");
  let lock = await waitUntil(tryLock, QUIET_WAIT_MS, signal);
  if (lock === null) {
    say?.("Waiting for another countonce command to start or stop the local Postgres.");
    lock = await waitUntil(tryLock, Infinity, signal);
  }
  try {
    return await work();
  } finally {
    dropClaim(lock);
  }
}
