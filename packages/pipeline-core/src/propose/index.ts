import { isTotalLabel, mayBeTotalLabel } from "../mapping/total-label.ts";
import type { TableQuirks } from "../rows/row.ts";
import type { Against } from "../source/settings.ts";
import { columnKey } from "../values/text.ts";
import { quote } from "../values/value.ts";
import { ADAPTERS, type AdapterName } from "../vendors/adapters.ts";
import { PRESET_NAMES, PRESETS, type PresetName, vendorOf } from "../vendors/presets.ts";
import { chooseAmount } from "./amount.ts";
import { proposeAmount } from "./amount-field.ts";
import { type ChosenColumns, findChosen, setChosenExtras } from "./chosen.ts";
import { type Column, type Group, type Table, variesIn, without, withoutSkipped } from "./column.ts";
import { proposeCurrency } from "./currency.ts";
import { type Draft, listed, namesOf } from "./draft.ts";
import {
  chooseRestated,
  findDayKey,
  findKey,
  mayContainIds,
  orderOfRow,
  proposeDayKey,
  proposeKey,
  rowsSharing,
} from "./key.ts";
import { chooseLines, proposeLines } from "./lines.ts";
import { askAboutRows } from "./loose-ends.ts";
import { proposeMakeup } from "./makeup.ts";
import { PERSONAL, pick } from "./purposes.ts";
import { askAboutRepeatedRefunds, proposeDimensions } from "./report-fields.ts";
import { findRowTypes, proposeSkip, settleRowTypes } from "./row-types.ts";
import { findStatuses, findVoidFlags, proposeStatus } from "./status.ts";
import { paymentListOf } from "./tenders.ts";
import {
  chooseTimes,
  chooseZone,
  clockOf,
  dayNumber,
  findZoneColumn,
  isTime,
  proposeRefundTime,
  proposeTimes,
} from "./times.ts";

export { settleAddition } from "./additions.ts";
export { allowNegativeAmounts } from "./amount-field.ts";
export { proposeBank } from "./bank.ts";
export { judgeBank, nameColumns } from "./bank-columns.ts";
export { CHOSEN_FIELDS, type ChosenColumns, type ChosenField } from "./chosen.ts";
export type { Table } from "./column.ts";
export { type Addition, asChoices, Draft, type Menu, type OpenQuestion } from "./draft.ts";
export { countFamiliarNames, isRowOfData } from "./purposes.ts";
export { presetOfStart, proposeStart, START_NAMES, type Start } from "./start.ts";
export { chooseSettles, proposeStatement } from "./statement.ts";
export { TableBuilder } from "./table-builder.ts";
export { tendersFrom } from "./tender-columns.ts";
export { hasLocalOffsets, zoneNamedIn, zoneNames } from "./times.ts";
export { PRESET_NAMES, PRESETS, type PresetName, vendorOf };

const STANDARD_KEYS = ["eventid", "orderid", "orderedat", "channel", "amountcents"];
const MOST_CHANNELS = 1000;

function hasAll({ columns }: Table, keys: string[]): boolean {
  return keys.every((key) => columns.some((column) => column.key === key));
}

export function fitsPreset(table: Table, name: PresetName): boolean {
  return PRESETS[name].signatures.some((signature) => hasAll(table, signature.map(columnKey)));
}

/** What the reader must know of a preset's tables, if anything. */
export function quirksOf(name: PresetName): TableQuirks | undefined {
  return ADAPTERS[PRESETS[name].settings.adapter as AdapterName]?.table;
}

export function hasStandardColumns(table: Table): boolean {
  return hasAll(table, STANDARD_KEYS);
}

/** Adds what a preset leaves to its source: a currency that the export lacks, and zones that it names unclearly. */
export function completePreset(
  draft: Draft,
  table: Table,
  name: PresetName,
  currency: string | undefined,
): void {
  const {
    format,
    settings: { fields },
  } = PRESETS[name];
  const amount = table.columns.find((column) => column.name === fields.amount);
  // Older exports of Shopify Payments lack the column.
  const isLacking = format === "table" && fields.currency === "Currency" && !hasAll(table, ["currency"]);
  if (!fields.currency || isLacking) proposeCurrency(draft, table, amount, currency);
  const time = fields.ordered_at as { zone?: { map?: Record<string, string> } };
  const zones = time.zone ? findZoneColumn(table.columns) : undefined;
  if (!zones) return;
  const zone = chooseZone(draft, "fields.ordered_at", time, zones, time.zone?.map);
  if (zone && zone !== zones.name) draft.set("fields.ordered_at", { ...time, zone });
}

function proposeChannel(
  draft: Draft,
  { columns, rows }: Table,
  orders: readonly Group[],
  chosen?: Column | null,
): void {
  const fits = (column: Column): boolean =>
    column.distinct.length <= MOST_CHANNELS && !orders.some((order) => variesIn(order, column));
  let channel = chosen === undefined ? pick("channel", columns, fits) : chosen;
  const orderCount = orders.reduce((count, order) => count - order.length + 1, rows.length);
  if (channel && !chosen && mayContainIds(channel, orderCount)) {
    const doubt = `Most orders have their own ${quote(channel.name)}, such as ${listed(channel.distinct.slice(0, 2), " and ")}.`;
    const splits = draft.choose("fields.channel", `${doubt} Are totals to be split by it?`, [
      ["No: those are ids or references", false],
      ["Yes: each is a shop or a channel", true],
    ]);
    if (splits === undefined) {
      const advice = `If those are ids, write { value: all }; to split totals by them, ${quote(channel.name)}.`;
      draft.leaveOpen("fields.channel", `${doubt} ${advice}`, [{ value: "all" }, "there is one channel"]);
      return;
    }
    if (!splits) channel = null;
  }
  if (!channel) {
    draft.set("fields.channel", { value: "all" }, "name a column here to split totals by it");
    return;
  }
  const value = rows.some((row) => channel.at(row) === "")
    ? { from: channel.name, default: "unknown" }
    : channel.name;
  draft.set("fields.channel", value, "totals are split by this");
}

/** Without `lines`, the other columns are what shows two rows of one order to be different, so most of them stay. */
function proposeIgnore(draft: Draft, { columns }: Table): void {
  const unwanted = columns.filter(
    (column) => !draft.uses(column.name) && (PERSONAL.test(column.key) || column.mostly(isTime)),
  );
  if (unwanted.length > 0)
    draft.set("ignore", namesOf(unwanted), "personal details, and dates that a spreadsheet would respell");
}

/** Works out each field from the names and values of all the file's columns. What they leave open becomes a question. */
export function proposeFields(
  draft: Draft,
  whole: Table,
  currency: string | undefined,
  named: ChosenColumns = {},
): void {
  // A payment's own id, time and amount are not its order's.
  const columns = whole.columns.filter((column) => !paymentListOf(column));
  const file = { ...whole, columns };
  const chosen = findChosen(file, named);
  const eventId = pick("event_id", columns);
  const id = chosen.order_id === null ? undefined : (chosen.order_id ?? pick("order_id", columns));
  const against = draft.preview.against as Against | undefined;
  const isZReport = against?.by === "day" || against?.by === "channel";
  const isByDay = !id && (isZReport || chosen.order_id === null);
  const version = pick("version", columns, (column) => column.mostly((value) => /^\d+$/.test(value)));
  const times = chooseTimes(draft, file, chosen.ordered_at);
  const clock = clockOf(times);

  // Rows that are no orders must not shape the answer: totals first, then those that the file itself marks.
  const labels = new Set(id?.distinct.filter((value) => !/^\S*\d$/.test(value) && mayBeTotalLabel(value)));
  const dated = without(file, (row) => {
    const text = id?.at(row) ?? "";
    const isUndated = times.ordered !== undefined && Number.isNaN(clock(row));
    return (
      (labels.has(text) && (isUndated || isTotalLabel(text))) ||
      ((id !== undefined || isZReport) && text === "" && isUndated)
    );
  });
  const sharingId = rowsSharing(id, dated);
  const types = settleRowTypes(draft, dated, findRowTypes(dated, id, sharingId));
  const atOnce = sharingId.filter((order) => new Set(order.map(clock)).size === 1);
  const voids = findVoidFlags(dated, atOnce);
  const skip = { ...types.skip, ...voids.ofLines };
  const table = { ...withoutSkipped(dated, skip), refunds: chosen.refunded };

  const key = id && findKey(id, table, clock, types.sign?.column);
  const place = chosen.channel === undefined ? pick("channel", columns) : chosen.channel;
  const dayOf = (row: number): string | number =>
    isZReport ? dayNumber(clock(row)) : (times.ordered?.at(row) ?? "");
  const days = isByDay ? findDayKey(table, place ?? undefined, dayOf, isZReport) : undefined;
  const orders = key?.orders ?? days?.orders ?? [];
  const amount = chooseAmount(draft, table, orders, chosen.amount);
  const amountAt = amount?.at ?? ((): number => 0);
  const statuses = chosen.status === undefined ? findStatuses(table) : chosen.status ? [chosen.status] : [];
  const revision = eventId ?? version ?? times.updated;
  const statements = [...statuses.slice(0, 1), ...(revision ? [revision] : [])];
  const isRestated = key && chooseRestated(draft, key, { clock, amountAt, statements });
  const lines = chooseLines(draft, table, orders, amount, revision);

  if (eventId && !lines.areItems) draft.set("fields.event_id", eventId.name);
  if (key) proposeKey(draft, key, isRestated);
  else if (days && times.ordered)
    proposeDayKey(draft, days, times.ordered, !isZReport || statements.length > 0);
  else
    draft.leaveOpen(
      "fields.order_id",
      `Which column has the order's id? Name it, or list those that together identify an order: ${listed(namesOf(columns))}. If its rows are Z reports, pass --against with the source that they check; if a bank's lines, --bank.`,
    );
  proposeTimes(draft, table, lines.areItems ? { ...times, updated: undefined } : times);
  if (isRestated && !revision)
    draft.set("fields.updated_at", draft.field("ordered_at"), "an order's latest statement wins");
  if (version && !lines.areItems) draft.set("fields.version", version.name, "the highest wins");
  proposeChannel(draft, table, orders, chosen.channel);
  const currencies = proposeCurrency(draft, table, amount?.column, currency);
  const reading = proposeAmount(draft, table, amount, { id, sign: types.sign, currencies });
  const cancelledLines = proposeStatus(draft, table, {
    statuses,
    voidFlags: voids.ofOrders,
    amountAt,
    isNetOfRefunds: amount?.isNetOfRefunds ?? false,
    refunds: amount?.refunds,
    folded: lines.lines ? orders : [],
  });
  if (isZReport && statuses.length + voids.ofOrders.length === 0) draft.unset("fields.status");
  proposeRefundTime(draft, table, chosen.refunded_at);
  if (chosen.refunded && reading && !reading.isOpen && !draft.uses(chosen.refunded.name))
    draft.ask(
      "fields.refunded",
      `${quote(chosen.refunded.name)} is not taken off the amount. Either it has no sums of money, or the amount is one that is after refunds already.`,
      false,
    );
  proposeSkip(draft, { ...types, skip: { ...skip, ...cancelledLines } });
  setChosenExtras(draft, chosen);
  proposeLines(draft, table, lines, orders);
  askAboutRows(draft, table, lines.lines === "sum" ? orders : [], amountAt);
  if (amount && lines.lines === "sum") askAboutRepeatedRefunds(draft, orders, amount);
  proposeMakeup(
    draft,
    table,
    { amount: reading, orders: lines.lines ? orders : [], fold: lines.lines ?? "first", chosen },
    { file: { ...whole, rows: dated.rows }, orderOf: (row) => orderOfRow(key, clock, row) },
  );
  proposeDimensions(draft, table, lines.lines === "sum" && !lines.question ? [] : orders);
  if (!lines.lines) proposeIgnore(draft, table);

  if (statuses.length > 0 && !revision && !isRestated) {
    const isSnapshot = draft.choose(
      "snapshot",
      "Can a later export list the same orders with another status?",
      [
        ["No: each order is exported once", false],
        ["Yes: the latest export counts", true],
      ],
    );
    if (isSnapshot) draft.set("snapshot", true, "later exports list the same orders in their new state");
    if (isSnapshot !== undefined) return;
    draft.offer("snapshot", true, "if later exports list the same orders in their new state");
    draft.ask(
      "snapshot",
      "Orders have a status but no update time, so one that changes would be a conflict. If exports overlap, switch on `snapshot`.",
      false,
    );
  }
}
