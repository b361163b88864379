// Components and tenders add detail to a proposal. Each is kept only if the file loads as well with it as without.

import type { Reading } from "./amount-readings.ts";
import type { Fold } from "./arithmetic.ts";
import type { ChosenIn } from "./chosen.ts";
import type { Column, Group } from "./column.ts";
import { type Addition, type Draft, inline } from "./draft.ts";

/** What the rest of the proposal has found out. */
export interface MakeupEvidence {
  /** Undefined if no column looks like it. */
  amount: (Reading & { column: Column; isOpen: boolean }) | undefined;
  /** Every order, of one row or of several. */
  orders: readonly Group[];
  fold: Fold;
  /** No open question may change an order's amount, so an addition can be tried now. */
  isSettled: boolean;
  chosen: ChosenIn;
}

/** The terms that add up to a row's amount, unless it is a product. */
export function termsOf({ origin }: Reading): string[] | undefined {
  return "from" in origin ? [origin.from] : "sum" in origin ? origin.sum : undefined;
}

/** Writes an addition that has been tried, and returns whether it is kept. `objection` says what harm it would do, if any. */
export function settleAddition(draft: Draft, addition: Addition, objection: string | null): boolean {
  const { setting, value, comment, alongside, notSales } = addition;
  const doubt = `If ${notSales} is left out of sales, ${objection}`;
  const isKept =
    objection === null ||
    (notSales !== undefined &&
      draft.choose(setting, `${doubt} What is to happen?`, [
        ["Leave it out of sales, and keep those orders in quarantine", true],
        ["Do not read it", false],
      ]));
  if (isKept) {
    draft.set(setting, value, comment);
    for (const [key, own] of Object.entries(alongside ?? {}))
      if (own === undefined) draft.unset(key);
      else draft.set(key, own);
  } else if (isKept === undefined) {
    const advice = `To do so all the same, write ${inline(value)}. If it is no part of the amount, remove this line.`;
    draft.leaveOut(setting, `${doubt} ${advice}`, `${notSales} is not left out of sales`);
  } else {
    // Without what goes alongside it, the line would be wrong to switch on.
    if (!alongside) draft.offer(setting, value, `with this, ${objection}`);
    draft.ask(setting, `\`${setting}: ${inline(value)}\` is not set. With it, ${objection}`, false);
  }
  return isKept === true;
}
