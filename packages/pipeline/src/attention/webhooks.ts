// Concerns about webhooks that were refused, or that may have come in the wrong order.

import { readCrossedOrders, readRefusals } from "@countonce/db/reads";
import { adviceOnRefusals, CROSSED_ORDERS, describeRefusals, plural } from "@countonce/pipeline-core/display";
import { type Item, type Kind, MAY_HIDE_SALES, readOnce, type Scope } from "./kind.ts";

const dealtWithAt = (source: string) => ({ source, command: "webhooks list", path: `/sources#${source}` });

const refusalsIn = readOnce(({ tx }) => readRefusals(tx));

/** Nobody knows which order a refused body stated, so it may concern any day. */
async function refusalsOf(scope: Scope, isGenuine: boolean): Promise<Item[]> {
  return (await refusalsIn(scope))
    .filter(({ is_genuine }) => is_genuine === isGenuine)
    .map((some) => ({
      ...dealtWithAt(some.source),
      count: some.deliveries,
      fingerprint: isGenuine ? `${some.deliveries} ${some.last_at}` : String(some.first_at),
      summary: describeRefusals(some),
      title: `${describeRefusals(some)} to ${some.source}`,
      message: `${some.detail} ${adviceOnRefusals(some)}`,
    }));
}

export const refusedWebhooks: Kind = {
  label: "webhooks",
  tone: "bad",
  ...MAY_HIDE_SALES,
  read: (scope) => refusalsOf(scope, true),
};

/** They may be the shop's, under a wrong secret. But anyone can send one, so they stop no close. */
export const unverifiedWebhooks: Kind = {
  label: "webhooks",
  tone: "warn",
  figures: "incomplete",
  read: (scope) => refusalsOf(scope, false),
};

export const crossedOrders: Kind = {
  label: "webhooks",
  tone: "warn",
  figures: "wrong",
  close: "needs_note",
  async read({ tx, filters: { to } }) {
    // An order's refunds and adjustments fall on later days, so only earlier figures are beyond doubt.
    const orders = (await readCrossedOrders(tx)).filter(({ day }) => !to || !day || day <= to);
    return [...new Set(orders.map(({ source }) => source))].map((source) => {
      const own = orders.filter((order) => order.source === source);
      const counted = plural(own.length, "order");
      return {
        ...dealtWithAt(source),
        count: own.length,
        fingerprint: own.map(({ order_id, received_at }) => `${order_id} ${received_at}`).join(),
        summary: `${counted} both deleted and restored`,
        title: `${counted} of ${source} both deleted and restored`,
        message: CROSSED_ORDERS,
      };
    });
  },
};
