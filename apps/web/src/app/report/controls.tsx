import { readDimensionValues, readRatedCurrencies } from "@countonce/db/reads";
import {
  addMonths,
  BUILT_IN_SPLITS,
  daysBeside,
  labelOfChannel,
  labelOfSplit,
  PERIOD_KINDS,
  periodAround,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { type Field, Filters, sourceField } from "../../components/filters.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { database } from "../../data/database.ts";
import { OF_DIMENSION, type Query } from "../../data/parameters.ts";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { NO_SPLIT, type ReportView } from "./view.ts";

/** A dimension with more values than this is typed in. */
const VALUES_LISTED = 500;

const MONTHS = Array.from({ length: 11 }, (_, i) => ({
  value: String(i + 2),
  label: new Date(Date.UTC(2000, i + 1)).toLocaleString("en", { month: "long", timeZone: "UTC" }),
}));

type Props = { path: string; view: ReportView; query: Query };

export function PeriodTabs({ path, view: { report, today }, query }: Props): ReactNode {
  const periods = {
    "‹ earlier": daysBeside(report, -1),
    "last month": periodAround(addMonths(today, -1), "month"),
    "this month": periodAround(today, "month"),
    "last quarter": periodAround(addMonths(today, -3), "quarter", report.yearStarts),
    "this quarter": periodAround(today, "quarter", report.yearStarts),
    "this year": periodAround(today, "year", report.yearStarts),
    "later ›": daysBeside(report, 1),
  };
  const tabs = Object.entries(periods).map(([label, days]) => ({
    label,
    href: href(path, { ...query, ...days }),
    current: days.from === report.from && days.to === report.to,
  }));
  return <Tabs label="Periods" tabs={tabs} />;
}

export async function ReportFilters({ path, view, query }: Props): Promise<ReactNode> {
  const { report, dimensions, choices } = view;
  const select = (
    name: string,
    label: string,
    unset: string,
    options: Extract<Field, { type: "select" }>["options"],
  ): Field => ({ type: "select", name, label, unset, options });
  const splits = [...BUILT_IN_SPLITS, ...dimensions].map((value) => ({ value, label: labelOfSplit(value) }));
  const ofDimensions = await Promise.all(
    dimensions.map(async (dimension): Promise<Field> => {
      const values = await readDimensionValues(database(), report.source, dimension, report, VALUES_LISTED);
      const [name, label] = [OF_DIMENSION + dimension, labelOfSplit(dimension)];
      return values ? select(name, label, "All", values) : { type: "text", name, label };
    }),
  );
  const targets = [...new Set([...choices.currencies, ...(await readRatedCurrencies(database(), report))])];
  const ofRows: Field[] = [
    select(
      "by",
      "Rows",
      "Whole period",
      PERIOD_KINDS.map((value) => ({ value, label: `Each ${value}` })),
    ),
    select("per", "Split by", "Channel", [...splits.slice(1), { value: NO_SPLIT, label: "Nothing" }]),
    select("then", "Then by", "Nothing", splits),
  ];
  const fields: Field[] = [
    { name: "from", label: "From", type: "date" },
    { name: "to", label: "To", type: "date" },
    // The breakdown has no rows to choose, and keeps the report's for the way back.
    ...(path === SECTIONS.report.path ? ofRows : ofRows.map(({ name }): Field => ({ name, type: "hidden" }))),
    select("year_starts", "Year starts", "January", MONTHS),
    await sourceField("All sales"),
    select(
      "channel",
      "Channel",
      "All",
      choices.channels.map((value) => ({ value, label: labelOfChannel(value) })),
    ),
    ...(choices.currencies.length > 1 || query.currency
      ? [select("currency", "Currency", "All", choices.currencies)]
      : []),
    ...ofDimensions,
    ...(targets.length > 1 || query.in ? [select("in", "Show in", "Own currencies", targets)] : []),
  ];
  const shape = { where: true, ...Object.fromEntries(fields.map(({ name }) => [name, true])) };
  const shown = {
    ...query,
    from: report.from,
    to: report.to,
    source: report.source,
    in: report.in,
    per: query.per === "channel" ? undefined : query.per,
  };
  return <Filters path={path} query={shown} list={{ filters: { shape } }} fields={fields} />;
}
