import type { RunStatus } from "../runs/summary.ts";
import { DELETED_CHANNEL } from "../webhooks/mark.ts";
import { formatMoney } from "../words/money.ts";
import { isCounted, type Status } from "./event.ts";

/** An order's winning event at one point in history. */
export interface OrderState {
  day: string;
  channel: string;
  status: Status;
  currency: string;
  /** As text, to keep every digit through JSON. */
  amount_cents: string;
}

export interface MovedOrder {
  order_id: string;
  /** Where the new winner was stated. Null if the order has no event left. */
  run_id: number | null;
  line: number | null;
  before: OrderState | null;
  after: OrderState | null;
}

function amountOf(state: OrderState): string {
  return formatMoney(state.amount_cents, state.currency);
}

export function countsOn(day: string, currency: string, state: OrderState | null): state is OrderState {
  return state?.day === day && state.currency === currency && isCounted(state.status);
}

/** By how much an order's move changed one day's total in one currency. */
export function effectOn(day: string, currency: string, { before, after }: MovedOrder): bigint {
  const counted = (state: OrderState | null): bigint =>
    countsOn(day, currency, state) ? BigInt(state.amount_cents) : 0n;
  return counted(after) - counted(before);
}

export function describeMove(
  { before, after, run_id }: MovedOrder,
  run: { run_id: number; status: RunStatus },
): string {
  if (!after) return "Withdrawn: the order has no event left";
  if (!before) return `New order in ${after.channel}`;
  if (after.channel === DELETED_CHANNEL && after.status === "cancelled") return "Deleted at the vendor";
  const changes = [
    before.status !== after.status && `${before.status} → ${after.status}`,
    before.day !== after.day && `moved from ${before.day} to ${after.day}`,
    before.channel !== after.channel && `moved from ${before.channel} to ${after.channel}`,
    amountOf(before) !== amountOf(after) && `${amountOf(before)} → ${amountOf(after)}`,
  ];
  const text = changes.filter(Boolean).join("; ");
  if (run.status === "reloaded") return `Read again: ${text}`;
  return run_id === run.run_id ? text : `Its winning event was withdrawn: ${text}`;
}
