import {
  type AccountFigure,
  addDays,
  type DimensionFilter,
  daysBetween,
  ENTRY_KINDS,
  FIGURE_NAMES,
  figureNamed,
  type Group,
  isFigureName,
  laterDay,
  NO_LAST_DAY,
  TAX_UNKNOWN,
  UNKNOWN_TENDER,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import {
  allOf,
  countsInTotals,
  day,
  entryFilters,
  groupConditions,
  int,
  isSource,
  oneOf,
  postsInAccounts,
  runNumber,
  sourceName,
  text,
} from "../filters/filters.ts";
import { DEBITS_OF_POSTING, POSTINGS_OF_ENTRY } from "../money/accounts.ts";
import { isTender } from "../money/components.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { valueIn } from "../money/sums.ts";
import { textArray } from "../query.ts";
import { mayMatch } from "../reports/reported-sums.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

const KINDS = [...ENTRY_KINDS, "adjustment", "provider", "payout"] as const;

export interface EntryRow extends Group {
  source: string;
  source_id: number;
  order_id: string;
  kind: (typeof KINDS)[number];
  /** As the report counts it, so without what is not sales. */
  amount_cents: bigint;
  tax_cents: bigint | null;
  not_sales_cents: bigint;
  /** Its debit to the account that was asked for, or null if none was. */
  posted_cents: bigint | null;
  /** As `category: Food, store: Bondi`. */
  dimensions: string;
  corrects_day: string | null;
  run_id: number | null;
  id: number;
  /** What an adjustment does to its closed day, as `refund added` or `sale changed`. */
  correction: string | null;
  /** Its `order_id` is that of a payout with no row of its own. */
  is_payout: boolean;
}

const filters = z.object({
  ...entryFilters,
  kind: oneOf(KINDS)
    .optional()
    .describe("only sales, refunds or adjustments; with an account, also a provider's rows or payouts"),
  account: text
    .refine(isFigureName, `must be tender:NAME, or one of ${FIGURE_NAMES.join(", ")}`)
    .optional()
    .describe(
      "only what was posted to this account, such as tip or tender:cash, or to the accounts of a figure, such as not_sales",
    ),
  of: oneOf(["orders", "providers"])
    .optional()
    .describe("with an account: only what orders posted to it, or what fees and payouts did"),
  order: text.optional().describe("only this order id"),
  run: runNumber.optional().describe("only the adjustments that this run made"),
});

const ORDER = sql`day, channel, order_id, source_id, kind, id, currency`;

/** A fee or a payout adds nothing to any figure of the report. */
const inReport = (cents: SQL): SQL => sql`case when is_of_provider then 0 else ${cents} end`;

const hasValues = (where: DimensionFilter = {}): SQL =>
  allOf(
    Object.entries(where).map(
      ([name, values]) => sql`coalesce(${valueIn(name)}, '') = any (${textArray(values)})`,
    ),
  );

/** The figures of the parts that have these values. An entry that has no such part is left out, unless it is wanted for an account. */
function shareWith(where: DimensionFilter, account: AccountFigure | undefined): SQL {
  return sql`lateral (
    select coalesce(sum(amount_cents), 0)::bigint as amount_cents, case when entry.tax_cents is not null then coalesce(sum(tax_cents), 0)::bigint end as tax_cents,
      coalesce(sum(not_sales_cents), 0)::bigint as not_sales_cents
    from ${PARTS_OF_ENTRY} where ${hasValues(where)} ${account ? sql`` : sql`having count(*) > 0`}) share`;
}

/** An entry's debit to the accounts of a figure. */
function debitTo({ accounts, hasAllTenders }: AccountFigure, where: DimensionFilter | undefined): SQL {
  return sql`lateral (
    select sum(debit.amount_cents)::bigint as posted_cents from ${POSTINGS_OF_ENTRY} cross join ${DEBITS_OF_POSTING}
    where (debit.account = any (${textArray(accounts)}) ${hasAllTenders ? sql`or ${isTender("debit.account")}` : sql``}) and ${hasValues(where)}
    having sum(debit.amount_cents) <> 0) posted`;
}

/** Rules out most entries that lack an account, without working out their postings. */
function mayPostTo(account: string): SQL {
  if (account === UNKNOWN_TENDER)
    return sql`entry.amount_cents <> (select coalesce(sum(value::bigint), 0) from jsonb_each_text(components) where ${isTender("key")})`;
  if (!/^(?:goods|returns)/.test(account))
    return sql`components ? ${account} or strpos(entry.parts, ${`"${account}":`}) > 0`;
  return sql`is_refund = ${account.startsWith("returns")} and (entry.tax_cents is null) = ${account.endsWith(TAX_UNKNOWN)}`;
}

function mayAddTo({ accounts, hasAllTenders }: AccountFigure): SQL | undefined {
  return hasAllTenders ? undefined : sql`(${sql.join(accounts.map(mayPostTo), sql` or `)})`;
}

/** A page is looked for in its first day, then in the 7 days after that, then in 56 more, and only then in the rest. */
const STEP_DAYS = [1, 7, 56];

/** What the report adds up. With `where`, each has only the parts that fit. */
export const entriesList: List<EntryRow, typeof filters> = {
  name: "entries",
  sumsSources: true,
  skipsCompiling: true,
  whenEmpty: "No sales are in the books.",
  filters,
  columns: [
    { key: "day", label: "Day", kind: "text" },
    { key: "kind", label: "Kind", kind: "text" },
    { key: "source", label: "Source", kind: "text" },
    { key: "order_id", label: "Order", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "dimensions", label: "Dimensions", kind: "text" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "tax_cents", label: "Tax", kind: "money" },
    { key: "corrects_day", label: "Corrects", kind: "text" },
    { key: "run_id", label: "By run", kind: "number" },
    { key: "not_sales_cents", label: "Not sales", kind: "money", isRare: true },
    { key: "posted_cents", label: "Posted", kind: "money", isRare: true },
  ],
  position: z.tuple([day, text, text, int, oneOf(KINDS), int, text]),
  positionOf: (row) => [row.day, row.channel, row.order_id, row.source_id, row.kind, row.id, row.currency],
  // No index knows the accounts or the dimensions. Asked for a year, Postgres would read all of a source that lacks them.
  steps(values, after) {
    let from = after ? String(after[0]) : values.from;
    if (!from || values.order || !(values.account || values.where)) return [values];
    from = laterDay(from, values.from ?? from);
    const steps: (typeof values)[] = [];
    for (const days of STEP_DAYS) {
      if (daysBetween(from, values.to ?? NO_LAST_DAY) < days) break;
      steps.push({ ...values, from, to: addDays(from, days - 1) });
      from = addDays(from, days);
    }
    return [...steps, { ...values, from }];
  },
  select(values, after, limit) {
    const { where } = values;
    const account = values.account ? figureNamed(values.account) : undefined;
    const figures = sql.raw(where ? "share" : "entry");
    const pick = (entries: SQL): SQL => sql`
      select source_id, order_id, kind, day, channel, currency, entry.dimensions, ${inReport(sql`${figures}.amount_cents - ${figures}.not_sales_cents`)} as amount_cents,
        ${figures}.tax_cents, corrects_day, run_id, id, times, is_refund, is_of_provider, ${inReport(sql`${figures}.not_sales_cents`)} as not_sales_cents, ${account ? sql`posted_cents` : sql`null::bigint as posted_cents`}
      from ${entries} entry ${where ? sql`cross join ${shareWith(where, account)}` : sql``} ${account ? sql`cross join ${debitTo(account, where)}` : sql``}
      where ${allOf([
        // Without the `coalesce`, the planner expects no row of a partition to pass, and so reads and sorts them all.
        values.source
          ? isSource(values.source)
          : sql`coalesce(case when is_of_provider then ${postsInAccounts(undefined)} else ${countsInTotals(undefined)} end, false)`,
        ...groupConditions(values),
        where && mayMatch(sql`coalesce(parts, entry.dimensions)`, where),
        // An adjustment that only moves money between accounts is no part of the report.
        account
          ? mayAddTo(account)
          : sql`(times, entry.amount_cents, coalesce(entry.tax_cents, 0), entry.not_sales_cents) <> (0, 0, 0, 0)`,
        values.kind && sql`kind = ${values.kind}`,
        // This lets the planner drop the other sets unread.
        values.kind === "adjustment" && sql`corrects_day is not null`,
        values.order && sql`order_id = ${values.order}`,
        values.run !== undefined && sql`run_id = ${values.run}`,
        after && sql`day >= ${after[0]} and (${ORDER}) > ${tuple(after)}`,
      ])}
      order by ${ORDER} limit ${limit}`;
    return sql`
    select ${sourceName()} as source, source_id, order_id, kind, day, channel, currency, amount_cents, tax_cents, corrects_day, run_id, id, not_sales_cents, posted_cents,
      case when kind = 'adjustment' then case when is_of_provider then 'fee or payout' when is_refund then 'refund' else 'sale' end
        || case when times > 0 then ' added' when times < 0 then ' removed' else ' changed' end end as correction,
      coalesce((select late.kind from ${t.lateEntries} late where late.id = page.id), kind) = 'payout' as is_payout,
      coalesce((select string_agg(key || ': ' || value, ', ') from json_each_text(dimensions::json) where value <> ''), '') as dimensions
    from (select * from ${reportedEntries(pick, account && (values.of ?? account.of), values)} picked order by ${ORDER} limit ${limit}) page order by ${ORDER}`;
  },
};
