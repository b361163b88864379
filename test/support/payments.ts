// A seeded quarter of a Shopify shop and its provider.

import { addDays } from "@countonce/pipeline-core";
import { randomFrom } from "../faults/random.ts";
import { shopYaml } from "./shop.ts";

export const STATEMENT = "Receipt,Order,When,Total,Type,Currency";

/** A check against `shop`, for files with the columns of STATEMENT. */
export function providerYaml(name: string, settles: string, against: string, settings = "") {
  return shopYaml(`settles: ${settles}\nagainst: { source: shop, ${against} }\n${settings}`, {
    reference: "Order",
    type: "Type",
    currency: { from: "Currency", default: "AUD" },
  }).replace("name: shop", `name: ${name}`);
}

export interface Sale {
  number: number;
  day: string;
  cents: number;
  /** What each gateway took. */
  paid: Record<string, number>;
  /** How many days later the card was charged. */
  lag: number;
  refund?: { day: string; cents: number };
  isCancelled: boolean;
}

const CARD = "shopify_payments";
export const cardOf = ({ paid }: Sale) => paid[CARD] ?? 0;

/** From December to April, so that files of the first quarter start and end in the middle of orders' lives. */
export function trading(seed: string, mostLag: number): Sale[] {
  const { below, oneIn } = randomFrom(seed);
  return Array.from({ length: 135 * 8 }, (_, i) => {
    const [day, cents] = [addDays("2025-12-10", i >> 3), 2000 + 100 * below(60)];
    const ways = [{ cash: cents }, { paypal: cents }, { gift_card: 1500, [CARD]: cents - 1500 }];
    const paid = ways[below(9)] ?? { [CARD]: cents };
    const isCancelled = oneIn(40);
    const back = { day: addDays(day, 3 + below(25)), cents: isCancelled || oneIn(2) ? cents : 400 };
    const refund = isCancelled || oneIn(8) ? back : undefined;
    return {
      number: 1001 + i,
      day,
      cents,
      paid,
      lag: oneIn(4) ? below(mostLag + 1) : 0,
      refund,
      isCancelled,
    };
  });
}

const money = (cents: number) => (cents / 100).toFixed(2);
const noon = (day: string) => `${day}T12:00:00Z`;

function asOf(sale: Sale, through: string) {
  const refund = sale.refund && sale.refund.day <= through ? sale.refund : undefined;
  const status = !refund ? "paid" : refund.cents === sale.cents ? "refunded" : "partially_refunded";
  return { refund, status, cancelled: refund && sale.isCancelled ? noon(refund.day) : null };
}

/** The orders as they stood at the end of a day. Like Shopify's, they name their gateways without amounts. */
export function ordersJson(sales: Sale[], through: string) {
  const orders = sales.map((sale) => {
    const { refund, status, cancelled } = asOf(sale, through);
    const transactions = [{ kind: "refund", status: "success", amount: money(refund?.cents ?? 0) }];
    return {
      id: 450_000_000 + 7 * sale.number,
      name: `#${sale.number}`,
      created_at: noon(sale.day),
      updated_at: noon(refund?.day ?? sale.day),
      cancelled_at: cancelled,
      source_name: "web",
      financial_status: status,
      currency: "AUD",
      total_price: money(sale.cents),
      payment_gateway_names: Object.keys(sale.paid),
      refunds: refund ? [{ created_at: noon(refund.day), transactions }] : [],
    };
  });
  return JSON.stringify({ orders });
}

/** The same as an export, whose refunds have no dates. */
export function ordersCsv(sales: Sale[], through: string) {
  const rows = sales.map((sale) => {
    const { refund, status, cancelled } = asOf(sale, through);
    const paidBy = Object.keys(sale.paid).join(" + ");
    return `#${sale.number},${status},AUD,${money(sale.cents)},${noon(sale.day)},${cancelled ?? ""},${money(refund?.cents ?? 0)},${paidBy},web`;
  });
  return [
    "Name,Financial Status,Currency,Total,Created at,Cancelled at,Refunded Amount,Payment Method,Source",
    ...rows,
  ].join("\n");
}

export interface StatementRow {
  id: string;
  order: string;
  day: string;
  cents: number;
  type?: string;
}

/** Some rows have lost their `#`, some name no order, and some orders are disputed. */
export function statementRows(sales: Sale[]): StatementRow[] {
  return sales.filter(cardOf).flatMap((sale) => {
    const { number, day, lag, refund } = sale;
    const order = number % 5 === 0 ? String(number) : `#${number}`;
    const isUnnamed = number % 7 === 0 && cardOf(sale) === sale.cents;
    const rows: StatementRow[] = [{ id: `c${number}`, order, day: addDays(day, lag), cents: cardOf(sale) }];
    if (refund)
      rows.push({
        id: `r${number}`,
        order: isUnnamed ? "" : order,
        day: refund.day,
        cents: -Math.min(refund.cents, cardOf(sale)),
      });
    else if (number % 97 === 0)
      rows.push({ id: `d${number}`, order, day: addDays(day, 9), cents: -cardOf(sale), type: "dispute" });
    return rows;
  });
}

export function statementFile(rows: StatementRow[]) {
  const lines = rows.map(
    ({ id, order, day, cents, type = "" }) => `${id},${order},${noon(day)},${money(cents)},${type},`,
  );
  return [STATEMENT, ...lines].join("\n");
}
