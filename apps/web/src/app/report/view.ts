// What the Report page shows, from its address.

import type { Database } from "@countonce/db";
import {
  type ReportChoices,
  type ReportQuery,
  readDimensionNames,
  readReportChoices,
  readSources,
  type Source,
} from "@countonce/db/reads";
import { blame, WrongFilters } from "@countonce/pipeline/lists";
import { parseReportQuery } from "@countonce/pipeline/report";
import { addMonths, type Days, dayZoneOf, periodAround, SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { OF_DIMENSION, type Query } from "../../data/parameters.ts";
import { readTotalsSource } from "../../data/totals-source.ts";
import { ENTRIES, href, type Parameters } from "../../links.ts";

/** The value of `per` for a report that is not split. */
export const NO_SPLIT = "-";

export interface ReportView {
  report: ReportQuery & Days;
  ofSample: boolean;
  dimensions: string[];
  choices: ReportChoices;
  /** In the zone that is furthest behind, so that a period before it has ended for every source. */
  today: string;
}

export function todayFor(sources: Source[]): string {
  const days = sources.map(({ settings }) => dayZoneOf(settings.reading).dateAt(Date.now()));
  return days.sort()[0] ?? new Date().toISOString().slice(0, 10);
}

/** Last month; or the latest that has anything, if that is earlier. */
function usualDays(today: string, { last_day }: ReportChoices): Days {
  return periodAround([addMonths(today, -1), last_day ?? today].sort()[0] as string, "month");
}

/** The form's fields as the report's filters. */
function valuesOf(query: Query): Query {
  const where = Object.entries(query).flatMap(([name, value = ""]) =>
    name.startsWith(OF_DIMENSION) ? [[name.slice(OF_DIMENSION.length), value]] : [],
  );
  const { from, to, by, channel, currency, year_starts } = query;
  return {
    from,
    to,
    by,
    channel,
    currency,
    in: query.in,
    year_starts,
    per: [query.per ?? "channel", query.then].filter((name) => name && name !== NO_SPLIT).join(),
    where: [query.where, new URLSearchParams(where).toString()].filter(Boolean).join("&"),
  };
}

export async function readView(db: Database, query: Query): Promise<ReportView> {
  const [sources, sample] = await Promise.all([readSources(db), readTotalsSource(db, query, SAMPLE_SHOPS)]);
  const source = query.source ?? sources.find(({ name }) => name === sample)?.name;
  const parse = (given: Query): Promise<ReportQuery> => parseReportQuery(db, { ...valuesOf(given), source });
  const asked = await parse(query).catch(async (error: unknown) => {
    if (!(error instanceof WrongFilters && (error.mistakes.per || error.mistakes.where))) throw error;
    // Several fields make up each of those. Each is tried alone, so that the one at fault is marked.
    for (const [name, value] of Object.entries(query)) await parse({ [name]: value }).catch(blame(name));
    throw error;
  });
  const [dimensions, choices] = await Promise.all([
    readDimensionNames(db, source),
    readReportChoices(db, source),
  ]);
  const own = sources.filter(({ name, is_sample, settings }) =>
    source ? name === source : !is_sample && settings.reading.time_zone,
  );
  const today = todayFor(own);
  const edge = asked.from ?? asked.to;
  const usual = edge ? periodAround(edge, "month") : usualDays(today, choices);
  return {
    report: {
      ...asked,
      per: asked.per.slice(0, 2),
      by: query.by ? asked.by : null,
      from: asked.from ?? usual.from,
      to: asked.to ?? usual.to,
    },
    ofSample: own.some(({ is_sample }) => is_sample),
    dimensions,
    choices,
    today,
  };
}

/** As the report's export and the list of entries take them. */
export function filtersOf(report: ReportQuery): Query {
  const { source, from, to, channel, currency, where } = report;
  const pairs = Object.entries(where).flatMap(([name, values]) => values.map((value) => [name, value]));
  return {
    source,
    from,
    to,
    channel,
    currency,
    in: report.in,
    where: new URLSearchParams(pairs).toString() || undefined,
  };
}

/** The entries behind a row, whose keys are the values of the first names in `per`. */
export function entriesHref(
  report: ReportQuery,
  row: Days & { currency: string; keys: (string | null)[] },
  more?: Parameters,
): string {
  const {
    channel = report.channel,
    source = report.source,
    ...values
  } = Object.fromEntries(row.keys.map((key, i) => [report.per[i], key ?? ""]));
  const { from, to } = row;
  // A converted row holds orders of every currency that the report's own filter lets through.
  const currency = report.in ? report.currency : row.currency;
  const own = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, [String(value)]]));
  return href(ENTRIES, {
    ...filtersOf({ ...report, from, to, currency, channel, source, where: { ...report.where, ...own } }),
    // Bondi and bondi are two rows, and each leads to its own entries.
    match_case: Object.keys(own).length > 0,
    ...more,
  });
}
