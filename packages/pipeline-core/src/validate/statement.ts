// Works out what an order's rows say of their provider's statement: their type, fee and payout.

import { isTender, tenderNamed, UNKNOWN_TENDER } from "../entries/accounts.ts";
import type { Components } from "../entries/components.ts";
import { POSTED_TYPES, type PostedType, type StatementRow } from "../entries/statement.ts";
import type { AmountRule } from "../mapping/amount-rule.ts";
import type { StatementRules } from "../mapping/statement-rules.ts";
import { jsonEscaped, jsonString } from "../payload/canonical.ts";
import { dayOf } from "../values/instant.ts";
import { majorUnits } from "../words/money.ts";
import { isPastLimit } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import type { Stated } from "./optional-fields.ts";
import { agreed, type Order, sumOf, Unfit } from "./stated-order.ts";

export type Typed = Pick<StatementRow, "type" | "unknown_type">;

/** Null for a sale or a refund. A type that is not known must never count as a sale, and nor must a refund above zero. */
export function typeOf({ rows, gross }: Order): Typed | null {
  const word = agreed(rows, (row) => row.statement?.type, "type");
  if (word === "" || word === "sale") return null;
  const type = word.toLowerCase().replaceAll(" ", "_");
  if (type === "sale" || (type === "refund" && gross <= 0n)) return null;
  return Object.hasOwn(POSTED_TYPES, type)
    ? { type: type as PostedType }
    : { type: "other", unknown_type: word };
}

/**
 * The version by which a row in a payout replaces the same one from an export in which it was pending. Undefined if it needs
 * none. With an adapter's hints it is the stage, the payout's day and the detail: 3, 2026-04-02 and 1 give 320260402001.
 */
export function payoutVersion(rows: Stated[] | null, { mapping }: ValidationContext): string | undefined {
  if (!rows || !mapping.optional?.statement?.ranksByPayout) return undefined;
  const { hints, payoutDay } = rows[0]?.statement ?? {};
  if (!hints)
    return rows.some(({ statement }) => statement?.payout || statement?.payoutDay) ? "1" : undefined;
  const day = Number(payoutDay?.replaceAll("-", "")) || 0;
  return String(hints.stage * 1e11 + day * 1e3 + hints.detail);
}

/** What the provider kept, or undefined if that is nothing. */
function keptOf(order: Order, key: "fee" | "withheldTax", rule: AmountRule | null): string | undefined {
  const cents = sumOf(order, (row) => row.statement?.[key], rule);
  if (!rule || !cents) return undefined;
  if (!isPastLimit(String(cents))) return String(cents);
  const message = `${rule.field} ${majorUnits(cents, order.currency)} is more than 10^13 minor units.`;
  throw new Unfit("invalid_fee", rule.field, message);
}

/**
 * A `StatementRow` as canonical JSON. `order.gross` is what the row adds to the provider's balance, unless it states its
 * tenders: of a sale of 110 with 60 by card, the card's provider gets 60. `netCents` is the event's own amount.
 */
export function statementOf(
  order: Order,
  rules: StatementRules,
  { type, unknown_type }: Typed,
  components: Components<bigint>,
  netCents: bigint,
): string {
  const tenders = Object.keys(components).filter(isTender);
  const { tender: hinted, chargedIn, taxOf } = order.rows[0]?.statement?.hints ?? {};
  const tender =
    (hinted ? tenderNamed(hinted) : rules.settles) ?? (tenders.length === 1 ? tenders[0] : undefined);
  const settled = tender && !type && tenders.length > 0 ? (components[tender] ?? 0n) : order.gross;
  const statedDay = agreed(order.rows, (row) => row.statement?.payoutDay, "payout_at");
  const day =
    statedDay || (type === "payout" && order.orderedAt ? dayOf(order.orderedAt, order.context.dayZone) : "");
  // Where payouts are known by their day, a payout's own row is too, so that it meets the rows that are in it.
  const dayAsId = rules.payout || !rules.payoutAt ? statedDay : day;
  const fee = keptOf(order, "fee", rules.fee);
  const payout = agreed(order.rows, (row) => row.statement?.payout, "payout") || dayAsId;
  const withheld = keptOf(order, "withheldTax", rules.withheldTax);
  return (
    `{${chargedIn ? `"charged_in":${jsonString(chargedIn)},` : ""}` +
    (fee ? `"fee_cents":"${fee}",` : "") +
    (payout && `"payout":"${jsonEscaped(payout)}",`) +
    (day && `"payout_day":"${day}",`) +
    (settled === netCents ? "" : `"settled_cents":"${settled}",`) +
    (taxOf !== undefined && type === "withheld_tax" ? `"tax_of":${jsonString(taxOf)},` : "") +
    `"tender":"${jsonEscaped(tender ?? UNKNOWN_TENDER)}"` +
    (type ? `,"type":"${type}"` : "") +
    (unknown_type ? `,"unknown_type":${jsonString(unknown_type)}` : "") +
    (withheld ? `,"withheld_cents":"${withheld}"}` : "}")
  );
}
