import type { TotalRow } from "@countonce/pipeline/lists";
import { formatMoney, plural } from "@countonce/pipeline-core/display";

/** One line for each currency, because currencies are never added together. */
export function renderSums(rows: TotalRow[]): string {
  const sums = new Map<string, { orders: number; cents: bigint }>();
  for (const { currency, orders, amount_cents } of rows) {
    const sum = sums.get(currency) ?? { orders: 0, cents: 0n };
    sums.set(currency, { orders: sum.orders + orders, cents: sum.cents + amount_cents });
  }
  const lines = [...sums].map(
    ([code, sum]) => `Total ${code}: ${formatMoney(sum.cents, code)} from ${plural(sum.orders, "order")}\n`,
  );
  return `\n${lines.sort().join("")}`;
}
