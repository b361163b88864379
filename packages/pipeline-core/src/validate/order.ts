import Big from "big.js";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { PLAIN_FIELDS, type PlainField } from "../mapping/mapping.ts";
import { matchKey } from "../mapping/translate.ts";
import { canonicalObject } from "../payload/canonical.ts";
import type { FixMark } from "../quarantine/fix-mark.ts";
import { type Fault, firstFault } from "../quarantine/reasons.ts";
import { compareInstants } from "../values/instant.ts";
import { quote, textOf } from "../values/value.ts";
import { adaptedOrder } from "./adapted-order.ts";
import { exactAmount, needsAmount, roundAmount, termsJson } from "./amount.ts";
import {
  buildCandidate,
  type Candidate,
  firstFieldFault,
  type OrderLine,
  type ParsedFields,
} from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { faultOf, InvalidField, type ParsedField, spellingOf } from "./fields.ts";
import { foldFigures } from "./figures.ts";
import { parseOptional } from "./optional-fields.ts";
import { withPaymentsAside } from "./payment-rows.ts";
import { doubtOf, parseFields, parseOrderId, parseTerms } from "./row.ts";
import { payoutVersion } from "./statement.ts";
import { doubtOnSum, incomplete, type ParsedLine } from "./summed-lines.ts";

/** Under `lines: first`, fills each line's blanks from a line that has the value, so that only real differences remain. */
function fillBlanks(rows: MappedRow[]): MappedRow[] {
  // The least, not the first, so that the order of the lines plays no part.
  const least = <T>(pick: (row: MappedRow) => T, text: (item: T) => string): T | undefined =>
    rows
      .map(pick)
      .filter((item) => text(item) !== "")
      .sort((a, b) => (text(a) < text(b) ? -1 : 1))[0];
  const termText = (term: MappedRow["terms"][number] | undefined): string => term?.map(textOf).join("") ?? "";

  const values = PLAIN_FIELDS.map((field) => [field, least((row) => row.values[field], textOf)] as const);
  const terms = rows[0]?.terms.map((_, i) => least((row) => row.terms[i], termText)) ?? [];
  const flagged = least((row) => row.flagged, textOf) ?? null;
  return rows.map((row) => {
    const filled = { ...row.values };
    for (const [field, value] of values) if (value && textOf(filled[field]) === "") filled[field] = value;
    return {
      ...row,
      flagged,
      values: filled,
      terms: row.terms.map((term, i) => (termText(term) === "" ? (terms[i] ?? term) : term)),
    };
  });
}

/** Under `lines: first`, a fault belongs to the lines that hold the bad value, or to the first if none has one. */
function faultsOfHolders(rows: MappedRow[], filled: ParsedLine[]): (Fault | null)[] {
  const holds = (row: MappedRow, field: Fault["field"]): boolean =>
    field === null || field === "amount" || field === "amount_cents"
      ? row.terms.flat().some((value) => textOf(value) !== "")
      : !(field in row.values) || textOf(row.values[field as PlainField]) !== "";
  const own = filled.map(({ fault }, i) =>
    fault && holds(rows[i] as MappedRow, fault.field) ? fault : null,
  );
  return own.some(Boolean) ? own : filled.map(({ fault }, i) => (i === 0 ? fault : null));
}

/** Whether two lines give the event's fields the same text, as nearly all lines of an order do. */
function statesSameFields(a: MappedRow, b: MappedRow): boolean {
  const [x, y] = [a.values, b.values];
  // Written out, because a loop over the names takes several times as long.
  const isSame =
    x.ordered_at === y.ordered_at &&
    x.updated_at === y.updated_at &&
    x.order_id === y.order_id &&
    x.event_id === y.event_id &&
    x.version === y.version &&
    x.channel === y.channel &&
    x.status === y.status &&
    x.currency === y.currency;
  return (
    isSame &&
    a.flagged === b.flagged &&
    a.reusesId === b.reusesId &&
    a.fix === b.fix &&
    a.zones?.ordered_at === b.zones?.ordered_at &&
    a.zones?.updated_at === b.zones?.updated_at
  );
}

/** Lines that state the same fields share one parsing of them, and later steps compare those by identity first. */
function parseLines(rows: MappedRow[], context: ValidationContext): ParsedLine[] {
  let above: { row: MappedRow; fields: ParsedFields; fault: Fault | null } | undefined;
  return rows.map((row) => {
    if (!above || !statesSameFields(above.row, row)) {
      const fields = parseFields(row, context);
      above = { row, fields, fault: firstFieldFault(fields) };
    }
    const { fields } = above;
    const terms = parseTerms(row, spellingOf(fields.currency) ?? "", context);
    const amount = exactAmount(row, terms, needsAmount(fields), context);
    const stated = parseOptional(row, amount, fields, context);
    const fault = firstFault(firstFault(above.fault, faultOf(amount)), stated?.fault ?? null);
    return { row, fields, terms, amount, stated, fault };
  });
}

/** The order's value of a field: valid before invalid, then the least, which for a time is the earliest. */
function orderValue(field: PlainField, lines: ParsedLine[]): ParsedField {
  const precedes = (a: ParsedField, b: ParsedField): boolean => {
    if (a instanceof InvalidField !== b instanceof InvalidField) return b instanceof InvalidField;
    if (field === "ordered_at" && typeof a === "string" && typeof b === "string")
      return compareInstants(a, b) < 0;
    return (spellingOf(a) ?? "") < (spellingOf(b) ?? "");
  };
  return lines
    .map((line) => line.fields[field])
    .reduce((best, value) => (precedes(value, best) ? value : best));
}

function orderFields(lines: ParsedLine[]): ParsedFields {
  const { fields } = lines[0] as ParsedLine;
  if (lines.every((line) => line.fields === fields)) return fields;
  return Object.fromEntries(PLAIN_FIELDS.map((field) => [field, orderValue(field, lines)])) as ParsedFields;
}

function lineJson(
  { row, fields, terms }: ParsedLine,
  order: ParsedFields,
  context: ValidationContext,
): string {
  const members: [string, string | null][] = [
    ["amounts", termsJson(terms, context)],
    ["columns", row.columns],
  ];
  if (row.sign !== undefined && context.mapping.amount.signs.get(matchKey(row.sign)) === "-")
    members.push(["sign", '"-"']);
  for (const field of fields === order ? [] : PLAIN_FIELDS) {
    const own = spellingOf(fields[field]);
    if (own !== spellingOf(order[field])) members.push([field, JSON.stringify(own ?? "")]);
  }
  return canonicalObject(members);
}

/** Why valid lines cannot be one order, if they cannot. */
function disagreement(lines: ParsedLine[], context: ValidationContext): Fault | null {
  const first = lines[0] as ParsedLine;
  const sums = context.settings.lines === "sum";
  const rest = lines.filter((line) => !sums || line.fields !== first.fields);
  const compared = [
    ...PLAIN_FIELDS.filter((field) => !sums || field !== "ordered_at"),
    ...(sums ? [] : ["amount" as const]),
  ];
  for (const field of compared) {
    const textIn = (line: ParsedLine): string =>
      spellingOf(field === "amount" ? line.amount : line.fields[field]) ?? "";
    const other = rest.find((line) => textIn(line) !== textIn(first));
    if (other) {
      const sides = [first, other].map((line) => `${quote(textIn(line))} on line ${line.row.line}`);
      return incomplete(`The order's lines disagree on ${field}: ${sides.join(", ")}.`, field);
    }
  }
  const unwanted = lines.find((line) => line.row.wanted === false);
  return unwanted ? incomplete(`\`where\` keeps this order, but not its line ${unwanted.row.line}.`) : null;
}

/** Marks the lines whose `line_id` repeats. One id with two contents leaves the order's total unknown. */
function findDuplicates(
  lines: ParsedLine[],
  jsons: string[],
): { duplicates: boolean[]; fault: Fault | null } {
  const firstWithId = new Map<string, number>();
  let fault: Fault | null = null;
  const duplicates = lines.map(({ row, stated }, i) => {
    if (row.lineId === "") return false;
    const earlier = firstWithId.get(row.lineId);
    if (earlier === undefined) firstWithId.set(row.lineId, i);
    else if (jsons[earlier] === jsons[i] && JSON.stringify(lines[earlier]?.stated) === JSON.stringify(stated))
      return true;
    else {
      const where = `Lines ${lines[earlier]?.row.line} and ${row.line}`;
      fault ??= incomplete(`${where} share the line id ${quote(row.lineId)} but differ.`);
    }
    return false;
  });
  return { duplicates, fault };
}

function linesLeftOut(fix: FixMark | undefined, { fixLines }: ValidationContext): Fault | null {
  if (!fix || fixLines.missing(fix) === 0) return null;
  return incomplete(
    `The fix has ${fix.lines - fixLines.missing(fix)} of the order's ${fix.lines} lines. Keep them all; to drop one, make its amount 0.`,
  );
}

function orderAmount(lines: ParsedLine[], context: ValidationContext): ParsedField {
  const amounts = lines.map((line) => line.amount);
  if (!amounts.every((amount) => typeof amount === "string")) return null;
  if (context.settings.lines === "first") return amounts.sort()[0] ?? null;
  return amounts.reduce((sum, amount) => sum.plus(amount), new Big(0)).toFixed();
}

/** Folds all the lines of one order, given in file order, into one event. Never a partial sum. */
export function validateOrder(rows: MappedRow[], context: ValidationContext): Candidate {
  const { line, text } = rows[0] as MappedRow;
  const fix = rows.find((row) => row.fix)?.fix;
  const placeOf = (lines: OrderLine[]) => ({
    line,
    text,
    lines: lines.length > 1 ? lines : null,
    fixes: fix?.hash,
  });
  if (!rows.some((row) => row.wanted)) {
    const lines = rows.map((row) => ({ line: row.line, text: row.text, fault: null, duplicate: false }));
    const orderId = spellingOf(parseOrderId(rows[0] as MappedRow, context)) ?? "";
    return { kind: "filtered", ...placeOf(lines), orderId };
  }

  const withLines = withPaymentsAside(rows, context);
  const own = withLines ?? rows;
  const lines = parseLines(context.settings.lines === "first" ? fillBlanks(own) : own, context);
  const fields = orderFields(lines);
  const jsons = lines.map((parsed) => lineJson(parsed, fields, context));
  const { duplicates, fault: reusedLineId } = findDuplicates(lines, jsons);
  const distinct = lines.filter((_, i) => !duplicates[i]);
  const stated = context.mapping.optional && [
    ...distinct.flatMap((line) => line.stated ?? []),
    ...adaptedOrder(distinct, fields, context),
  ];
  const amount = roundAmount(withLines && orderAmount(distinct, context), fields, context);
  const figures = foldFigures(stated, amount, fields, context);

  const ownFaults = !withLines
    ? rows.map(() => incomplete("The file has this order's payments, but none of its lines."))
    : context.settings.lines === "first"
      ? faultsOfHolders(own, lines)
      : lines.map((l) => l.fault);
  const lineFault = ownFaults.reduce(firstFault);
  const sharedFault = lineFault
    ? incomplete(
        `Line ${rows[ownFaults.indexOf(lineFault)]?.line} of this order is invalid: ${lineFault.message}`,
      )
    : (disagreement(lines, context) ??
      reusedLineId ??
      (context.settings.lines === "sum" && !fix ? doubtOnSum(distinct, context) : null) ??
      linesLeftOut(fix, context) ??
      figures.fault ??
      rows.map(doubtOf).reduce(firstFault));

  const orderLines = rows.map((row, i) => ({
    line: row.line,
    text: row.text,
    fault: ownFaults[i] ?? sharedFault,
    duplicate: duplicates[i] === true,
  }));
  const distinctJsons = jsons.filter((_, i) => !duplicates[i]).sort();
  const details = `{"lines":[${distinctJsons.join(",")}]}`;
  const settled = {
    ...fields,
    ...(figures.status && !lineFault && { status: figures.status }),
    version: payoutVersion(stated, context) ?? fields.version,
  };
  return buildCandidate(placeOf(orderLines), settled, figures, details, lineFault ?? sharedFault, context);
}
