import { rmSync } from "node:fs";
import { join } from "node:path";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { dropClaim, liveClaims, tryClaimAlone } from "./claims.ts";
import { readIfPresent, writePrivately } from "./files.ts";
import { isRunning, type ProcessIdentity, stopProcess } from "./processes.ts";
import { waitUntil } from "./wait.ts";

const CLAIM_TIMEOUT_MS = 500;
const STOP_GRACE_MS = 120_000;

/** A running `countonce up`. */
export interface Stack {
  pid: number;
  databaseUrl: string;
  /** The address that its worker uses. */
  temporalAddress: string | null;
  temporalUiUrl: string | null;
  consoleUrl: string;
}

export interface StackClaim {
  /** From now on other commands find the stack and use it. */
  publish(stack: Omit<Stack, "pid">): void;
  /** Other commands stop finding it, while a second `up` is still kept out. */
  unpublish(): void;
  release(): void;
}

function statePath(home: string): string {
  return join(home, "run", "stack.json");
}

/** Null unless `up` is running and has finished starting. */
export async function readStack(home: string): Promise<Stack | null> {
  const text = readIfPresent(statePath(home));
  if (text === null) return null;
  const { started, ...stack }: Stack & ProcessIdentity = JSON.parse(text);
  return isRunning({ pid: stack.pid, started }) ? stack : null;
}

/** Makes this process the home's only `up`. */
export async function claimStack(home: string): Promise<StackClaim> {
  const claim = await waitUntil(() => tryClaimAlone(home, "stack"), CLAIM_TIMEOUT_MS);
  if (claim === null) {
    const stack = await readStack(home);
    const state = stack ? `up, with its console at ${stack.consoleUrl}` : "starting or stopping";
    throw new CountonceError(
      "setup_failed",
      `The local stack is already ${state}. Stop it with \`countonce down\`, ` +
        "or set COUNTONCE_HOME to another folder to run a second one.",
    );
  }
  const { pid, started } = claim;
  return {
    publish: (stack) => writePrivately(statePath(home), JSON.stringify({ ...stack, pid, started })),
    unpublish: () => rmSync(statePath(home), { force: true }),
    release: () => dropClaim(claim),
  };
}

/** Stops the home's `up`, even one that is still starting. Returns whether there was one. */
export async function stopStack(home: string): Promise<boolean> {
  const owners = liveClaims(home, "stack");
  await Promise.all(owners.map((owner) => stopProcess(owner, ["SIGTERM", "SIGKILL"], STOP_GRACE_MS)));
  return owners.length > 0;
}
