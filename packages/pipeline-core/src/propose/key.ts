import { LONGEST_OPEN_MS } from "../validate/summed-lines.ts";
import { quote } from "../values/value.ts";
import { type Column, type Group, splitGroups, type Table, variesIn } from "./column.ts";
import { type Draft, namesOf } from "./draft.ts";
import { columnsNamedFor, pick } from "./purposes.ts";
import { dayNumber } from "./times.ts";

/** What identifies an order. */
export interface Key {
  columns: Column[];
  perDay: boolean;
  /** The orders that have several rows. */
  orders: Group[];
  /** Rows of one id on different days, before the day told them apart. */
  acrossDays: Group[];
}

export function rowsSharing(id: Column | undefined, { rows }: Table): Group[] {
  return id ? splitGroups([rows.filter((row) => id.at(row) !== "")], (row) => id.at(row)) : [];
}

function spread(group: Group, clock: (row: number) => number): [first: number, last: number] {
  let [first, last] = [Infinity, -Infinity];
  for (const time of group.map(clock)) {
    if (time < first) first = time;
    if (time > last) last = time;
  }
  return [first, last];
}

/** Whether a column named like a channel has a value for most orders: many of them, or a few with numbers in them. */
export function mayContainIds(column: Column, orderCount: number): boolean {
  const { length } = column.distinct;
  return length > 2 && length * 2 > orderCount && (length > 10 || column.mostly((value) => /\d/.test(value)));
}

/** The id, with whatever else it takes to tell apart the orders that share one. `sign` is the column that marks refunds. */
export function findKey(
  id: Column,
  table: Table,
  clock: (row: number) => number,
  sign: Column | undefined,
): Key {
  const columns = [id];
  let orders = rowsSharing(id, table);
  const tills = columnsNamedFor("till", table.columns);
  const isAtOnce = (order: Group): boolean => new Set(order.map(clock)).size === 1;
  const channels = columnsNamedFor("channel", table.columns).filter(
    (column) => !mayContainIds(column, table.rows.length),
  );
  for (const column of new Set([...tills, ...channels, ...(sign ? [sign] : [])])) {
    // Lines that were rung up at one moment are one order, even if they are sales and returns, or go to two countries.
    const tellsApart = orders.some(
      (order) => variesIn(order, column) && (tills.includes(column) || !isAtOnce(order)),
    );
    // A part of an id may not be empty.
    if (!tellsApart || table.rows.some((row) => column.at(row) === "" && id.at(row) !== "")) continue;
    if (column === sign) columns.push(column);
    else columns.splice(-1, 0, column);
    orders = splitGroups(orders, (row) => column.at(row));
  }
  const acrossDays = orders.filter((order) => {
    const [first, last] = spread(order, clock);
    return last - first > LONGEST_OPEN_MS && dayNumber(first) !== dayNumber(last);
  });
  const perDay = acrossDays.length > 0;
  if (perDay) orders = splitGroups(orders, (row) => dayNumber(clock(row)));
  return { columns, perDay, acrossDays, orders };
}

/** The same text for all the rows of one order. */
export function orderOfRow(key: Key | undefined, clock: (row: number) => number, row: number): string {
  const parts = key?.columns.map((column) => column.at(row)) ?? [row];
  return [...parts, key?.perDay ? dayNumber(clock(row)) : ""].join("\0");
}

export interface KeyEvidence {
  clock(row: number): number;
  amountAt(row: number): number;
  /** Columns that show rows of one id to be statements of one order. */
  statements: Column[];
}

/** Whether the rows that one id has on different days may be one order that is stated again, and no new ones. */
function mayBeRestated({ acrossDays }: Key, { clock, amountAt, statements }: KeyEvidence): boolean {
  const restated = acrossDays.filter((order) => {
    const byDay = new Map<number, number>();
    for (const row of order)
      byDay.set(dayNumber(clock(row)), (byDay.get(dayNumber(clock(row))) ?? 0) + amountAt(row));
    const isSameMoney = new Set(byDay.values()).size === 1 || new Set(order.map(amountAt)).size === 1;
    return isSameMoney || statements.some((column) => variesIn(order, column));
  });
  return restated.length * 2 >= acrossDays.length;
}

const exampleOf = (key: Key): string =>
  quote(key.columns.map((column) => column.at(key.acrossDays[0]?.[0] ?? 0)).join(" "));

/** Asks whether the rows that one id has on several days state one order again, where the file allows that. */
export function chooseRestated(draft: Draft, key: Key, evidence: KeyEvidence): boolean | undefined {
  if (!key.perDay || !mayBeRestated(key, evidence)) return false;
  return draft.choose("fields.order_id", `${exampleOf(key)} has rows on several days. What are they?`, [
    ["Different orders: numbers are used again", false],
    ["One order: its latest day's rows count", true],
  ]);
}

/** What tells the rows of a file without order numbers apart, when each has a day's total. */
export interface DayKey {
  place: Column | undefined;
  /** Only in a Z report. */
  till: Column | undefined;
  /** The rows that share all of that. */
  orders: Group[];
}

export function findDayKey(
  table: Table,
  place: Column | undefined,
  dayOf: (row: number) => string | number,
  isZReport: boolean,
): DayKey {
  const isTill = (column: Column): boolean =>
    isZReport && column !== place && table.rows.every((row) => column.at(row) !== "");
  const till = pick("till", table.columns, isTill);
  const orders = splitGroups([table.rows], (row) => [dayOf(row), place?.at(row), till?.at(row)].join("\0"));
  return { place, till, orders };
}

/** `needsId` is false for a Z report whose rows nothing would replace: it is known by its day and channel. */
export function proposeDayKey(draft: Draft, { place, till }: DayKey, day: Column, needsId: boolean): void {
  const names = namesOf([place, till].filter((column) => column !== undefined));
  if (till)
    draft.set("fields.order_id", { from: names, per: "day" }, "one report for each of these and each day");
  else if (needsId) draft.set("fields.order_id", [...names, day.name], "one row for each day");
}

export function proposeKey(draft: Draft, key: Key, isRestated: boolean | undefined): void {
  const names = namesOf(key.columns);
  const from = names.length > 1 ? names : names[0];
  if (!key.perDay || isRestated) {
    const comment =
      names.length > 1
        ? "the id alone is used for several orders"
        : "must be unique within this source, and never reused";
    draft.set("fields.order_id", from, comment);
    return;
  }
  const perDay = { from, per: "day" };
  if (isRestated === false) {
    draft.set("fields.order_id", perDay, "the same number is used again on other days");
    return;
  }

  draft.leaveOpen(
    "fields.order_id",
    `${exampleOf(key)} has rows on several days. If they are different orders, write { from: ${JSON.stringify(from)}, per: day }. ` +
      `If they state one order again, write ${JSON.stringify(from)}, and map \`updated_at\` to the time of each statement.`,
    [perDay, "rows of one id on different days are different orders"],
  );
}
