import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtId } from "./dist.js";
import { withLock } from "./lock.js";
import { fail, runStep } from "./run.js";
import { buildId, dependenciesHash, MANIFEST, ROOT, readIfPresent, SCRATCH } from "./workspace.js";

/** @typedef {"cli" | "worker" | "web"} App */

/** @type {App[]} */
export const APPS = ["cli", "worker", "web"];

/** @type {Record<App, string>} */
const APP_NAMES = { cli: "the CLI", worker: "the worker", web: "the console" };

/** @type {Map<string | undefined, App[]>} */
const APPS_BY_COMMAND = new Map([
  ["up", APPS],
  ["worker", ["cli", "worker"]],
  ["console", ["cli", "web"]],
]);

const INSTALL_STAMP = join(ROOT, "node_modules", ".countonce-installed");

/**
 * Builds only what a command of the CLI needs.
 * @param {string[]} args
 */
export async function setUpFor(args) {
  const wantsHelp = args.includes("--help") || args.includes("-h");
  await setUp((wantsHelp ? undefined : APPS_BY_COMMAND.get(args[0])) ?? ["cli"]);
}

/**
 * Installs the packages and builds the apps, skipping what is fresh.
 * @param {App[]} apps
 */
export async function setUp(apps) {
  checkNode();
  await unlessFresh("install", isInstalled, install);
  for (const app of apps) {
    await unlessFresh(
      app,
      () => builtId(app) === buildId(),
      () =>
        runStep(`Building ${APP_NAMES[app]}`, ["turbo", "run", "build", `--filter=@countonce/${app}`], {
          COUNTONCE_BUILD: buildId(),
        }),
    );
  }
}

/**
 * @param {string} step
 * @param {() => boolean} isFresh
 * @param {() => Promise<void>} work
 */
async function unlessFresh(step, isFresh, work) {
  if (isFresh()) return;
  await withLock(step, async () => {
    if (!isFresh()) await work();
  });
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`countonce needs Node 20.19 or later, and this is ${process.versions.node}. Install a newer Node.`);
  }
}

function hasPinnedPnpm() {
  const manifest = readIfPresent(join(SCRATCH, "node_modules/pnpm/package.json"));
  return manifest !== null && `pnpm@${JSON.parse(manifest).version}` === MANIFEST.packageManager;
}

function isInstalled() {
  return readIfPresent(INSTALL_STAMP) === dependenciesHash() && hasPinnedPnpm();
}

async function install() {
  if (!hasPinnedPnpm()) {
    const pnpm = MANIFEST.packageManager;
    const flags = ["--prefix", SCRATCH, "--no-save", "--no-audit", "--no-fund", "--ignore-scripts"];
    await runStep(`Fetching ${pnpm} into ${SCRATCH}`, ["npm", "install", ...flags, pnpm]);
  }
  // The purge is of a node_modules that npm made; pnpm would otherwise stop to ask.
  await runStep("Installing packages", [
    "pnpm",
    "install",
    "--prod=false",
    "--config.confirmModulesPurge=false",
  ]);
  writeFileSync(INSTALL_STAMP, dependenciesHash());
}
