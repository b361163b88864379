// What the operating system says is running, so that these tests do not take the stack's word for it.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { onTestFinished } from "vitest";

const onLinux = process.platform === "linux";

export interface RunningProcess {
  pid: number;
  command: string;
}

/** A new folder, with mode 0700 as `mktemp -d` makes it. Whatever runs from it is ended with the test. */
export function newHome(): string {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "countonce-home-")));
  onTestFinished(() => {
    for (const { pid } of processesOf(home)) unlessGone(() => process.kill(pid, "SIGKILL"));
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return home;
}

/** Every process that has the home's path in its arguments or its environment. */
export function processesOf(home: string): RunningProcess[] {
  if (!onLinux) {
    const lines = execaSync("ps", ["-axEww", "-o", "pid=,command="]).stdout.split("\n");
    return lines
      .filter((line) => line.includes(home))
      .map((line) => ({ pid: Number.parseInt(line, 10), command: line }));
  }
  const read = (pid: string, file: string) =>
    unlessGone(() => readFileSync(`/proc/${pid}/${file}`, "utf8")) ?? "";
  return readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid) && (read(pid, "cmdline") + read(pid, "environ")).includes(home))
    .map((pid) => ({ pid: Number(pid), command: read(pid, "cmdline").replaceAll("\0", " ") }));
}

/** A process or a socket can vanish between being listed and being looked at. */
function unlessGone<T>(look: () => T): T | null {
  try {
    return look();
  } catch {
    return null;
  }
}

export function pidOf(home: string, pattern: RegExp): number {
  const found = processesOf(home).find(({ command }) => pattern.test(command));
  if (!found) throw new Error(`No process of ${home} matches ${pattern}.`);
  return found.pid;
}

/** The host of each TCP port on which a process listens. */
export function listeningHosts(pid: number): string[] {
  if (!onLinux) {
    const { stdout } = execaSync("lsof", ["-nPa", "-iTCP", "-sTCP:LISTEN", "-Fn", `-p${pid}`], {
      reject: false,
    });
    return [...stdout.matchAll(/^n(.*):\d+$/gm)].map(([, host]) => String(host));
  }
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) =>
    unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
  );
  const LISTEN = "0A";
  return readdirSync("/proc/net")
    .filter((table) => /^tcp6?$/.test(table))
    .flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTEN && open.includes(`socket:[${fields[9]}]`))
    .map((fields) => [...Buffer.from(String(fields[1]).split(":")[0] ?? "", "hex").reverse()].join("."));
}

/** Holds a port until the test ends. Null if something else holds it, which may let go at any time. */
export async function takePort(port = 0): Promise<number | null> {
  const server = createServer((socket) => socket.destroy()).listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  return once(server, "listening").then(
    () => (server.address() as AddressInfo).port,
    () => null,
  );
}
