import type { DayChange, MovedOrder, OrderState } from "@countonce/db/reads";
import { formatMoney, isCounted } from "@countonce/pipeline-core/display";

function amountOf(state: OrderState): string {
  return formatMoney(state.amount_cents, state.currency);
}

/** By how much an order's move changed one day's total in one currency. */
export function effectOn(day: string, currency: string, { before, after }: MovedOrder): bigint {
  const counted = (state: OrderState | null): bigint =>
    state?.day === day && state.currency === currency && isCounted(state.status)
      ? BigInt(state.amount_cents)
      : 0n;
  return counted(after) - counted(before);
}

export function describeMove(
  { before, after, run_id }: MovedOrder,
  run: Pick<DayChange, "run_id" | "status">,
): string {
  if (!after) return "Withdrawn: the order has no event left";
  if (!before) return `New order in ${after.channel}`;
  const changes = [
    before.status !== after.status && `${before.status} → ${after.status}`,
    before.day !== after.day && `moved from ${before.day} to ${after.day}`,
    before.channel !== after.channel && `moved from ${before.channel} to ${after.channel}`,
    amountOf(before) !== amountOf(after) && `${amountOf(before)} → ${amountOf(after)}`,
  ];
  const cause =
    run.status === "reloaded"
      ? "Read again: "
      : run_id === run.run_id
        ? ""
        : "Its winning event was withdrawn: ";
  return cause + changes.filter(Boolean).join("; ");
}
