import { type DimensionFilter, periodAround } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import * as t from "../schema/tables.ts";

export const text = z
  .string()
  .trim()
  .refine((value) => !value.includes("\0"), "cannot hold a NUL");

const NOT_A_DATE = "must be a date such as 2026-03-01";
/** No order is dated before the year 1000, so `0026` is a slip of the hand. */
export const day = z.iso.date(NOT_A_DATE).refine((value) => !value.startsWith("0"), NOT_A_DATE);

export const int = z.int32();
export const runNumber = z
  .string()
  .regex(/^\d{1,9}$/, "must be a run number")
  .transform(Number);
export const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");

export function hexPrefix(digits: number): z.ZodString {
  return z
    .string()
    .trim()
    .toLowerCase()
    .regex(new RegExp(`^[0-9a-f]{${digits},64}$`), `must be ${digits} to 64 hex digits`);
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `must be one of ${values.join(", ")}`);
}

/** A run number, a date or a time. It has become a commit number by the time that a list selects. */
export const moment = z
  .string("must be a run number, a date or a time")
  .trim()
  .max(40, "must be a run number, a date or a time");

export const source = text.optional().describe("only this source");

/** What picks out daily groups, and the orders in them. */
export const groupFilters = {
  from: day.optional().describe("the first day, as YYYY-MM-DD"),
  to: day.optional().describe("the last day, as YYYY-MM-DD"),
  channel: text.toLowerCase().normalize("NFC").optional().describe("only this channel"),
  currency: text.toUpperCase().optional().describe("only this currency"),
};

/** A day, or a month for its first or last. */
function dayOrMonth(end: "from" | "to") {
  return text
    .transform((value) =>
      /^\d{4}-(?:0[1-9]|1[0-2])$/.test(value) ? periodAround(`${value}-01`, "month")[end] : value,
    )
    .pipe(day);
}

const DIMENSION_VALUES = "must be a dimension and its value, such as store=Bondi";

/** What picks out entries, and the report's sums of them. */
export const entryFilters = {
  source: source.describe("only this source (default: all but the sample and check sources)"),
  ...groupFilters,
  from: dayOrMonth("from").optional().describe("the first day or month, as YYYY-MM-DD or YYYY-MM"),
  to: dayOrMonth("to").optional().describe("the last day or month"),
  where: text
    .regex(/^[a-z]\w*=[^&]*(?:&[a-z]\w*=[^&]*)*$/, DIMENSION_VALUES)
    .refine((pairs) => !pairs.includes("%00"), "cannot hold a NUL")
    .transform((pairs): DimensionFilter => {
      const given = new URLSearchParams(pairs);
      return Object.fromEntries(
        [...given.keys()].map((name) => [name, given.getAll(name).map((value) => value.normalize("NFC"))]),
      );
    })
    .optional()
    .describe(
      "only this value of a dimension, in any case, as store=Bondi; repeat it for more values; nothing after the = picks those with none",
    ),
  match_case: flag.optional().describe("`where` tells Bondi from bondi"),
};

/** Joins the conditions that apply. */
export function allOf(conditions: (SQL | false | undefined | null | "" | 0)[]): SQL {
  return conditions.reduce<SQL>(
    (all, condition) => (condition ? sql`${all} and ${condition}` : all),
    sql`true`,
  );
}

export function groupConditions(
  filters: z.output<z.ZodObject<typeof groupFilters>>,
): (SQL | undefined | "")[] {
  const { from, to, channel, currency } = filters;
  return [
    from && sql`day >= ${from}`,
    to && sql`day <= ${to}`,
    channel && sql`channel = ${channel}`,
    currency && sql`currency = ${currency}`,
  ];
}

export function isSource(name: string): SQL {
  return sql`source_id = (select id from ${t.sources} where name = ${name})`;
}

/** With no source named, totals and the orders behind them leave out the sample and check sources. */
export function countsInTotals(name: string | undefined): SQL {
  return name
    ? isSource(name)
    : sql`source_id <> all (array(select id from ${t.sources} where is_sample or role = 'check'))`;
}

/** With no source named, the accounts have the fees and payouts of every source that posts them, a check's too. */
export function postsInAccounts(name: string | undefined): SQL {
  return name
    ? isSource(name)
    : sql`source_id <> all (array(select id from ${t.sources} where is_sample or not posts))`;
}

export function sourceName(): SQL {
  return sql`(select name from ${t.sources} where id = source_id)`;
}
