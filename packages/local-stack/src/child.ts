import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { addClaim, type Claim, dropClaim, liveClaims } from "./claims.ts";
import { privateFolder } from "./home.ts";
import { onExit } from "./on-exit.ts";
import { lostItsPort, PORT_ATTEMPTS } from "./ports.ts";
import { isRunning, signalProcess, stopProcess } from "./processes.ts";
import { waitUntil } from "./wait.ts";

const LOG_ROTATION_BYTES = 10 * 1024 * 1024;
const LOG_LINES_SHOWN = 8;
const START_TIMEOUT_MS = 300_000;
const STOP_GRACE_MS = 10_000;

export interface ChildSpec extends Pick<SpawnOptions, "env" | "uid" | "gid"> {
  name: string;
  program: string;
  args: string[];
  /** Postgres has a kind of its own because it may outlive the command that started it. */
  kind?: "child" | "postgres";
}

export interface Child {
  name: string;
  pid: number;
  logPath: string;
  /** Resolves with how it ended, such as "status 1" or "SIGKILL". */
  exited: Promise<string>;
  isRunning(): boolean;
  /** What it has logged since it started. */
  readLog(): string;
  stop(): Promise<void>;
}

/** Starts a server in a session of its own, so that Ctrl-C reaches only us and we stop things in order. */
export async function startChild(home: string, spec: ChildSpec): Promise<Child> {
  const { name, program, args, kind = "child", ...options } = spec;
  const path = logPath(home, name);
  const log = openLog(path);
  const logStart = fstatSync(log).size;
  const child = spawn(program, args, { ...options, cwd: "/", detached: true, stdio: ["ignore", log, log] });
  closeSync(log);
  if (child.pid === undefined) {
    const [cause] = await once(child, "error");
    throw new CountonceError(
      "setup_failed",
      `Cannot run ${program} (${cause.code}). Check that it exists and may be run, or install ${name} again.`,
      { cause },
    );
  }
  const claim = addClaim(home, kind, child.pid);
  if (kind === "postgres") child.unref();
  // A last resort for when we crash or are interrupted. Its state is on disk, and there is no time to wait.
  else if (claim)
    child.once(
      "exit",
      onExit(() => signalProcess(claim, "SIGKILL")),
    );
  return {
    name,
    pid: child.pid,
    logPath: path,
    exited: new Promise((resolve) =>
      child.once("exit", (code, signal) => resolve(signal ?? `status ${code}`)),
    ),
    isRunning: () => claim !== null && isRunning(claim),
    readLog: () => readFileSync(path).subarray(logStart).toString(),
    stop: async () => {
      if (claim) await stopClaimed(claim);
    },
  };
}

/**
 * Starts a server and waits until it is ready. `start` is called again, with a higher attempt number and
 * so for other ports, if something else took a port first.
 */
export async function startServer<Server extends { child: Child }>(
  start: (attempt: number) => Promise<Server>,
  isReady: (server: Server) => boolean | Promise<boolean>,
  signal?: AbortSignal,
): Promise<Server> {
  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    const server = await start(attempt);
    const { child } = server;
    let outcome: "ready" | "ended" | null = null;
    try {
      outcome = await waitUntil(
        async () => (child.isRunning() ? (await isReady(server)) && "ready" : "ended"),
        START_TIMEOUT_MS,
        signal,
      );
    } finally {
      if (outcome !== "ready") await child.stop();
    }
    if (outcome === "ready") return server;
    if (attempt < PORT_ATTEMPTS && lostItsPort(child.readLog())) continue;
    throw childFailure(child, outcome ? "did not start" : `was not ready in ${START_TIMEOUT_MS / 1000} s`);
  }
}

export function childFailure(child: Child, what: string): CountonceError {
  const lines = child.readLog().split("\n").filter(Boolean).slice(-LOG_LINES_SHOWN);
  const tail = lines.map((line) => `\n  ${line.slice(0, 300)}`).join("");
  return new CountonceError(
    "setup_failed",
    `${child.name} ${what}. See ${child.logPath}${tail && ":"}${tail}`,
  );
}

/** Stops every child recorded in the home but Postgres, whoever started it. Returns how many there were. */
export async function stopChildren(home: string): Promise<number> {
  const children = liveClaims(home, "child");
  await Promise.all(children.map(stopClaimed));
  return children.length;
}

// SIGINT, because Postgres takes SIGTERM to mean "when the last client has left".
async function stopClaimed(claim: Claim): Promise<void> {
  await stopProcess(claim, ["SIGINT", "SIGKILL"], STOP_GRACE_MS);
  dropClaim(claim);
}

export function logPath(home: string, name: string): string {
  return join(privateFolder(home, "logs"), `${name.toLowerCase()}.log`);
}

function openLog(path: string): number {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LOG_ROTATION_BYTES) {
    renameSync(path, `${path}.old`);
  }
  return openSync(path, "a", 0o600);
}
