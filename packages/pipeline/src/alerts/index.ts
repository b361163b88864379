import type { Database } from "@countonce/db";
import { readUnsentAlert } from "@countonce/db/reads";
import { claimAlerts, recordAlertAttempt } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import type { Temporal } from "../runs/index.ts";
import { postToWebhook, type Webhook } from "./webhook.ts";

export { recordLateAlerts } from "@countonce/db/writes";
export { readWebhook, type Webhook } from "./webhook.ts";

/** Starts a workflow for each alert that waits. An alert's id is its workflow's, so none gets two at once. */
export async function dispatchAlerts(db: Database, temporal: Temporal): Promise<void> {
  for (const id of await claimAlerts(db)) await temporal.startAlert(id);
}

/** Throws unless the receiver has the alert. A crash just after sending can send it twice, with the same id. */
export async function postAlert(db: Database, webhook: Webhook | null, id: string): Promise<void> {
  const alert = await readUnsentAlert(db, id);
  if (!alert) return;
  const failure = webhook
    ? await postToWebhook(webhook, alert)
    : "A worker lacks COUNTONCE_ALERT_WEBHOOK. Set it on all of them.";
  await recordAlertAttempt(db, id, failure);
  if (failure) throw new CountonceError("webhook_unreachable", failure);
}
