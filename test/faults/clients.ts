import { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { requireRun, requireSource } from "@countonce/db/reads";
import { applyBatch, receiveFile, startRun } from "@countonce/pipeline/operations";
import type { Summary } from "@countonce/pipeline-core";
import { TESTER } from "../support/actors.ts";
import { apply, directRunner } from "../support/pipeline.ts";
import { type Exports, exportJournals } from "./exports.ts";
import { changePeriods, type PeriodChange } from "./periods.ts";
import { randomFrom } from "./random.ts";
import { repairAtRandom } from "./repairs.ts";
import { unlessOutage } from "./servers.ts";
import type { Stack } from "./stack.ts";
import { eventually } from "./violation.ts";
import { contentOf, type Delivery, workload, yamlOf } from "./workload.ts";

// Enough that work goes on while some runs wait out a heartbeat timeout.
const CLIENTS = 12;
// One more client loads without Temporal. At full speed it would draw nearly every fault.
const DIRECT_GAP_MS = 500;
const OPERATORS = 3;
const REPAIR_GAP_MS = 1500;

export interface Journal {
  /** By file name. */
  deliveries: Map<string, Delivery>;
  /** Every summary that a client was given. */
  answers: Summary[];
  /** Every close and reopening that was asked for. Only the last may not have landed yet. */
  periodChanges: PeriodChange[];
  exports: Exports;
}

/** Delivers files while `goOn` says so. Like a user, it sends each again until a run has decided on it. */
export async function deliverFiles(
  stack: Stack,
  { seed, direct }: { seed: string; direct: boolean },
  journal: Journal,
  goOn: () => boolean,
  halt: AbortSignal,
) {
  const {
    runner,
    postgres: { db },
  } = stack;
  const files = workload(seed);
  const sources = new Map<string, Promise<unknown>>();
  // Faults can keep a run waiting for any time. The clock starts when they stop.
  const despiteOutages = <Result>(work: () => Promise<Result | false>) =>
    eventually("a client", halt, () => work().catch(unlessOutage), Number.POSITIVE_INFINITY);

  async function requestOf(delivery: Delivery) {
    const { source, fileName, policy } = delivery;
    const bytes = Readable.from([Buffer.from(contentOf(delivery))]);
    const batch = await receiveFile(runner.db, {
      actor: TESTER,
      source: await requireSource(db, source),
      fileName,
      bytes,
    });
    return { batch, policy, actor: TESTER };
  }

  // Not `applyBatch`, whose questions about each waiting run would swamp a development Temporal.
  async function throughTemporal(delivery: Delivery) {
    const runId = await startRun(runner, await requestOf(delivery));
    return despiteOutages(async () => {
      const { summary } = await requireRun(db, runId);
      return summary.status !== "running" && summary;
    });
  }

  async function directly(delivery: Delivery) {
    await delay(DIRECT_GAP_MS, undefined, { signal: halt });
    return applyBatch(directRunner(runner.db), await requestOf(delivery), { stop: halt });
  }

  async function client(load: (delivery: Delivery) => Promise<Summary>) {
    while (goOn()) {
      const delivery = files.next().value;
      const { source, fileName } = delivery;
      if (!sources.has(source))
        sources.set(
          source,
          despiteOutages(() => apply(db, yamlOf(source))),
        );
      await sources.get(source);
      journal.deliveries.set(fileName, delivery);
      await despiteOutages(async () => {
        const answer = await load(delivery);
        journal.answers.push(answer);
        return answer.status !== "failed";
      });
    }
  }

  async function operator(number: number) {
    const random = randomFrom(`${seed} operator ${number}`);
    while (goOn()) {
      await delay(REPAIR_GAP_MS, undefined, { signal: halt });
      const answer = random.pick(journal.answers.filter(({ status }) => status !== "failed").slice(-20));
      if (answer) await repairAtRandom(stack, answer, random, despiteOutages);
    }
  }

  await Promise.all([
    ...[...Array(CLIENTS).fill(throughTemporal), ...(direct ? [directly] : [])].map(client),
    ...Array.from({ length: direct ? OPERATORS : 0 }, (_, number) => operator(number)),
    changePeriods(stack, seed, journal.periodChanges, goOn, halt),
    exportJournals(stack, seed, journal.exports, goOn, halt),
  ]);
}
