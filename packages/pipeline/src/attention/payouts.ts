// Concerns about money that may not have reached the bank. They put no sales figure in doubt, but a close over one needs a note.

import { LISTS, readRowsIn } from "@countonce/db/lists";
import { tallyUnbankedPayouts } from "@countonce/db/reads";
import { recordConcernAlert, recordFindingAlerts, type Transaction } from "@countonce/db/writes";
import { DEFAULT_ALERT_GRACE, durationMs } from "@countonce/pipeline-core";
import { describeDays, plural } from "@countonce/pipeline-core/display";
import { readPayoutsDue } from "../payouts/due.ts";
import { describeMissedReview } from "./findings.ts";
import type { Kind } from "./kind.ts";

export const uncheckedPayouts: Kind = {
  label: "not matched",
  tone: "warn",
  close: "needs_note",
  async read({ tx, reader }) {
    const due = await readPayoutsDue(tx);
    const missed = due && describeMissedReview(due.review, due.commits ?? [], reader);
    if (!missed) return [];
    return due.providers.map(({ name: source }) => ({
      source,
      summary: `Payouts not matched since ${missed.since}`,
      title: `Payouts not matched since ${missed.since}: ${source}`,
      message: `The list of payouts is out of date, and a deposit may be missing with no finding to say so. ${missed.why}`,
      command: `payouts --source ${source}`,
      path: `/payouts?source=${source}`,
    }));
  },
  alert: recordConcernAlert,
};

/** One payout has a page of its own. Several are in the list. */
async function pathOf(tx: Transaction, source: string, day: string | null, count: number): Promise<string> {
  const [only] =
    count === 1 && day
      ? await readRowsIn(tx, LISTS.payouts, { source, from: day, to: day, state: "unbanked" }, 1)
      : [];
  return only
    ? `/payouts/payout?${new URLSearchParams({ source, payout: only.payout, currency: only.currency })}`
    : `/payouts?source=${source}&state=unbanked`;
}

export const unbankedPayouts: Kind = {
  label: "never arrived",
  tone: "bad",
  close: "needs_note",
  async read(scope) {
    const items = (await tallyUnbankedPayouts(scope.tx, scope)).map(async (tally) => {
      const { source, count, from, to } = tally;
      return {
        ...tally,
        summary: `${plural(count, "payout")} not banked`,
        title: `${plural(count, "payout")} from ${source} did not reach the bank`,
        message: `${source} paid out ${describeDays(from ?? "", to ?? "")}, and the bank's statements of those days have no line of the same amount. Ask the provider, or tie the payout to its line.`,
        command: `payouts --source ${source} --state unbanked`,
        path: await pathOf(scope.tx, source, to, count),
      };
    });
    return await Promise.all(items);
  },
  alert: (db, _concern, { id, settings }) =>
    recordFindingAlerts(db, id, durationMs(settings.alert_grace ?? DEFAULT_ALERT_GRACE), "payouts"),
};
