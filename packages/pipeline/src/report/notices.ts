// What a report says about its own figures, in the same words in the command line, the console, HTTP and a saved file.

import type { Estimates, UnknownTax } from "@countonce/db/reads";
import { formatList, formatMoney } from "@countonce/pipeline-core/display";
import type { Report } from "./read.ts";

export interface ReportNotice {
  title: string;
  message: string;
  /** Whoever shows it adds where its reader finds the rates. */
  leadsToRates?: true;
}

/** A converted row adds up several currencies, so the known tax of one of them is only a part of its own. */
function ofUnknownTax(
  { currency, sources, known_tax_cents, ...unknown }: UnknownTax,
  isConverted: boolean,
): ReportNotice {
  const known = isConverted
    ? "The accounts have the tax that is known."
    : `The tax that is known comes to ${formatMoney(known_tax_cents, currency)}.`;
  const amounts = (["sales", "refunds", "adjustments"] as const)
    .filter((name) => unknown[`${name}_cents`] !== 0n)
    .map((name) => `${formatMoney(unknown[`${name}_cents`], currency)} of ${name}`);
  return {
    title: "Some tax is not known",
    message:
      `${known} ${sources.length > 1 ? `Sources ${formatList(sources)} state` : `Source ${sources[0]} states`} no tax for ` +
      `${formatList(amounts) || `orders that come to ${formatMoney(0n, currency)}`}, so the rows that hold them give none.`,
  };
}

function ofEstimates({ currency, sources, ...estimated }: Estimates, isFiltered: boolean): ReportNotice[] {
  const { undated_cents, shared_tax_cents, added_cents } = estimated;
  const money = (cents: bigint): string => formatMoney(cents, currency);
  const sentences = [
    undated_cents !== 0n &&
      `No file gives the day of ${money(undated_cents)} of refunds. Each is on the day of the update that first showed it, or else on the day of its sale.`,
    shared_tax_cents !== 0n &&
      `No file gives the tax within ${money(shared_tax_cents)} of refunds. Each takes its share of its order's tax.`,
    added_cents !== 0n &&
      `No file gives the day on which ${money(added_cents)} was added to earlier orders. It is on the day of the export that first showed it.`,
  ].filter(Boolean);
  const named = `${sources.length > 1 ? "Sources" : "Source"} ${formatList(sources)}`;
  const message = `${named}${isFiltered ? ", whatever the dimensions" : ""}: ${sentences.join(" ")}`;
  return sentences.length > 0 ? [{ title: "Some figures are estimated", message }] : [];
}

function ofConversion(converted: string[], into: string): ReportNotice {
  return {
    title: `Converted to ${into}`,
    message: `Amounts in ${formatList(converted)} are converted to ${into}, each at its own day's rate.`,
    leadsToRates: true,
  };
}

export function noticesOf({ query, converted, unknownTax, estimates }: Report<unknown>): ReportNotice[] {
  return [
    ...(query.in && converted.length > 0 ? [ofConversion(converted, query.in)] : []),
    ...unknownTax.map((some) => ofUnknownTax(some, converted.length > 0)),
    ...estimates.flatMap((some) => ofEstimates(some, Object.keys(query.where).length > 0)),
  ];
}
