import { isCounted, STATUSES, type Status } from "../events/event.ts";
import { isNotSet } from "../mapping/row-values.ts";
import { TO_FILL } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import { type Column, type Group, type Table, valuesIn, variesIn } from "./column.ts";
import { byName, type Draft, inline, listed, namesOf } from "./draft.ts";
import { columnsNamedFor } from "./purposes.ts";
import { isTime } from "./times.ts";
import { NO, statusMeant, YES } from "./words.ts";

const MOST_STATUSES = 20;
const FIELD = "fields.status";

/** Whether a flag is set. It may be a time, as `Cancelled at` is. */
const isFlag = (column: Column): boolean =>
  column.distinct.every((word) => YES.test(word) || NO.test(word)) || column.mostly(isTime);
const isLeftOut = (word: string): boolean => !isCounted(statusMeant(word) ?? "placed");

/** The columns of statuses, with the one that leaves out the most orders first. */
export function findStatuses({ columns, rows }: Table): Column[] {
  const few = columns.filter((column) => column.distinct.length <= MOST_STATUSES);
  const containsStatuses = (column: Column): boolean =>
    column.mostly((word) => statusMeant(word) !== undefined);
  const named = columnsNamedFor("status", few);
  // A column called State or Stage is one only if its words are.
  const others = few.filter(
    (column) =>
      !named.includes(column) &&
      containsStatuses(column) &&
      (/stat|stage/.test(column.key) || column.distinct.some(isLeftOut)),
  );
  const leftOut = (column: Column): number => {
    const words = column.distinct.filter(isLeftOut);
    return words.length === 0 ? 0 : rows.filter((row) => words.includes(column.at(row))).length;
  };
  return [...named, ...others].sort((a, b) => leftOut(b) - leftOut(a));
}

/** The flags that void a row, apart into those that void its whole order and those that void only its line. */
export function findVoidFlags(
  { columns }: Table,
  orders: readonly Group[],
): { ofOrders: Column[]; ofLines: Record<string, string[]> } {
  const flags = columnsNamedFor("void_flag", columns).filter(
    (column) => isFlag(column) || /(?:reason|by)$/.test(column.key),
  );
  const isOfLine = (flag: Column): boolean =>
    flag.distinct.some((word) => YES.test(word)) &&
    orders.some((order) => new Set(valuesIn(order, flag).map((word) => YES.test(word))).size > 1);
  return {
    ofOrders: flags.filter((flag) => !isOfLine(flag)),
    ofLines: Object.fromEntries(
      flags.filter(isOfLine).map((flag) => [flag.name, flag.distinct.filter((word) => YES.test(word))]),
    ),
  };
}

export interface StatusEvidence {
  statuses: Column[];
  voidFlags: Column[];
  amountAt(row: number): number;
  /** The amount has refunds taken off it. */
  isNetOfRefunds: boolean;
  refunds: Column | undefined;
  /** The orders whose rows will be folded into one. */
  folded: readonly Group[];
}

/** Whether a row shows that money moved: it has a day of payment, or a refund. */
function wasPaid({ columns }: Table, { refunds }: StatusEvidence): (row: number) => boolean {
  const paidAt = columnsNamedFor("paid_at", columns).find((column) => column.mostly(isTime));
  return (row) => Boolean(paidAt?.at(row) || refunds?.numberAt(row));
}

function meaningOf(word: string, status: Column, table: Table, evidence: StatusEvidence): Status | undefined {
  const [{ rows }, { amountAt, isNetOfRefunds }] = [table, evidence];
  const meant = statusMeant(word);
  if (/partial.*refund/i.test(word) && !isNetOfRefunds) return undefined;
  const own = (): number[] => rows.filter((row) => status.at(row).toLowerCase() === word);
  // `cancelled` means that no money moved, so it would hide both the sale and the refund.
  if (meant === "cancelled" && own().some(wasPaid(table, evidence))) return undefined;
  if (isCounted(meant ?? "") || !/refund|return/i.test(word)) return meant;
  // Below zero, it is no order that was refunded but the refund itself, which lowers the total only if it counts.
  const amounts = own().map(amountAt);
  if (!amounts.some((amount) => amount < 0)) return meant;
  return amounts.every((amount) => amount <= 0) ? "completed" : undefined;
}

const MEANINGS: [string, Status][] = [
  ["Sales", "completed"],
  ["Sales that are not completed yet", "placed"],
  ["Cancelled: they do not count", "cancelled"],
  ["Refunded in full", "refunded"],
];

/** Returns the rows to leave out, by column. */
export function proposeStatus(
  draft: Draft,
  table: Table,
  evidence: StatusEvidence,
): Record<string, string[]> {
  const [first, ...others] = evidence.statuses;
  const rival = others.find((other) =>
    table.rows.some((row) => isLeftOut(other.at(row)) && !isLeftOut(first?.at(row) ?? "")),
  );
  const disagreement =
    first && rival && `${quote(first.name)} and ${quote(rival.name)} disagree on which orders count.`;
  const decider =
    disagreement && draft.choose(FIELD, `${disagreement} Which decides?`, byName([first, rival]));
  const status = decider || first;
  const refundFlags = evidence.isNetOfRefunds
    ? []
    : columnsNamedFor("refund_flag", table.columns).filter((flag) => isFlag(flag) && !draft.uses(flag.name));
  const flagsAs = (key: string, flags: Column[]): object =>
    flags.length > 0 ? { [key]: namesOf(flags) } : {};
  // A flag would overrule the status, so where that marks the same orders, the question about it decides.
  const paidRows = table.rows.filter(wasPaid(table, evidence));
  const paidIn = (flag: Column): number[] => paidRows.filter((row) => !isNotSet(flag.at(row)));
  const ofPaid = evidence.voidFlags.filter((flag) => /cancel/.test(flag.key) && paidIn(flag).length > 0);
  const unmarked = ofPaid.find((flag) => paidIn(flag).some((row) => !isLeftOut(status?.at(row) ?? "")));
  const doubt = unmarked && `Some orders that ${quote(unmarked.name)} cancels had been paid.`;
  const meant = doubt && draft.choose(FIELD, `${doubt} What are they?`, MEANINGS);
  const cancelling = evidence.voidFlags.filter((flag) => !ofPaid.includes(flag) || meant === "cancelled");
  const flags = {
    ...flagsAs("cancelled_if_set", cancelling),
    ...flagsAs("refunded_if_set", [...refundFlags, ...(meant === "refunded" ? ofPaid : [])]),
  };
  if (unmarked && !meant) {
    const own = status ? { from: status.name } : { value: "completed" };
    const [asRefunded, asCancelled] = ["refunded_if_set", "cancelled_if_set"].map((key) => ({
      ...own,
      ...flags,
      [key]: [unmarked.name],
    }));
    const advice = `If they were paid back in full, write ${inline(asRefunded)}. If they stay sales, less any refund in the file, write ${inline({ ...own, ...flags })}.`;
    draft.leaveOpen(FIELD, `${doubt} ${advice}`, [asCancelled, "cancelled orders are left out"]);
    return {};
  }
  if (!status) {
    const comment = Object.keys(flags).length > 0 ? undefined : "no status column, so every order counts";
    draft.set(FIELD, { value: "completed", ...flags }, comment);
    return {};
  }

  const words = [...new Set(valuesIn(table.rows, status).map((word) => word.toLowerCase()))].filter(Boolean);
  const ask = (word: string): Status | undefined =>
    draft.choose(FIELD, `What are the orders whose ${quote(status.name)} is ${quote(word)}?`, MEANINGS);
  const meanings = words
    .map((word) => [word, meaningOf(word, status, table, evidence) ?? ask(word)] as const)
    .filter(([word, meant]) => word !== meant);
  const mapping = (entries: (readonly [string, string | undefined])[], more: object = {}): unknown => {
    const options = { ...(entries.length > 0 && { map: Object.fromEntries(entries) }), ...flags, ...more };
    return Object.keys(options).length > 0 ? { from: status.name, ...options } : status.name;
  };
  const known = meanings.filter(([, meant]) => meant);
  const unknown = meanings.filter(([, meant]) => !meant).map(([word]) => word);

  // Where only the exceptions are marked, a blank is an ordinary sale.
  const blanks = words.every(isLeftOut) ? { default: "completed" } : {};
  const assumed = mapping(known, blanks);

  if (disagreement && !decider) {
    const question = `${disagreement} Name the one that decides, as { from: …, map: … }.`;
    draft.leaveOpen(FIELD, question, [assumed, `${quote(status.name)} decides`]);
  } else if (unknown.length > 0) {
    const paidBack = unknown.some((word) => statusMeant(word) === "cancelled")
      ? " Some had been paid: as cancelled, neither sale nor refund is reported; as refunded, both are."
      : "";
    const question = `Say whether ${listed(unknown)} means ${STATUSES.join(", ").replace(/, (?=\w+$)/, " or ")}.${paidBack}`;
    const entries = meanings.map(([word, meant]) => [word, meant ?? TO_FILL] as const);
    const open = mapping(entries, blanks);
    draft.leaveOpen(FIELD, question, [assumed, `orders that are ${listed(unknown)} are left out`], open);
  } else if (
    evidence.folded.some((order) => variesIn(order, status) && order.some((row) => isLeftOut(status.at(row))))
  ) {
    const differ = `Rows of one order differ in ${quote(status.name)}.`;
    const question = `${differ} If each row is a line with its own status, write { value: completed }, and leave cancelled lines out with \`skip\`. If each states the order again, map \`updated_at\` or \`version\`, and remove \`lines\`.`;
    const ofLines = draft.choose(FIELD, `${differ} What is to count?`, [
      ["Its lines that are not cancelled or refunded", true],
      ["Nothing: keep such orders in quarantine", false],
    ]);
    if (ofLines === undefined) draft.leaveOpen(FIELD, question, [assumed, "such orders are left out"]);
    else draft.set(FIELD, ofLines ? { value: "completed", ...flags } : assumed);
    const counts = (word: string): boolean =>
      isCounted(new Map(meanings).get(word.toLowerCase()) ?? statusMeant(word) ?? "placed");
    if (ofLines) return { [status.name]: valuesIn(table.rows, status).filter((word) => !counts(word)) };
  } else {
    draft.set(FIELD, assumed, "placed and completed count; cancelled and refunded do not");
  }
  return {};
}
