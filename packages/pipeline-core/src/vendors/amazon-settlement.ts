import type Big from "big.js";
import type { Cell } from "../rows/row.ts";
import {
  type Adapter,
  asIdPart,
  numberCell,
  sumOf,
  toMinute,
  type VendorRecord,
  type Verdict,
  ZERO,
} from "./adapter.ts";
import { type Charge, chargesOf, partOf, typeOf } from "./amazon-charges.ts";
import type { Preset } from "./preset.ts";
import { firstOf } from "./statement-row.ts";
import { cellsFor, settingsFor, workedOut } from "./worked-out.ts";

const SHARED_COLUMNS = ["settlement-id", "deposit-date", "total-amount", "currency", "transaction-type"];
const CELLS = ["entry", "time", "channel", "order", "type", "amount", "fee", "withheld", "paid_at"] as const;

type Cells = Partial<Record<(typeof CELLS)[number], Cell>>;

export const amazonSettlement: Preset = {
  description: "Amazon's settlement report",
  format: "table",
  signatures: [
    [...SHARED_COLUMNS, "amount-type", "amount"],
    [...SHARED_COLUMNS, "price-type", "price-amount"],
  ],
  statesPayments: true,
  settings: {
    adapter: "amazon-settlement-row",
    settles: "amazon",
    carries_forward: true,
    total_row: "payout",
    lines: "sum",
    keep: [],
    fields: {
      order_id: [workedOut("entry"), "settlement-id"],
      ordered_at: { from: workedOut("time"), format: "utc" },
      channel: { from: workedOut("channel"), default: "amazon" },
      status: { value: "completed" },
      currency: "currency",
      amount: workedOut("amount"),
      tax: { from: workedOut("tax"), optional: true },
      reference: workedOut("order"),
      type: { from: workedOut("type") },
      fee: workedOut("fee"),
      withheld_tax: workedOut("withheld"),
      payout: "settlement-id",
      payout_at: { from: workedOut("paid_at"), format: "utc" },
    },
    components: settingsFor("discount", "shipping", "marketplace_tax"),
  },
};

/** Amazon's dates with dots have the day first, even where no date in the file shows it. */
function timeIn(row: VendorRecord, ...columns: string[]): string {
  const text = firstOf(row, ...columns);
  return toMinute(text.replace(/^(\d\d?)\.(\d\d?)\.(\d{4})/, "$3-$2-$1"));
}

function setting(values: Cells): NonNullable<Verdict["set"]> {
  const cells: Record<string, Cell> = {};
  for (const name of CELLS) cells[workedOut(name)] = values[name] ?? "";
  return cells;
}

/** A row's money. Only a sale's or a refund's is told apart, and there what is no part of the price is a fee. */
function moneyOf(
  row: VendorRecord,
  charges: Charge[],
  isOrder: boolean,
): { cells: Cells; facts?: Record<string, string> } {
  const sums: Partial<Record<"amount" | "fee" | "withheld", Big>> = {};
  const facts: Record<string, string> = {};
  for (const charge of charges) {
    const figure = row.figure(charge.column);
    if (!figure) return { cells: { amount: row.text(charge.column) } };
    const part = isOrder ? (partOf(charge) ?? "fee") : "goods";
    if (part === "fee" || part === "withheld") sums[part] = (sums[part] ?? ZERO).minus(figure);
    else sums.amount = sums.amount?.plus(figure) ?? figure;
    facts[part] = (facts[part] ? figure.plus(facts[part]) : figure).toFixed();
  }
  const cells: Cells = { amount: numberCell(sums.amount ?? ZERO) };
  if (sums.fee) cells.fee = numberCell(sums.fee);
  if (sums.withheld) cells.withheld = numberCell(sums.withheld);
  return isOrder ? { cells, facts } : { cells };
}

/**
 * No row has an id, but a settlement is always whole, so its rows are summed into entries that have one: each order, each
 * refund, and each minute's rows of any other type. The first row is the payout.
 */
export const amazonSettlementRow: Adapter = {
  columns: CELLS.map(workedOut),
  table: {
    mayEndEarly: true,
    carried: { group: "settlement-id", columns: ["currency", "deposit-date", "settlement-end-date"] },
  },
  lines: "sum",

  adapt(row) {
    const transaction = row.text("transaction-type");
    const paid_at = timeIn(row, "deposit-date", "settlement-end-date");
    const charges = chargesOf(row);
    if (charges.length === 0) {
      if (transaction !== "" || row.text("total-amount") === "") return { skip: true, set: setting({}) };
      const total = row.figure("total-amount");
      const amount = total ? numberCell(total.neg()) : row.text("total-amount");
      return { set: setting({ entry: "payout", type: "payout", time: paid_at, amount, paid_at }) };
    }
    // Someone has added up the column. If this is a transaction after all, the settlement's own total shows that.
    if (transaction === "" && timeIn(row, "posted-date-time", "posted-date") === "")
      return { skip: true, set: setting({}) };
    // In the older layout a row may have several amounts, of which a price comes first.
    const type = typeOf(transaction, charges[0] as Charge);
    const isOrder = type === "sale" || type === "refund";
    const marketplace = row.text("marketplace-name");
    // The rows of one entry must agree on its channel, so a fee with no marketplace is not kept with its order's others.
    const order = isOrder || marketplace ? row.text("order-id") : "";
    const kind = asIdPart(type);
    const { cells, facts } = moneyOf(row, charges, isOrder);
    return {
      reusesId: type !== "sale" || !order,
      spansDays: type === "sale",
      ...(facts && { facts }),
      set: setting({
        entry: !order ? kind : type === "sale" ? order : `${order}/${kind}`,
        time: timeIn(row, "posted-date-time", "posted-date", "settlement-end-date"),
        channel: order && marketplace,
        order,
        // A refund may come to more than zero, as a restocking fee alone does. Its sign decides, as a sale's does.
        type: isOrder ? "sale" : type,
        paid_at,
        ...cells,
      }),
    };
  },

  /** Of 6.40 of tax with 6.40 withheld, none is the seller's. Nor is any where Amazon withholds tax that a price includes. */
  adaptOrder(lines) {
    const [goods, shipping, discount, tax, withheld] = (
      ["goods", "shipping", "discount", "tax", "withheld"] as const
    ).map((part) => sumOf(lines.map((line) => line.number(part)))) as [Big, Big, Big, Big, Big];
    const amount = sumOf([goods, shipping, discount, tax]);
    const own = tax.plus(withheld);
    const fits = own.times(amount).gt(0) && own.abs().lte(amount.abs());
    return cellsFor({ shipping, discount, marketplace_tax: withheld.neg(), tax: fits ? own : ZERO });
  },
};
