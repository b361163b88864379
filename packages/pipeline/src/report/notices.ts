// What a report says about its own figures, in the same words in the command line, the console, HTTP and a saved file.

import { mergesValues, type UnknownTax } from "@countonce/db/reads";
import { formatMoney } from "@countonce/pipeline-core/display";
import type { Report } from "./read.ts";

export interface ReportNotice {
  title: string;
  message: string;
}

const LIST = new Intl.ListFormat("en");

function ofUnknownTax({ currency, sources, known_tax_cents, ...unknown }: UnknownTax): ReportNotice {
  const amounts = (["sales", "refunds", "adjustments"] as const)
    .filter((name) => unknown[`${name}_cents`] !== 0n)
    .map((name) => `${formatMoney(unknown[`${name}_cents`], currency)} of ${name}`);
  return {
    title: "Some tax is not known",
    message:
      `The tax that is known comes to ${formatMoney(known_tax_cents, currency)}. ` +
      `${sources.length > 1 ? `Sources ${LIST.format(sources)} state` : `Source ${sources[0]} states`} no tax for ` +
      `${LIST.format(amounts) || `orders that come to ${formatMoney(0n, currency)}`}, so the rows that hold them give none.`,
  };
}

const COUNTED_FOR_EACH_VALUE: ReportNotice = {
  title: "An order may be counted more than once",
  message:
    "As of a past moment, an order with several of the chosen values adds one to Orders for each. Its money counts once.",
};

export function noticesOf({ query, unknownTax }: Report): ReportNotice[] {
  return [
    ...unknownTax.map(ofUnknownTax),
    ...(query.asOf !== undefined && mergesValues(query) ? [COUNTED_FOR_EACH_VALUE] : []),
  ];
}
