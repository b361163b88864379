// Xero's template for manual journals. Lines with the same narration and date are one journal.

import { majorUnits } from "../../words/money.ts";
import type { Books } from "../books.ts";
import type { JournalToWrite, JournalWriter } from "./entries.ts";
import { cell, csvText, describeLine, descriptionCell, trackCell } from "./text.ts";

const HEADER =
  "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2";
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const NO_TAX: Record<string, string> = {
  AUD: "BAS Excluded",
  GBP: "No VAT",
  NZD: "No GST",
  SGD: "No Tax",
  ZAR: "No VAT",
};

/** Xero's name for its rate of no tax, in the edition for the country of a currency. */
export const xeroRateOfNoTax = (currency: string): string => NO_TAX[currency] ?? "Tax Exempt";

/** `02 Mar 2026`. With the month's name, no region can take the day for the month. */
const dateOf = (day: string): string =>
  `${day.slice(8)} ${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

function ratesOf({ accounts, tax_rates = {}, currency }: Books): [account: string, rate: string][] {
  const rates = new Map(Object.entries(tax_rates));
  const usual = rates.get("*") ?? xeroRateOfNoTax(currency);
  return Object.values(accounts).map((account) => [account, rates.get(account) ?? usual]);
}

/** A line may reverse an account or a track that the map no longer has. The latest map that had it gives its names. */
function namesInXero({
  earlier_books,
  books,
}: JournalToWrite): Record<"rates" | "categories", Map<unknown, string>> {
  const maps = [...earlier_books, books];
  return {
    rates: new Map(maps.flatMap(ratesOf)),
    categories: new Map(maps.map((map) => [map.track, map.tracking_category ?? map.track ?? ""])),
  };
}

export const xero: JournalWriter = {
  ending: ".csv",
  // Xero takes 300 lines, and does not say whether the header is one of them.
  maxLines: 299,
  write(entries, journal) {
    const { rates, categories } = namesInXero(journal);
    const rows = entries.flatMap(({ narration, day, lines }) =>
      lines.map((line) => [
        narration,
        dateOf(day),
        descriptionCell(describeLine(line)),
        cell(line.account),
        cell(rates.get(line.account) ?? ""),
        majorUnits(line.amount_cents, journal.currency),
        cell(categories.get(line.tracked_by) ?? ""),
        trackCell(line),
        "",
        "",
      ]),
    );
    return csvText([HEADER.split(","), ...rows]);
  },
};
