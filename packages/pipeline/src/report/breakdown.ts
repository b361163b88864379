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
  ifRated,
  isTender,
  NOT_SALES,
  PROVIDER_ACCOUNTS,
  REPORT_SUMS,
  sumOfFigure,
  TAX_UNKNOWN,
  UNKNOWN_TENDER,
} from "@countonce/pipeline-core";
import { readAccountsIn } from "./accounts.ts";
import { type Report, type ReportRow, readReportIn } from "./read.ts";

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
  /** In one currency: why `settled` is empty, and why the gift cards' balances are not known. */
  missingRates: { settled?: string; balances?: string };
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

/** The sums that are taken from the report, so that the two always agree. */
type Sums = Record<"beforeTax" | "net" | "paid", BreakdownLine>;

function sumsOf(line: LineOf, { rows }: Report, currencies: string[]): Sums {
  const reported = (figure: (row: ReportRow) => bigint | null): Pick<BreakdownLine, "cents" | "isSum"> => ({
    cents: currencies.map((currency) => {
      const row = rows.find((one) => one.currency === currency);
      return row ? figure(row) : 0n;
    }),
    isSum: true,
  });
  return {
    beforeTax: line(
      "net_before_tax",
      reported((row) => row.net_before_tax_cents),
    ),
    net: { label: REPORT_SUMS.net_cents, ...reported((row) => row.net_cents), entries: {} },
    paid: line(
      "paid",
      reported((row) => row.net_cents + row.not_sales_cents),
    ),
  };
}

/**
 * Converted figures are each rounded by themselves, so lines can miss their sum by cents. At a rate of 1.5, goods of 0.91 and
 * tax of 0.09 are 1.37 and 0.14, but their sum of 1.00 is 1.50. A line of -0.01 before that sum makes them add up.
 */
function withLeftOver(lines: BreakdownLine[]): BreakdownLine[] {
  let sum = 0n;
  return lines.flatMap((line) => {
    const [cents = null] = line.cents;
    if (cents === null) return line;
    const leftOver = line.isSum ? cents - sum : 0n;
    sum = line.isSum ? cents : sum + cents;
    return leftOver === 0n ? line : [{ label: "Rounding in conversion", cents: [leftOver] }, line];
  });
}

function salesOf(line: LineOf, { beforeTax, net, paid }: Sums): BreakdownLine[] {
  const tax = line("tax", beforeTax.cents.includes(null) ? { label: "Tax, where it is known" } : {});
  // The account `gift_card` also has the cards that were spent, which are takings.
  const notSales = NOT_SALES.map((name) => line(name === "gift_card" ? "gift_cards_sold" : name)).filter(
    hasMoney,
  );
  return [
    ...BEFORE_TAX.map((name) => line(name)).filter(hasMoney),
    ...(hasMoney(tax) ? [beforeTax, tax] : []),
    net,
    ...notSales,
    ...(notSales.length > 0 || paid.cents.join() !== net.cents.join() ? [paid] : []),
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

function takingsOf(line: LineOf, debits: Debit[], currencies: string[], { paid }: Sums): BreakdownLine[] {
  const mixed = line("mixed_orders");
  if (!debits.some(isOfNamedTender) && !hasMoney(mixed)) return [];
  return [...tendersOf(line, debits, currencies), ...[mixed].filter(hasMoney), paid];
}

/** Of 100 that buyers paid, 3 went in fees, 80 was paid out, and 17 is left in the tenders. A tender's line has both sides' postings. */
function settledOf(
  line: LineOf,
  ofOrders: Debit[],
  ofProviders: Debit[],
  currencies: string[],
  { paid }: Sums,
): BreakdownLine[] {
  if (ofProviders.length === 0) return [];
  const all = [...ofOrders, ...ofProviders];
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
  return [...[...taken, ...tendersOf(left, all, currencies), line("mixed_orders")].filter(hasMoney), paid];
}

/** `earlier` and `during` are what the days before the period, and its own, added to the balance. Without `earlier` no balance is known. */
function giftCardsOf(
  line: LineOf,
  { earlier, during }: { earlier: Debit[] | undefined; during: Debit[] },
  currencies: string[],
  { from, to }: Days,
): BreakdownLine[] {
  const balance = (label: string, all: Debit[], day: string): BreakdownLine =>
    linesFrom(all, currencies)("gift_card", {
      label,
      ...(!earlier && { cents: currencies.map(() => null) }),
      entries: { account: "gift_card", from: undefined, to: day },
    });
  const lines = [
    balance("Opening balance", earlier ?? [], addDays(from, -1)),
    line("gift_cards_sold", { label: "Sold" }),
    line("gift_cards_spent", { label: "Spent" }),
    { ...balance("Closing balance", [...(earlier ?? []), ...during], to), isSum: true },
  ];
  return lines.some(hasMoney) || !earlier ? lines : [];
}

const isMixed = (debits: Debit[]): boolean =>
  hasMoney(linesFrom(debits, [...new Set(debits.map(({ currency }) => currency))])("mixed_orders"));

/** A converted `rounding` also has what the other accounts left over. Read by itself, it has only what the orders state. */
async function readConverted(read: (more: Partial<AccountsQuery>) => Promise<Debit[]>): Promise<Debit[]> {
  const [all, stated] = [await read({}), await read({ only: ["rounding", `rounding${TAX_UNKNOWN}`] })];
  const isRounding = ({ account }: Debit): boolean => account === "rounding";
  return [...all.filter((debit) => !isRounding(debit)), ...stated.filter(isRounding)];
}

/** Of all the query's days together, whatever its periods and splits. */
export function readBreakdown(db: Database, query: ReportQuery & Days): Promise<Breakdown> {
  const whole = { ...query, by: null, per: [], keepsSpentCardsApart: true, skipsEarlierDays: true };
  return inSnapshot(db, async (tx) => {
    const report = await readReportIn(tx, whole);
    const read = async (more: Partial<AccountsQuery>): Promise<Debit[]> =>
      (await readAccountsIn(tx, { ...whole, of: "orders", ...more }, false)).rows;
    const missingRates: Breakdown["missingRates"] = {};
    const debits = await (query.in ? readConverted(read) : read({}));
    const ofProviders = await ifRated(read({ of: "providers" }), (why) => {
      missingRates.settled = why;
      return [];
    });
    // The balance is rounded as the accounts round it, with the cards that were sold and spent together.
    const readCards = async (days: Partial<AccountsQuery>): Promise<Debit[]> =>
      (await read({ ...days, only: figureNamed("gift_card").accounts, keepsSpentCardsApart: false })).filter(
        ({ account }) => account === "gift_card",
      );
    // The opening balance is read by itself, because an account that did not move in the period has no row there.
    const earlier = await ifRated(readCards({ from: undefined, to: addDays(query.from, -1) }), (why) => {
      missingRates.balances = why;
      return undefined;
    });
    const during = query.in ? await readCards({}) : debits;
    // Under a filter, the accounts miss zero by the mixed orders. Converted ones may miss it by rounding alone, so this reads them unconverted.
    const hasMixed =
      !query.in || (Object.keys(query.where).length > 0 && isMixed(await read({ in: undefined })));

    const found = [...report.rows, ...debits, ...ofProviders, ...(earlier ?? [])];
    const currencies = query.in ? [query.in] : [...new Set(found.map(({ currency }) => currency))].sort();
    const line: LineOf = (account, more) =>
      linesFrom(account === "mixed_orders" && !hasMixed ? [] : debits, currencies, "orders")(account, more);
    const sums = sumsOf(line, report, currencies);
    const table = (lines: BreakdownLine[]): BreakdownLine[] => (query.in ? withLeftOver(lines) : lines);
    return {
      report,
      currencies,
      sales: table(report.rowCount + debits.length > 0 ? salesOf(line, sums) : []),
      takings: table(takingsOf(line, debits, currencies, sums)),
      settled: table(settledOf(line, debits, ofProviders, currencies, sums)),
      giftCards: table(giftCardsOf(line, { earlier, during }, currencies, query)),
      missingRates,
    };
  });
}
