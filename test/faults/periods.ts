import { setTimeout as delay } from "node:timers/promises";
import { explainError } from "@countonce/db";
import { closePeriod, reopenPeriod } from "@countonce/pipeline/operations";
import { TESTER } from "../support/actors.ts";
import { randomFrom } from "./random.ts";
import type { Stack } from "./stack.ts";
import { eventually, Violation } from "./violation.ts";

const GAP_MS = 2000;
/** The workload's orders are of February and 1 to 3 March, and its refunds are of those days and the next two. */
const LAST_DAYS = ["2026-02-28", "2026-03-01", "2026-03-02", "2026-03-04"];
const OPTIONS = { actor: TESTER, preview: false, accept: true, note: "Signed" };
/** What a second attempt is told if the first one landed, and only its answer was lost. */
const DONE_ALREADY = /is closed already|No period is closed|Only the latest close/;
const BUSY = /a long load or reload is under way/;

export interface PeriodChange {
  kind: "close" | "reopen";
  through: string;
}

/** Closes and reopens while `goOn` says so. Each change is added to `changes` first, and then asked for until it is made. */
export async function changePeriods(
  { runner: { db } }: Stack,
  seed: string,
  changes: PeriodChange[],
  goOn: () => boolean,
  halt: AbortSignal,
) {
  const random = randomFrom(`${seed} periods`);
  const closed: string[] = [];

  async function attempt({ kind, through }: PeriodChange) {
    try {
      return await (kind === "close" ? closePeriod : reopenPeriod)(db, through, OPTIONS);
    } catch (error) {
      const { message, kind: errorKind } = explainError(error);
      if (DONE_ALREADY.test(message)) return true;
      if (errorKind === "outage" || BUSY.test(message)) return false;
      throw new Violation(`The ${kind} of ${through} failed: ${message}`, { cause: error });
    }
  }

  // It ends with a close in force, so that the final state has closed days to judge.
  while (goOn() || closed.length === 0) {
    await delay(GAP_MS, undefined, { signal: halt });
    const open = LAST_DAYS.filter((day) => day > (closed.at(-1) ?? ""));
    const change: PeriodChange =
      open.length === 0 || (closed.length > 0 && random.oneIn(3))
        ? { kind: "reopen", through: closed.pop() }
        : { kind: "close", through: random.pick(open) };
    if (change.kind === "close") closed.push(change.through);
    changes.push(change);
    await eventually(`a ${change.kind}`, halt, () => attempt(change), Number.POSITIVE_INFINITY);
  }
}
