// From gross sales to all that buyers paid, how they paid it, where it went, and what is owed on gift cards.

import type { Database } from "@countonce/db";
import type { AccountsQuery, ReportQuery } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import {
  addDays,
  BEFORE_TAX,
  type Days,
  type Debit,
  figureNamed,
  isTender,
  NOT_SALES,
  PROVIDER_ACCOUNTS,
  REPORT_SUMS,
  sumOfFigure,
  UNKNOWN_TENDER,
} from "@countonce/pipeline-core";
import { readAccountsIn } from "./accounts.ts";
import { type Report, readReportIn } from "./read.ts";

/** A column that is mapped as the tender by mistake can have a value for each order. */
const TENDERS_SHOWN = 50;

export interface BreakdownLine {
  label: string;
  /** For each currency. Null where it is not known. */
  cents: (bigint | null)[];
  /** It adds up the lines above it. */
  isSum?: boolean;
  /** The filters that give its entries, in place of the report's own. Absent if none do. */
  entries?: { account?: string; of?: "orders"; from?: string | undefined; to?: string };
}

export interface Breakdown {
  /** The report of the same days and filters, with a row for each currency. */
  report: Report;
  currencies: string[];
  sales: BreakdownLine[];
  /** Empty if no tender is known. */
  takings: BreakdownLine[];
  /** What providers kept and paid out, and what that leaves of each tender. Empty if none posted anything. */
  settled: BreakdownLine[];
  /** Empty if none is owed, sold or spent. */
  giftCards: BreakdownLine[];
}

type LineOf = (account: string, more?: Partial<BreakdownLine>) => BreakdownLine;

const hasMoney = ({ cents }: BreakdownLine): boolean => cents.some(Boolean);

/** `of` keeps the providers' entries out of a figure that would have them too. */
function linesFrom(debits: Debit[], currencies: string[], of?: "orders"): LineOf {
  return (account, more) => {
    const figure = figureNamed(account);
    const cents = currencies.map((currency) => sumOfFigure(figure, debits, currency));
    return {
      label: figure.label,
      cents,
      entries: { account, ...(of && figure.of === "all" && { of }) },
      ...more,
    };
  };
}

function salesOf(line: LineOf, { rows }: Report, currencies: string[]): BreakdownLine[] {
  const reported = (key: "net_cents" | "net_before_tax_cents"): (bigint | null)[] =>
    currencies.map(
      (currency) => (rows.find((row) => row.currency === currency) ?? { [key]: 0n })[key] ?? null,
    );
  const beforeTax = line("net_before_tax", { cents: reported("net_before_tax_cents"), isSum: true });
  const tax = line("tax", beforeTax.cents.includes(null) ? { label: "Tax, where it is known" } : {});
  // The account `gift_card` also has the cards that were spent, which are takings.
  const notSales = NOT_SALES.map((name) => line(name === "gift_card" ? "gift_cards_sold" : name)).filter(
    hasMoney,
  );
  return [
    ...BEFORE_TAX.map((name) => line(name)).filter(hasMoney),
    ...(hasMoney(tax) ? [beforeTax, tax] : []),
    { label: REPORT_SUMS.net_cents, cents: reported("net_cents"), isSum: true, entries: {} },
    ...notSales,
    ...(notSales.length > 0 ? [line("paid", { isSum: true })] : []),
  ];
}

const isOfNamedTender = ({ account }: Debit): boolean => isTender(account) && account !== UNKNOWN_TENDER;

/** The largest first. */
function tendersOf(line: LineOf, debits: Debit[], currencies: string[]): BreakdownLine[] {
  const named = debits.filter(isOfNamedTender).sort((a, b) => Number(b.amount_cents - a.amount_cents));
  const shown = new Set([...new Set(named.map(({ account }) => account))].slice(0, TENDERS_SHOWN));
  const rest = named.filter(({ account }) => !shown.has(account));
  const others = currencies.map((currency) =>
    rest.reduce((sum, debit) => (debit.currency === currency ? sum + debit.amount_cents : sum), 0n),
  );
  return [
    ...[...shown].map((account) => line(account)),
    ...[{ label: "Other tenders", cents: others }, line(UNKNOWN_TENDER)].filter(hasMoney),
  ];
}

function takingsOf(line: LineOf, debits: Debit[], currencies: string[]): BreakdownLine[] {
  const mixed = line("mixed_orders");
  if (!debits.some(isOfNamedTender) && !hasMoney(mixed)) return [];
  return [...tendersOf(line, debits, currencies), ...[mixed].filter(hasMoney), line("paid", { isSum: true })];
}

/** Of 100 that buyers paid, 3 went in fees, 80 was paid out, and 17 is left in the tenders. A tender's line has both sides' postings. */
function settledOf(ofOrders: Debit[], ofProviders: Debit[], currencies: string[]): BreakdownLine[] {
  if (ofProviders.length === 0) return [];
  const [line, all] = [linesFrom(ofOrders, currencies), [...ofOrders, ...ofProviders]];
  const withBoth = linesFrom(all, currencies);
  const left: LineOf = (account) => {
    const own = withBoth(account);
    return ofProviders.some((debit) => debit.account === account)
      ? { ...own, label: `${own.label}, not paid out` }
      : own;
  };
  const { payout: _last, ...kept } = PROVIDER_ACCOUNTS;
  const taken = [...Object.keys(kept), "withheld_tax", "payout"].map((name) =>
    linesFrom(ofProviders, currencies)(name),
  );
  return [
    ...[...taken, ...tendersOf(left, all, currencies), line("mixed_orders")].filter(hasMoney),
    line("paid", { isSum: true }),
  ];
}

function giftCardsOf(
  debits: Debit[],
  earlier: Debit[],
  currencies: string[],
  { from, to }: Days,
): BreakdownLine[] {
  const line = linesFrom(debits, currencies);
  const balance = (label: string, all: Debit[], day: string): BreakdownLine =>
    linesFrom(all, currencies)("gift_card", {
      label,
      entries: { account: "gift_card", from: undefined, to: day },
    });
  const lines = [
    balance("Opening balance", earlier, addDays(from, -1)),
    line("gift_cards_sold", { label: "Sold" }),
    line("gift_cards_spent", { label: "Spent" }),
    { ...balance("Closing balance", [...earlier, ...debits], to), isSum: true },
  ];
  return lines.some(hasMoney) ? lines : [];
}

/** Of all the query's days together, whatever its periods and splits. */
export function readBreakdown(db: Database, query: ReportQuery & Days): Promise<Breakdown> {
  const whole = { ...query, by: null, per: [], keepsSpentCardsApart: true, skipsEarlierDays: true };
  return inSnapshot(db, async (tx) => {
    const report = await readReportIn(tx, whole);
    const read = async (more: Partial<AccountsQuery>): Promise<Debit[]> =>
      (await readAccountsIn(tx, { ...whole, of: "orders", ...more }, false)).rows;
    const [debits, ofProviders] = [await read({}), await read({ of: "providers" })];
    // The opening balance is read by itself, because an account that did not move in the period has no row there.
    const only = figureNamed("gift_card").accounts;
    const before = await read({ from: undefined, to: addDays(query.from, -1), only });
    const cards = before.filter(({ account }) => only.includes(account));
    const currencies = [
      ...new Set([...report.rows, ...debits, ...ofProviders, ...cards].map(({ currency }) => currency)),
    ].sort();
    const line = linesFrom(debits, currencies, "orders");
    return {
      report,
      currencies,
      sales: report.rowCount + debits.length > 0 ? salesOf(line, report, currencies) : [],
      takings: takingsOf(line, debits, currencies),
      settled: settledOf(debits, ofProviders, currencies),
      giftCards: giftCardsOf(debits, cards, currencies, query),
    };
  });
}
