import type Big from "big.js";
import type { Cell } from "../rows/row.ts";
import { remembering } from "../values/remembering.ts";
import { type Adapter, asIdPart, toMinute, type VendorRecord, type Verdict, ZERO } from "./adapter.ts";
import type { Preset } from "./preset.ts";
import { firstOf, required } from "./statement-row.ts";
import { cellsFor, settingsFor, workedOut } from "./worked-out.ts";

/** Abbreviations that have several meanings or none elsewhere, but one in PayPal's files. */
const ZONES = {
  PST: "-08:00",
  CDT: "-05:00",
  BRT: "-03:00",
  MSK: "+03:00",
  ICT: "+07:00",
  MYT: "+08:00",
  PHT: "+08:00",
  SGT: "+08:00",
  KST: "+09:00",
};

export const paypalActivity: Preset = {
  description: "PayPal's activity download or statement",
  format: "table",
  // A monthly or custom statement has the type under `Description`.
  signatures: ["Type", "Description"].map((type) => [
    "Date",
    "Time",
    "TimeZone",
    type,
    "Currency",
    "Gross",
    "Fee",
    "Transaction ID",
  ]),
  statesPayments: true,
  settings: {
    adapter: "paypal-activity-row",
    settles: "paypal",
    on_conflict: "quarantine-row",
    keep: [],
    fields: {
      order_id: "Transaction ID",
      ordered_at: { from: ["Date", "Time"], zone: { from: "TimeZone", map: ZONES } },
      version: workedOut("version"),
      channel: { value: "paypal" },
      status: { value: "completed" },
      currency: "Currency",
      amount: "Gross",
      tax: { from: workedOut("tax"), optional: true },
      reference: workedOut("reference"),
      type: { from: "Type" },
      fee: { sum: ["-Fee"] },
      payout: workedOut("payout"),
      balance: { from: "Balance", optional: true },
    },
    components: settingsFor("discount", "shipping", "tip"),
  },
};

/** By `Type`: our type for a credit, and for a debit. The first that fits decides. */
const TYPES: [RegExp, credit: string, debit: string][] = [
  [/\bfees?\b/, "fee", "fee"],
  [/^tax collected by partner/, "withheld_tax", "withheld_tax"],
  [/chargeback|dispute/, "dispute", "dispute"],
  [/^(?:payment )?reversal$/, "other", "dispute"],
  [/^(?:payment )?refund$/, "other", "refund"],
  [/^reserve (?:hold|release)$/, "reserve", "reserve"],
  [/^(?:general|user initiated|bank) withdrawal|^withdraw funds to|^auto-?sweep$/, "payout", "payout"],
  [/^reversal of (?:ach|general) withdrawal/, "payout", "other"],
  [/^direct credit card payment$/, "sale", "other"],
  [
    /\bcard\b|hold|release|authori[sz]ation|conversion|deposit|funding|cash ?back|bonus|non reference credit|mass pay|payouts?$|postage|correction|adjustment|working capital|buyer credit|rebate|voucher|coupon|interest|instant payment review/,
    "other",
    "other",
  ],
  // A debit of these is the owner's own spending.
  [
    /^(?:general|website|express checkout|mobile|paypal here|subscription|recurring|pre-?approved|(?:ebay|third-party) auction|direct|virtual terminal|donation|invoice|crowdfunding|qr code|shopping cart|web accept|paypal checkout)\b.*payment|^payment (?:received|sent)$/,
    "sale",
    "other",
  ],
];

const NO_MONEY_TYPE =
  /^(?:(?:general |re|void of )?authori[sz]ation|order|(?:invoice|request) (?:sent|received)|.* item)$/;
const NO_MONEY_STATUS = /^(?:denied|cancell?ed|failed|expired|voided)$/;

const meaningOf = remembering((text: string) => {
  const words = text.toLowerCase().replace(/\s+/g, " ");
  const [, credit, debit] = TYPES.find(([pattern]) => pattern.test(words)) ?? [];
  return { credit, debit, isHold: words.includes("hold") };
});

/** A download can be set to leave `Balance Impact` out. */
function isMemo(row: VendorRecord, stated: string): boolean {
  const impact = row.word("Balance Impact");
  if (impact !== "") return impact === "memo";
  return NO_MONEY_TYPE.test(stated.toLowerCase()) || NO_MONEY_STATUS.test(row.word("Status"));
}

/** Only a sale's are read, since a refund's row repeats them. PayPal writes 0.00 for a tax that the shop did not tell it. */
function makeupOf(row: VendorRecord, gross: Big): Record<string, Cell> {
  const tax = row.figure("Sales Tax") ?? row.figure("VAT");
  return cellsFor({
    tax: tax?.gt(0) && tax.lte(gross) ? tax : null,
    shipping: row.figure("Shipping and Handling Amount") ?? row.figure("Postage and Packaging Amount"),
    discount: row.figure("Discount"),
    tip: row.figure("Tip"),
  });
}

/** A marketplace's tax is in its sale's `Gross`, and is taken out by a row that names the sale. It comes back with a refund. */
function taxOfPartner(row: VendorRecord, isDebit: boolean): Verdict {
  const taxOf = row.text("Reference Txn ID");
  return {
    hints: { stage: 0, detail: 0, taxOf },
    doubt:
      isDebit && !taxOf
        ? 'The row does not name the sale whose tax it is. Download the activity with the column "Reference Txn ID".'
        : undefined,
  };
}

/**
 * Several rows can have one `Transaction ID`, as a payment and its hold do, so only a sale is known by that alone. A
 * pending row has the id of its completed one, which replaces it.
 */
export const paypalActivityRow: Adapter = {
  columns: ["Type", workedOut("version"), workedOut("payout"), workedOut("reference")],
  adapt(row) {
    const stated = required(row, "Type", "Description");
    // A memo's balance is not always that of the rows around it.
    if (isMemo(row, stated)) return { skip: true, set: { Balance: "" } };
    const id = row.text("Transaction ID");
    const gross = row.figure("Gross") ?? ZERO;
    const { credit, debit, isHold } = meaningOf(stated);
    const isDebit = gross.lt(ZERO);
    // Only a sale that is taken back has its fee returned.
    const isTakenBack = credit === "sale" && isDebit && row.figure("Fee")?.gt(0);
    const type = isTakenBack ? "refund" : ((isDebit ? debit : credit) ?? (stated || "unnamed"));
    const set: Record<string, Cell> = type === "sale" ? makeupOf(row, gross) : {};
    set.Type = type;
    set.Time = toMinute(row.text("Time"));
    set[workedOut("version")] = row.word("Status") === "pending" ? "0" : "1";
    set[workedOut("reference")] = firstOf(row, "Invoice Number", "Invoice ID");
    // The id has our type, since PayPal's words for one transaction differ between its layouts, and over the years.
    if (type !== "sale" && id !== "")
      set["Transaction ID"] =
        `${id}/${asIdPart(type.toLowerCase())}/${row.text("Currency")}/${gross.toFixed()}`;
    // A withdrawal that comes back cancels the one that it refers to.
    if (type === "payout") set[workedOut("payout")] = (!isDebit && row.text("Reference Txn ID")) || id;
    if (type === "withheld_tax") return { set, ...taxOfPartner(row, isDebit) };
    // One payment can be held more than once.
    return { set, reusesId: isHold };
  },
};
