import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SCRATCH } from "./workspace.js";

/**
 * Keeps two commands from doing the same step of set-up at once. It runs before any package is installed,
 * so it can use none. Each contender signs in and then looks for others; one that has died does not count.
 * @param {string} name
 * @param {() => Promise<void>} work
 */
export async function withLock(name, work) {
  const folder = join(SCRATCH, "locks", name);
  const mine = join(folder, String(process.pid));
  const signOut = () => rmSync(mine, { force: true });
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; ; tries++) {
    writeFileSync(mine, "");
    const rival = readdirSync(folder).find((pid) => Number(pid) !== process.pid && isAlive(Number(pid)));
    if (rival === undefined) break;
    signOut();
    if (tries === 10)
      console.error(`Waiting for process ${rival} to finish setting up (${join(folder, rival)}).`);
    await setTimeout(50 + Math.random() * 200);
  }
  process.once("exit", signOut);
  try {
    await work();
  } finally {
    signOut();
  }
}

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
