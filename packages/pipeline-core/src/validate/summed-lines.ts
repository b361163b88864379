import type { MappedRow } from "../mapping/mapped-row.ts";
import { hasTotalLabel } from "../mapping/total-label.ts";
import type { Fault } from "../quarantine/reasons.ts";
import { compareInstants, dayOf } from "../values/instant.ts";
import type { ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import type { InvalidField, ParsedField } from "./fields.ts";
import type { Stated } from "./optional-fields.ts";

export interface ParsedLine {
  row: MappedRow;
  fields: ParsedFields;
  terms: ParsedField[][];
  /** Exact, in the source's unit. */
  amount: string | InvalidField;
  stated: Stated | null;
  fault: Fault | null;
}

export function incomplete(message: string, field: Fault["field"] = null): Fault {
  return { reason: "incomplete_order", field, message };
}

/** A receipt may cross midnight, as a bar's does. One that is open for longer than this is two with one number. */
export const LONGEST_OPEN_MS = 8 * 3_600_000;

function reusedId(lines: ParsedLine[], { dayZone }: ValidationContext): Fault | null {
  if (lines[0]?.row.spansDays) return null;
  const timeOf = (line: ParsedLine): string => line.fields.ordered_at as string;
  const [first, last] = [-1, 1].map((side) =>
    lines.reduce((end, line) => (compareInstants(timeOf(line), timeOf(end)) === side ? line : end)),
  ) as [ParsedLine, ParsedLine];
  if (first === last || Date.parse(timeOf(last)) - Date.parse(timeOf(first)) <= LONGEST_OPEN_MS) return null;
  const [from, to] = [first, last].map((line) => dayOf(timeOf(line), dayZone));
  if (from === to) return null;
  return incomplete(
    `Line ${first.row.line} is on ${from} and line ${last.row.line} on ${to}, so the id seems to be used for two orders. ` +
      "If numbers start again each day, say so in the source, as in `order_id: { from: Receipt, per: day }`.",
    "ordered_at",
  );
}

/** A line that is labelled as a total, and is the sum of those above it, would count them twice. */
function totalAmongLines(lines: ParsedLine[]): Fault | null {
  // Floats only pick the lines whose text is worth a look.
  let above = 0;
  for (const [i, { row, amount }] of lines.entries()) {
    if (i > 0 && Math.abs(above - Number(amount)) < 0.005 && above !== 0 && hasTotalLabel(row.text)) {
      return incomplete(
        `Line ${row.line} seems to be the total of the order's lines above it. Leave such rows out with \`skip\` in the source.`,
      );
    }
    above += Number(amount);
  }
  return null;
}

/** Exports that overlap, joined into one file, state an order's lines under each of their headers. */
function statedTwice(lines: ParsedLine[]): Fault | null {
  if (!lines.at(-1)?.row.part) return null;
  const seen = new Map<string, MappedRow>();
  for (const { row } of lines) {
    const text = row.erased?.textKey ?? row.text;
    const earlier = seen.get(text);
    if (earlier && earlier.part !== row.part) {
      return incomplete(
        `Line ${row.line} repeats line ${earlier.line} under a second header, so the file seems to join exports that overlap. Deliver each as a file of its own.`,
      );
    }
    seen.set(text, row);
  }
  return null;
}

/** Why the sum of these valid lines may not be their order's amount. */
export function doubtOnSum(lines: ParsedLine[], context: ValidationContext): Fault | null {
  return reusedId(lines, context) ?? totalAmongLines(lines) ?? statedTwice(lines);
}
