import { spawnSync } from "node:child_process";
import { readIfPresent, unlessMissing } from "./files.ts";
import { waitUntil } from "./wait.ts";

/** Process ids are reused, so an id read from a file means nothing without the time its process started. */
export interface ProcessIdentity {
  pid: number;
  started: string;
}

/** Null if there is no such process, or it has ended and only waits for its parent to notice. */
export function identify(pid: number): ProcessIdentity | null {
  const started = process.platform === "linux" ? startFromProc(pid) : startFromPs(pid);
  return started === null ? null : { pid, started };
}

function startFromProc(pid: number): string | null {
  const stat = readIfPresent(`/proc/${pid}/stat`);
  if (stat === null) return null;
  // The program's name comes first, in brackets, and may itself hold spaces.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (fields[0] === "Z" || fields[0] === "X") return null;
  const boot = readIfPresent("/proc/sys/kernel/random/boot_id")?.slice(0, 8) ?? "";
  return `${boot}t${fields[19]}`;
}

function startFromPs(pid: number): string | null {
  const { stdout } = spawnSync("/bin/ps", ["-o", "state=,lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
  });
  const [state, ...start] = stdout.trim().split(/\W+/);
  return !state || state.startsWith("Z") ? null : start.join("");
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  return identify(pid)?.started === started;
}

export function signalProcess(target: ProcessIdentity, signal: NodeJS.Signals): void {
  if (isRunning(target)) unlessMissing(() => process.kill(target.pid, signal));
}

/** Sends each signal in turn, giving the process `graceMs` to end after each. */
export async function stopProcess(
  target: ProcessIdentity,
  signals: NodeJS.Signals[],
  graceMs: number,
): Promise<void> {
  for (const signal of signals) {
    signalProcess(target, signal);
    if (await waitUntil(() => !isRunning(target), graceMs)) return;
  }
}
