import { isPaymentRow } from "../mapping/makeup-rules.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { type OptionalValues, onlyMakeup } from "../mapping/optional-values.ts";
import type { ValidationContext } from "./context.ts";

/**
 * A payment's row says only which order it is for, and what was paid how. Its other cells are often blank, and its amount
 * would count the order twice. So it takes its fields from one of the order's lines, and adds nothing to their sums.
 * Null if the order has no line.
 */
export function withPaymentsAside(
  rows: MappedRow[],
  { mapping, settings }: ValidationContext,
): MappedRow[] | null {
  const isPayment = (row: MappedRow): boolean => isPaymentRow(row.optional?.makeup, mapping.optional?.makeup);
  if (!mapping.optional?.makeup?.payments || !rows.some(isPayment)) return rows;
  // The least, not the first, so that the order of the lines plays no part.
  const [lender] = rows
    .filter((row) => !isPayment(row))
    .map((row) => ({ row, rank: JSON.stringify([row.values, row.flagged, row.terms, row.sign]) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1));
  if (!lender) return null;
  const { values, flagged, zones, terms, sign } = lender.row;
  return rows.map((row) => {
    if (!isPayment(row)) return row;
    const own = row.optional as OptionalValues;
    const { sums = [], payments = [] } = own.makeup ?? {};
    const optional = onlyMakeup({ sums, payments }, own.dimensions.length);
    const amounts = settings.lines === "sum" ? terms.map(() => ["0"]) : terms;
    return {
      ...row,
      values,
      flagged,
      ...(zones && { zones }),
      ...(sign !== undefined && { sign }),
      terms: amounts,
      optional,
    };
  });
}
