// Concerns about money that may not have reached the bank. They put no sales figure in doubt, but a close over one needs a note.

import { tallyUnbankedPayouts } from "@countonce/db/reads";
import { recordConcernAlert, recordFindingAlerts } from "@countonce/db/writes";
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

export const unbankedPayouts: Kind = {
  label: "not banked",
  tone: "bad",
  close: "needs_note",
  read: async (scope) =>
    (await tallyUnbankedPayouts(scope.tx, scope)).map((tally) => {
      const { source, count, from, to } = tally;
      return {
        ...tally,
        summary: `${plural(count, "payout")} not banked`,
        title: `${plural(count, "payout")} from ${source} did not reach the bank`,
        message: `${source} paid out ${describeDays(from ?? "", to ?? "")}, and the bank's statements of those days have no line of the same amount. Ask the provider, or tie the payout to its line.`,
        command: `payouts --source ${source} --state unbanked`,
        path: `/payouts?source=${source}&state=unbanked`,
      };
    }),
  alert: (db, _concern, { id, settings }) =>
    recordFindingAlerts(db, id, durationMs(settings.alert_grace ?? DEFAULT_ALERT_GRACE), "payouts"),
};
