import type { Database } from "@countonce/db";
import { readAlertPause, readUnsentAlert } from "@countonce/db/reads";
import { claimAlerts, claimNextAlert, recordAlertAttempt } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import { alertOnConcerns } from "../attention/index.ts";
import { reviewFindings } from "../reconcile/review.ts";
import type { Temporal } from "../runs/index.ts";
import { type PostFailure, postToWebhook, type Webhook } from "./webhook.ts";

export { readSummaryTime, recordSummary, type SummaryTime } from "./summary.ts";
export { readWebhook, type Webhook } from "./webhook.ts";

/** Slack takes one message a second, and does not promise to show those of a burst. */
const SPACING_MS = 1000;

/** The receiver has asked for a pause, so the next attempt has a time of its own. */
export class ReceiverBusy extends CountonceError {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super("webhook_unreachable", "The alert webhook asked for a pause, with Retry-After.");
    this.waitMs = waitMs;
  }
}

/** Starts a workflow for each alert that waits. An alert's id is its workflow's, so none gets two at once. */
export async function dispatchAlerts(db: Database, temporal: Temporal, { format }: Webhook): Promise<void> {
  const claimed = format === "slack" ? await claimNextAlert(db, SPACING_MS) : await claimAlerts(db);
  for (const id of claimed) await temporal.startAlert(id);
}

/** A pause holds for every alert, on every worker. They come back from it one by one, oldest first. */
async function heedPause(db: Database, id: string): Promise<void> {
  const pause = await readAlertPause(db, id);
  if (pause) throw new ReceiverBusy(pause.remainingMs + pause.ahead * SPACING_MS);
}

/** Throws unless the receiver has the alert. A crash just after sending can send it twice, with the same id. */
export async function postAlert(db: Database, webhook: Webhook | null, id: string): Promise<void> {
  const alert = await readUnsentAlert(db, id);
  if (!alert) return;
  await heedPause(db, id);
  const failure: PostFailure | null = webhook
    ? await postToWebhook(webhook, alert)
    : { message: "A worker lacks COUNTONCE_ALERT_WEBHOOK. Set it on all of them." };
  await recordAlertAttempt(db, id, failure?.message ?? null, failure?.retryAfterMs ?? null);
  if (!failure) return;
  await heedPause(db, id);
  throw new CountonceError("webhook_unreachable", failure.message);
}

/** Records the alerts that the list of what needs attention calls for. */
export async function recordAlerts(db: Database): Promise<void> {
  await reviewFindings(db);
  await alertOnConcerns(db);
}
