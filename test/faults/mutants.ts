import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const REPO = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = join(REPO, "dist/worker");

/** Safeguards, as the text that is taken out of the worker. */
const OF_WORKER = {
  "no-source-lock": [
    /(?<=select version from \$\{\w+\} where id = \$\{literal\d*\(source\d*\)\}) for no key update/,
  ],
  // A close then does not wait for a commit that has already found its days open.
  "no-period-lock": [/pg_advisory_xact_lock_shared(?=\(\$\{literal\d*\(PERIODS_LOCK\)\}\))/],
  // Whether the run is over is asked when a step begins, after staging, under the lock, and at the end.
  "no-stored-summary": [
    / and status = 'running'(?= returning id\))/,
    / and status = 'running'(?= for share)/,
    /if \(status\d* !== "running"\) return "over";/,
    / and status = 'running'(?=`\)\.returning)/,
  ],
};

/** An export runs in its caller's process, so its safeguard is taken out of its SQL as that passes the proxy. */
const OF_EXPORT = {
  "no-export-lock": ["in share row exclusive mode", "in access share mode"],
};

export const MUTANTS = { ...OF_WORKER, ...OF_EXPORT };
export type Mutant = keyof typeof MUTANTS;

/** What becomes of the bytes that a process sends. A message keeps its length. */
export function statementsOf(mutant?: Mutant) {
  const [safeguard, weaker] = OF_EXPORT[mutant] ?? [];
  return (bytes: Buffer) =>
    safeguard && bytes.includes(safeguard)
      ? Buffer.from(bytes.toString("latin1").replace(safeguard, weaker.padEnd(safeguard.length)), "latin1")
      : bytes;
}

/** The built worker, or a copy of it in `home` that lacks a safeguard. */
export function workerProgram(home: string, mutant?: Mutant): string {
  if (!OF_WORKER[mutant]) return join(BUILT, "main.js");
  let code = readFileSync(join(BUILT, "main.js"), "utf8");
  for (const safeguard of OF_WORKER[mutant]) {
    const parts = code.split(safeguard);
    if (parts.length !== 2)
      throw new Error(`${safeguard} is in the worker ${parts.length - 1} times, not once.`);
    code = parts.join("");
  }
  const folder = join(home, "mutant");
  mkdirSync(folder);
  symlinkSync(join(REPO, "node_modules"), join(folder, "node_modules"));
  copyFileSync(join(BUILT, "workflows.js"), join(folder, "workflows.js"));
  writeFileSync(join(folder, "main.mjs"), code);
  return join(folder, "main.mjs");
}
