// The npm scripts of a checkout. Each does the set-up that it needs, then runs its tool with any further arguments.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { findWrongImports } from "./lib/db-order.js";
import { flatten } from "./lib/dist.js";
import { fail, TOOL_ENV } from "./lib/run.js";
import { APPS, setUp } from "./lib/set-up.js";
import { ROOT } from "./lib/workspace.js";

const [task = "", ...extra] = process.argv.slice(2);

/** @type {Record<string, () => Promise<void>>} */
const TASKS = {
  build: () => setUp(APPS),
  test: () => test("--project=unit", "--project=servers"),
  "test:public-data": () => test("--project=public-data"),
  bench: () => bench("load"),
  "bench:scale": () => bench("scale"),
  "bench:age": () => bench("age"),
  "bench:webhooks": () => bench("webhooks"),
  "bench:console": () => bench("console"),
  "bench:books": () => bench("books"),
  async faults() {
    await setUp(["worker", "cli"]);
    // Not the tsx command: on a signal it may kill the harness before that has stopped its servers.
    const tsx = createRequire(join(ROOT, "bench/package.json")).resolve("tsx");
    await run(process.execPath, "--import", tsx, "test/faults/main.ts", ...extra);
  },
  async lint() {
    await setUp([]);
    await run("biome", "check", "--error-on-warnings", ".", ...extra);
    const wrong = findWrongImports(join(ROOT, "packages/db/src"));
    if (wrong.length > 0) fail(wrong.join("\n"));
  },
  async typecheck() {
    await setUp([]);
    await run("turbo", "run", "typecheck", "typecheck:scripts", ...extra);
  },
  async pnpm() {
    await setUp([]);
    await run("pnpm", ...extra);
  },
  // npm runs this before it packs, and when it installs from a git URL. So does our own `pnpm install`.
  async prepare() {
    if (basename(process.env.npm_execpath ?? "").startsWith("pnpm")) return;
    await setUp(APPS);
    for (const part of [...APPS, "migrations"]) flatten(part);
  },
};

/** @param {string} name */
async function bench(name) {
  await setUp(APPS);
  await run(join(ROOT, "bench/node_modules/.bin/tsx"), `bench/src/${name}.ts`, ...extra);
}

/** @param {string[]} projects */
async function test(...projects) {
  await setUp(APPS);
  // Installed now, so that no test's clock runs during a download.
  for (const program of [
    "postgres",
    "temporal",
    "chromium",
    ...(process.platform === "linux" ? ["sshd"] : []),
  ]) {
    await run("bash", join(ROOT, "packages/local-stack/setup.sh"), program);
  }
  const chosen = extra.some((argument) => argument.startsWith("--project"));
  await run("vitest", "run", ...(chosen ? [] : projects), ...extra);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
async function run(program, ...args) {
  const tool = spawn(program, args, { cwd: ROOT, env: TOOL_ENV, stdio: "inherit" });
  const passOn = () => tool.kill("SIGTERM");
  process.on("SIGTERM", passOn);
  const [status] = await once(tool, "exit");
  process.off("SIGTERM", passOn);
  if (status !== 0) process.exit(status ?? 1);
}

await (TASKS[task] ?? (() => fail(`Usage: node scripts/task.js ${Object.keys(TASKS).join(" | ")}`)))();
