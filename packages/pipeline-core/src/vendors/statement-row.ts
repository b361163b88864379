// What the adapters of providers' statements share.

import type { RowType } from "../entries/statement.ts";
import { CountonceError } from "../errors.ts";
import { quote } from "../values/value.ts";
import { ADVICE } from "../words/advice.ts";
import type { VendorRecord, Verdict } from "./adapter.ts";
import { cellsFor, workedOut } from "./worked-out.ts";

/** The `map` of a preset's `type`, from each type's names in the vendor's files, set apart by commas. */
export function typeMap(names: Partial<Record<RowType, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(names).flatMap(([type, list]) => list.split(",").map((name) => [name.trim(), type])),
  );
}

/** A blank type would be a sale. This one is in no map, so its row is in doubt. */
export const NO_TYPE = "(blank)";

/** Tax on a fee may have a column of its own. No rate is above this. */
const MOST_TAX_ON_FEE = 0.3;

/**
 * The fee is all that the provider kept, so that a payout agrees with the file's `Net`. Of an amount of 100 with a `Fee` of 3
 * and a `Net` of 96.40, that is 3.60. A `Net` of 50 would show that one of the three cells is wrong.
 */
export function feeOf(
  row: VendorRecord,
  amountColumn: string,
): Pick<Verdict, "doubt"> & { set: NonNullable<Verdict["set"]> } {
  const [amount, fee, net] = [row.figure(amountColumn), row.figure("Fee"), row.figure("Net")];
  if (!amount || !net) return { set: { [workedOut("fee")]: row.cell("Fee") ?? null } };
  const kept = amount.minus(net);
  // The tax is rounded to a cent.
  const fits =
    !fee ||
    kept.eq(fee) ||
    kept.abs().minus(fee.abs()).abs().lte(fee.abs().times(MOST_TAX_ON_FEE).plus(0.01));
  const shown = (column: string): string => `${column} ${quote(row.text(column))}`;
  return {
    set: cellsFor({ fee: kept }),
    doubt: fits ? undefined : `${shown(amountColumn)} less ${shown("Fee")} is not ${shown("Net")}.`,
  };
}

/** The first of these columns that has a value. A file of fixes may have the columns of several layouts. */
export function firstOf(row: VendorRecord, ...columns: string[]): string {
  for (const column of columns) {
    const text = row.text(column);
    if (text) return text;
  }
  return "";
}

/** The adapter fills in the source's columns, so only it can tell that a file has one under none of its names. */
export function required(row: VendorRecord, ...columns: string[]): string {
  const text = firstOf(row, ...columns);
  if (text || columns.some((column) => row.cell(column) !== undefined)) return text;
  const names = columns.map((column) => `"${column}"`).join(" or ");
  throw new CountonceError("missing_column", `The file lacks the column ${names}. ${ADVICE.chooseSource}`);
}
