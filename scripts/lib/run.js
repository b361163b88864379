import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT, SCRATCH } from "./workspace.js";

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const LOG_LINES_SHOWN = 60;

// npm passes its own flags down to scripts. These would redirect or hollow out the installs we start.
const INHERITED_FLAGS =
  /^npm_config_(global|location|(local_|global_)?prefix|dry_run|json|omit|production)$/i;

export const TOOL_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAGS.test(name))),
  PATH: [join(SCRATCH, "node_modules/.bin"), join(ROOT, "node_modules/.bin"), process.env.PATH].join(
    delimiter,
  ),
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  npm_config_update_notifier: "false",
};

/**
 * Runs one step of set-up. Its output is shown only if it fails, and never on stdout, which is for results.
 * @param {string} doing
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function runStep(doing, [program = "", ...args], env = {}) {
  console.error(`${doing}.`);
  mkdirSync(SCRATCH, { recursive: true });
  const logPath = join(SCRATCH, `${process.pid}.log`);
  const log = openSync(logPath, "w");
  // In a group of its own, so that a signal can be passed on to everything the step has started.
  const step = spawn(program, args, {
    cwd: ROOT,
    env: { ...TOOL_ENV, ...env },
    stdio: ["ignore", log, log],
    detached: true,
  });
  closeSync(log);

  /** @type {NodeJS.Signals | undefined} */
  let interruption;
  /** @param {NodeJS.Signals} signal */
  const interrupt = (signal) => {
    interruption = signal;
    signalGroup(step.pid, "SIGTERM");
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const [status] = await once(step, "exit").catch((error) =>
    fail(`Cannot run ${program}: ${error.message}.`),
  );
  const output = readFileSync(logPath, "utf8").trimEnd().split("\n").slice(-LOG_LINES_SHOWN).join("\n");
  rmSync(logPath);
  if (interruption) {
    for (let tries = 0; tries < 100 && signalGroup(step.pid, 0); tries++) await setTimeout(20);
    signalGroup(step.pid, "SIGKILL");
    process.exit(128 + constants.signals[interruption]);
  }
  for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  if (status !== 0)
    fail(`${output}\n\n${doing} failed. Mend what is reported above, then run the command again.`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Returns whether any process was left in the group.
 * @param {number | undefined} leader
 * @param {NodeJS.Signals | 0} signal
 */
function signalGroup(leader, signal) {
  try {
    return leader !== undefined && process.kill(-leader, signal);
  } catch {
    return false;
  }
}
