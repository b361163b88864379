import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { built } from "./cli.ts";

/** A long-running command of the built CLI, for one test, with only these settings. */
export function startCommand(args: string[], env: Record<string, string>) {
  const child = execa(process.execPath, [built("cli/main.js"), ...args], {
    env,
    extendEnv: false,
    reject: false,
    all: true,
  });
  let log = "";
  child.all.on("data", (text) => {
    log += text;
  });
  onTestFinished(async () => {
    child.kill("SIGTERM");
    await child;
  });
  return { child, log: () => log };
}

/** Waits until an address gives this status. */
export async function untilStatus(url: string, status: number) {
  const ask = () =>
    fetch(url).then(
      (response) => response.status,
      () => null,
    );
  await expect.poll(ask).toBe(status);
}
