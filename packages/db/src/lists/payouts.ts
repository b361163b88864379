import { PAYOUT_STATES, type PayoutState } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Queryable } from "../database.ts";
import { allOf, day, entryFilters, oneOf, postsInAccounts, source, text } from "../filters/filters.ts";
import { PAYOUT_COLUMNS, PAYOUT_STATE } from "../payouts/state.ts";
import { columnList, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

export interface PayoutRow {
  source: string;
  payout: string;
  currency: string;
  day: string;
  amount_cents: bigint;
  fees_cents: bigint;
  banked_on: string | null;
  state: PayoutState;
  /** The last day of its window, while it has no line. */
  expected_by: string | null;
  bank: string | null;
  line: string | null;
  /** All of the line's amount, though other payouts may share it. */
  banked_cents: bigint | null;
  /** The line less its payouts. Where several share a line, the last of them has it. */
  difference_cents: bigint | null;
  finding_id: number | null;
  /** Who tied it or accepted its finding, and why. */
  decided_by: string | null;
  note: string | null;
}

const { from, to, currency } = entryFilters;

const filters = z.object({
  source: source.describe("only this source (default: all but the sample and those with `posts: false`)"),
  from,
  to,
  currency,
  state: oneOf(PAYOUT_STATES)
    .optional()
    .describe(`only those in this state: ${PAYOUT_STATES.join(", ")}`),
  payout: text.optional().describe("only the payout with this id"),
  line: text.optional().describe("only those that the bank line with this id banks"),
});

type Filters = z.output<typeof filters>;

const KEYS = ["day", "sources.name", "payout", "currency"];
const ORDER = columnList(KEYS);
const STORED = sql`${t.storedPayouts} stored join ${t.sources} on sources.id = source_id`;
const PAYOUTS = sql`select ${PAYOUT_COLUMNS} from ${STORED}`;

export const selectPayouts = (isPicked: SQL): SQL => sql`${PAYOUTS} where ${isPicked} order by ${ORDER}`;

const passes = (values: Filters): SQL =>
  allOf([
    postsInAccounts(values.source),
    values.from && sql`day >= ${values.from}`,
    values.to && sql`day <= ${values.to}`,
    values.currency && sql`currency = ${values.currency}`,
    values.state && sql`${PAYOUT_STATE} = ${values.state}`,
    values.payout && sql`payout = ${values.payout}`,
    values.line && sql`line = ${values.line}`,
  ]);

function selectIn(direction: "asc" | "desc"): List<PayoutRow, typeof filters>["select"] {
  const [past, towards] = [sql.raw(direction === "asc" ? ">" : "<"), sql.raw(direction)];
  return (values, after, limit) => {
    const isPicked = allOf([
      passes(values),
      after && sql`day ${past}= ${after[0]} and (${ORDER}) ${past} ${tuple(after)}`,
    ]);
    // The page's days come from their index. Without them, Postgres sorts every payout for one page.
    const days = sql`select day from ${STORED} where ${isPicked} order by day ${towards} limit ${limit}`;
    return sql`${PAYOUTS} where ${isPicked} ${limit === null ? sql`` : sql`and day = any (array(${days}))`}
      order by ${columnList(KEYS, (key) => `${key} ${direction}`)} limit ${limit}`;
  };
}

export const payoutsList: List<PayoutRow, typeof filters> = {
  name: "payouts",
  whenEmpty:
    "There are no payouts. They come from a payment provider's statement, which is loaded as a source.",
  filters,
  columns: [
    { key: "source", label: "Source", kind: "text" },
    { key: "payout", label: "Payout", kind: "text" },
    { key: "day", label: "Day", kind: "text" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "fees_cents", label: "Fees", kind: "money" },
    { key: "banked_on", label: "Banked on", kind: "text" },
    { key: "state", label: "State", kind: "text" },
    { key: "expected_by", label: "Expected by", kind: "text", isRare: true },
    { key: "bank", label: "Bank", kind: "text", detail: true },
    { key: "line", label: "Bank line", kind: "text", detail: true },
    { key: "banked_cents", label: "Bank line's amount", kind: "money", detail: true },
    { key: "difference_cents", label: "Difference", kind: "money", isRare: true },
    { key: "finding_id", label: "Finding", kind: "number", isRare: true },
    { key: "decided_by", label: "Decided by", kind: "text", detail: true },
    { key: "note", label: "Note", kind: "text", detail: true },
  ],
  position: z.tuple([day, text, text, text]),
  positionOf: (row) => [row.day, row.source, row.payout, row.currency],
  select: selectIn("asc"),
};

export const latestPayouts: typeof payoutsList = { ...payoutsList, select: selectIn("desc") };

/** How many pass the other filters, in each state. */
export function readPayoutCounts(
  on: Queryable,
  values: Filters,
): Promise<{ state: PayoutState; count: number }[]> {
  return query(
    on,
    sql`select ${PAYOUT_STATE} as state, count(*)::int from ${t.storedPayouts} stored where ${passes({ ...values, state: undefined })} group by 1`,
  );
}

/** Those that a bank's line banks, whatever their source. */
export function readPayoutsOfLine(on: Queryable, bank: string, line: string): Promise<PayoutRow[]> {
  return query<PayoutRow>(
    on,
    selectPayouts(sql`bank_id = (select id from ${t.sources} where name = ${bank}) and line = ${line}`),
  );
}
