// What people do about webhooks: set a secret, and decide on those that leave the totals in doubt.

import type { Database } from "@countonce/db";
import { type CrossedOrder, type Refusals, readCrossedOrders, requireSource } from "@countonce/db/reads";
import {
  deleteRefusals,
  insertDecidedDeletion,
  inTransaction,
  lockRefusals,
  lockSource,
  markDecided,
  recordAction,
  storeSecret,
} from "@countonce/db/writes";
import { type Actor, CountonceError, faultOfSecret, quote, requireRight } from "@countonce/pipeline-core";
import { describeRefusals } from "@countonce/pipeline-core/display";
import { type Confirmable, type ConfirmOptions, confirming } from "./confirm.ts";
import { requireNote } from "./note.ts";

/** It replaces any earlier secret that was set this way. Nothing gives it back. */
export async function setWebhookSecret(
  db: Database,
  name: string,
  secret: string,
  actor: Actor,
): Promise<void> {
  requireRight(actor, "change_sources");
  const { id, settings } = await requireSource(db, name);
  const fault = settings.webhook
    ? faultOfSecret(settings.webhook.verify, secret)
    : `Source ${quote(name)} takes no webhooks.`;
  if (fault) throw new CountonceError("usage", fault);
  await inTransaction(db, async (tx) => {
    await storeSecret(tx, id, secret);
    await recordAction(tx, { actor, sourceId: id, description: "set the secret of its webhooks" });
  });
}

export interface RefusalsDismissed {
  refusals: Refusals[];
}

/** Says that no order is missing because of a source's refused webhooks. A later refusal is a new doubt. */
export async function dismissRefusals(
  db: Database,
  name: string,
  { actor, note: given, ...options }: ConfirmOptions & { actor: Actor; note?: string | undefined },
): Promise<Confirmable<RefusalsDismissed>> {
  requireRight(actor, "decide");
  const { id } = await requireSource(db, name);
  return confirming("dismissal of refusals", options, ({ preview, covers }) =>
    inTransaction(db, async (tx) => {
      const refusals = await lockRefusals(tx, id);
      // How many were unverified is left out: a stranger who kept sending could then prevent any dismissal.
      covers([id, refusals.filter(({ is_genuine }) => is_genuine)]);
      if (preview || refusals.length === 0) return { refusals };
      const note = requireNote(given);
      for (const some of refusals) await deleteRefusals(tx, id, some);
      const description = `dismissed ${refusals.map(describeRefusals).join(" and ")}`;
      await recordAction(tx, { actor, sourceId: id, description, note });
      return { refusals };
    }),
  );
}

export interface CrossedOrderDecision {
  source: string;
  order: string;
  as: CrossedOrder["stands_as"];
}

/** Says whether an order whose deletion and restoration crossed is in the shop's trash. */
export async function decideCrossedOrder(
  db: Database,
  { source, order, as }: CrossedOrderDecision,
  given: string | undefined,
  actor: Actor,
): Promise<{ was: CrossedOrder["stands_as"] }> {
  requireRight(actor, "decide");
  const { id, name } = await requireSource(db, source);
  const note = requireNote(given);
  return inTransaction(db, async (tx) => {
    await lockSource(tx, id);
    const crossed = (await readCrossedOrders(tx)).find(
      (one) => one.source === name && one.order_id === order,
    );
    if (!crossed)
      throw new CountonceError(
        "not_found",
        `Order ${quote(order)} of source ${quote(name)} is not in doubt. Nothing was changed.`,
      );
    if (as === crossed.stands_as) await markDecided(tx, id, crossed);
    else if (as === "deleted") await insertDecidedDeletion(tx, id, order);
    else
      throw new CountonceError(
        "usage",
        `Nothing was changed. To count order ${quote(order)} again, save it once more in WooCommerce, which then sends it as it is now.`,
      );
    await recordAction(tx, {
      actor,
      sourceId: id,
      description: `decided that order ${order} is ${as}`,
      note,
    });
    return { was: crossed.stands_as };
  });
}
