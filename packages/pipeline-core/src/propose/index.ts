import { PRESET_NAMES, PRESETS, type Preset, type PresetName } from "../source/presets.ts";
import { columnKey } from "../values/text.ts";
import { proposeAmount } from "./amount.ts";
import type { Draft } from "./draft.ts";
import {
  askForColumn,
  pick,
  proposeChannel,
  proposeCurrency,
  proposeStatus,
  proposeTimes,
} from "./fields.ts";
import { PERSONAL } from "./roles.ts";
import { type Column, isTime } from "./sample.ts";

export { Draft, type OpenQuestion } from "./draft.ts";
export { countFamiliarNames } from "./roles.ts";
export { type Column, sampleColumns } from "./sample.ts";
export { PRESET_NAMES, PRESETS, type Preset, type PresetName };

const STANDARD_KEYS = ["eventid", "orderid", "orderedat", "channel", "amountcents"];

function hasAll(columns: readonly Column[], keys: string[]): boolean {
  return keys.every((key) => columns.some((column) => column.key === key));
}

export function fitsPreset(columns: readonly Column[], name: PresetName): boolean {
  return hasAll(columns, PRESETS[name].signature.map(columnKey));
}

export function hasStandardColumns(columns: readonly Column[]): boolean {
  return hasAll(columns, STANDARD_KEYS);
}

/** Guesses each field from the columns' names and values. What it cannot tell becomes a question. */
export function proposeFields(draft: Draft, columns: readonly Column[], currency: string | undefined): void {
  const eventId = pick("event_id", columns);
  const orderId = pick("order_id", columns);
  if (eventId) draft.set("fields.event_id", eventId.name);
  if (orderId)
    draft.set("fields.order_id", orderId.name, "must be unique within this source, and never reused");
  else askForColumn(draft, "order_id", "the order's id");

  const updatedAt = proposeTimes(draft, columns);
  const version = pick("version", columns, (column) => column.mostly((value) => /^\d+$/.test(value)));
  if (version) draft.set("fields.version", version.name, "the highest wins");
  proposeChannel(draft, columns);
  const hasStatus = proposeStatus(draft, columns);
  const { columns: amounts, lines } = proposeAmount(draft, columns, orderId, eventId ?? version ?? updatedAt);
  proposeCurrency(draft, columns, amounts, currency);

  if (lines) {
    draft.set(
      "lines",
      lines,
      lines === "sum"
        ? "an order is the sum of its rows"
        : "an order has several rows, and its amount counts once",
    );
    const lineId = pick("line_id", columns, (column) => column.distinct.length === column.values.length);
    if (lineId) draft.set("line_id", lineId.name, "shows a repeated row to be a duplicate");
    draft.set("keep", [], "other columns stay out of the ledger; list any that you want in it");
  } else {
    // Without `lines`, the other columns are what shows two rows of one order to be different.
    const written = draft.toYaml();
    const unwanted = columns.filter(
      (column) => !written.includes(column.name) && (PERSONAL.test(column.key) || column.mostly(isTime)),
    );
    if (unwanted.length > 0)
      draft.set(
        "ignore",
        unwanted.map(({ name }) => name),
        "personal details, and dates that a spreadsheet would respell",
      );
  }

  if (hasStatus && !eventId && !version && !updatedAt) {
    draft.offer("snapshot", true, "if later exports list the same orders in their new state");
    draft.ask(
      "snapshot",
      "Orders have a status but no update time, so one that changes would be a conflict. If exports overlap, switch on `snapshot`.",
      false,
    );
  }
}
