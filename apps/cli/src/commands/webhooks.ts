import { readCrossedOrders, readRefusals } from "@countonce/db/reads";
import type { Column } from "@countonce/pipeline/lists";
import {
  type CrossedOrderDecision,
  decideCrossedOrder,
  dismissRefusals,
  type RefusalsDismissed,
} from "@countonce/pipeline/operations";
import { adviceOnRefusals, CROSSED_ORDERS, describeRefusals } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice } from "../output/terminal.ts";

interface Listed {
  source: string;
  kind: "refused" | "unverified" | "crossed";
  count: number;
  order_id: string | null;
  last_at: string;
  detail: string;
}

const COLUMNS: Column<Listed>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "kind", label: "Kind", kind: "text" },
  { key: "count", label: "Count", kind: "count" },
  { key: "order_id", label: "Order", kind: "text" },
  { key: "last_at", label: "Last", kind: "time" },
  { key: "detail", label: "Detail", kind: "text" },
];

export const list = connected(async (db, format: Format) => {
  const [refusals, crossed] = await Promise.all([readRefusals(db), readCrossedOrders(db)]);
  const rows = [
    ...refusals.map(
      ({ source, is_genuine, deliveries, last_at, detail }): Listed => ({
        source,
        kind: is_genuine ? "refused" : "unverified",
        count: deliveries,
        order_id: null,
        last_at,
        detail,
      }),
    ),
    ...crossed.map(
      ({ source, order_id, received_at, stands_as }): Listed => ({
        source,
        kind: "crossed",
        count: 1,
        order_id,
        last_at: received_at,
        detail: `The totals have it as ${stands_as}.`,
      }),
    ),
  ];
  await printRows(format, COLUMNS, [rows]);
  if (rows.length === 0) notice("No webhook leaves the totals in doubt.");
  for (const is_genuine of new Set(refusals.map((some) => some.is_genuine)))
    notice(
      `${is_genuine ? "Refused" : "Unverified"}: ${adviceOnRefusals({ is_genuine })} See: countonce webhooks dismiss --help`,
    );
  if (crossed.length > 0) notice(`Crossed: ${CROSSED_ORDERS} See: countonce webhooks decide --help`);
});

type Options = ConfirmFlags & { note: string };

export const dismiss = connected(async (db, source: string, { note, yes, format }: Options) => {
  const { refusals } = await confirm<RefusalsDismissed>({
    yes,
    operate: (options) => dismissRefusals(db, source, { ...options, actor: ACTOR, note }),
    describe: ({ refusals }) =>
      refusals.map((some) => `${describeRefusals(some)}. The last: ${some.detail}`).join("\n"),
    question: "Dismiss them?",
    isEmpty: ({ refusals }) => refusals.length === 0,
  });
  const dismissed = refusals.reduce((sum, { deliveries }) => sum + deliveries, 0);
  const words =
    dismissed > 0
      ? `Dismissed ${refusals.map(describeRefusals).join(" and ")}.`
      : "There is no refusal to dismiss.";
  await printResult(format, { source, dismissed }, `${words}\n`);
});

export const decide = connected(async (db, decision: CrossedOrderDecision, note: string) => {
  const { was } = await decideCrossedOrder(db, decision, note, ACTOR);
  const { order, as } = decision;
  notice(
    was === as
      ? `Order ${order} stays ${as}.`
      : `Order ${order} leaves the totals with the next load of webhooks.`,
  );
});
