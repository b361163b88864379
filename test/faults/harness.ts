import { setMaxListeners } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { checkAtRest, untilAtRest } from "./at-rest.ts";
import { deliverFiles, type Journal } from "./clients.ts";
import { checkExports, setUpBooks } from "./exports.ts";
import { type Kind, SHARES, strikeFaults, type Tally } from "./faults.ts";
import { Judge } from "./judge.ts";
import { type Mutant, statementsOf, workerProgram } from "./mutants.ts";
import { randomFrom } from "./random.ts";
import { unlessOutage } from "./servers.ts";
import { type Stack, startStack } from "./stack.ts";
import { readState } from "./state.ts";
import { eventually } from "./violation.ts";
import { checkWebhooks, sendWebhooks } from "./webhooks.ts";

const READ_EVERY_MS = 200;
const KINDS = Object.keys(SHARES) as Kind[];
// These two show each mutant up within seconds, and leave no slow recovery to wait for.
const KINDS_FOR_MUTANTS: Kind[] = ["cut after the ledger's COMMIT", "stall a commit's connection"];

export interface Options {
  seed: string;
  faults: number;
  mutant?: Mutant;
  /** Filled in as faults strike. */
  tally?: Tally;
}

async function exercise(stack: Stack, { seed, faults, mutant, tally = {} }: Options, halt: AbortController) {
  const journal: Journal = {
    deliveries: new Map(),
    answers: [],
    periodChanges: [],
    exports: { answered: new Map(), voided: [] },
  };
  const judge = new Judge(journal);
  let phase: "faults" | "recovery" | "at rest" = "faults";
  let states = 0;

  async function read() {
    const random = randomFrom(`${seed} reader`);
    while (phase !== "at rest") {
      await delay(READ_EVERY_MS, undefined, { signal: halt.signal });
      const recent = random.pick([...journal.deliveries.values()].slice(-30));
      const state = recent && (await readState(stack.postgres.db, recent.source).catch(unlessOutage));
      if (!state) continue;
      judge.check(state);
      states++;
    }
  }
  async function work() {
    let delivered = false;
    deliverFiles(stack, { seed, direct: !mutant }, journal, () => phase === "faults", halt.signal).then(
      () => {
        delivered = true;
      },
      (error) => halt.abort(error),
    );
    const sending = sendWebhooks(stack, seed, () => phase === "faults", halt.signal);
    sending.catch((error) => halt.abort(error));
    const kinds = mutant ? KINDS_FOR_MUTANTS : KINDS;
    const recoveries = await strikeFaults(stack, { seed, faults, kinds }, halt, tally);
    phase = "recovery";
    await Promise.all(recoveries);
    await eventually("every file to be decided", halt.signal, () => delivered);
    const sent = await sending;
    await untilAtRest(stack, halt.signal);
    phase = "at rest";
    return sent;
  }

  await setUpBooks(stack);
  const [, { acknowledged, unanswered }] = await Promise.all([read(), work()]);
  const hookedCents = await checkWebhooks(stack, acknowledged);
  const held = await checkAtRest(stack, journal, judge);
  const exported = await checkExports(stack, journal.exports, judge, hookedCents);
  halt.signal.throwIfAborted();
  return {
    tally,
    files: journal.deliveries.size,
    ...held,
    ...exported,
    states_read: states,
    webhooks: acknowledged.length,
    webhooks_sent_again: unanswered,
  };
}

/** Runs a workload under faults, on servers of its own. The first broken promise ends it, and is the error's cause. */
export async function runFaults(options: Options) {
  const home = mkdtempSync(join(tmpdir(), "countonce-faults-"));
  const halt = new AbortController();
  setMaxListeners(0, halt.signal);
  const stops: (() => unknown)[] = [];
  let keepLogs = false;
  try {
    const stack = await startStack(
      home,
      workerProgram(home, options.mutant),
      halt,
      stops,
      statementsOf(options.mutant),
    );
    return await exercise(stack, options, halt);
  } catch (error) {
    halt.abort(error);
    const cause = halt.signal.reason;
    keepLogs = !options.mutant;
    const logs = keepLogs ? `\nLogs: ${join(home, "logs")}` : "";
    throw new Error(`Seed ${options.seed}, ${options.faults} faults. ${cause}${logs}`, { cause });
  } finally {
    halt.abort();
    for (const stop of stops.reverse()) await stop();
    const spent = keepLogs ? readdirSync(home).filter((name) => name !== "logs") : [""];
    for (const name of spent) rmSync(join(home, name), { recursive: true, force: true });
  }
}
