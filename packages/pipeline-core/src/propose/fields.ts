import { STATUSES } from "../event.ts";
import { TO_FILL } from "../source/settings.ts";
import { minorDigits } from "../values/currency.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { quote } from "../values/value.ts";
import type { Draft } from "./draft.ts";
import { columnsNamedFor, type Role, statusMeant } from "./roles.ts";
import { type Column, isTime, isTimeOfDay, isUnixTime } from "./sample.ts";

const MOST_STATUSES = 20;
const MOST_CHANNELS = 100;
const SURE_SIGNS: Record<string, string> = {
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
  A$: "AUD",
  NZ$: "NZD",
  US$: "USD",
  CA$: "CAD",
  R$: "BRL",
  zł: "PLN",
};

export function pick(
  role: Role,
  columns: readonly Column[],
  fits: (column: Column) => boolean = (column) => column.filled.length > 0,
): Column | undefined {
  return columnsNamedFor(role, columns).find(fits);
}

export function askForColumn(draft: Draft, field: string, what: string): void {
  draft.set(`fields.${field}`, TO_FILL, `the column with ${what}`);
  draft.ask(`fields.${field}`, `No column looks like ${what}. Name it.`, true);
}

function timeField(column: Column, timeOfDay?: Column): unknown {
  if (column.mostly(isUnixTime)) return { from: column.name, format: "unix" };
  const from = timeOfDay ? [column.name, timeOfDay.name] : column.name;
  return /utc|gmt/.test(column.key) ? { from, format: "utc" } : from;
}

/** Returns the column of update times, if there is one. */
export function proposeTimes(draft: Draft, columns: readonly Column[]): Column | undefined {
  const holdsTimes = (column: Column): boolean => column.mostly(isTime) || column.mostly(isUnixTime);
  const updated = pick("updated_at", columns, holdsTimes);
  const others = columns.filter((column) => column !== updated && column.mostly(isTime));
  const ordered = pick("ordered_at", columns, holdsTimes) ?? others[0];
  if (!ordered) {
    askForColumn(draft, "ordered_at", "the time of the order");
  } else {
    const hasClock = ordered.mostly((value) => value.includes(":"));
    const timeOfDay = hasClock
      ? undefined
      : pick("time_of_day", columns, (column) => column.mostly(isTimeOfDay));
    const alternatives = others.filter((column) => column !== ordered).map((column) => column.name);
    draft.set(
      "fields.ordered_at",
      timeField(ordered, timeOfDay),
      `decides the order's day${alternatives.length > 0 ? `; other dates: ${alternatives.join(", ")}` : ""}`,
    );
  }
  if (updated) draft.set("fields.updated_at", timeField(updated), "an order's latest statement wins");
  return updated;
}

export function proposeChannel(draft: Draft, columns: readonly Column[]): void {
  const channel = pick(
    "channel",
    columns,
    (column) => column.filled.length > 0 && column.distinct.length <= MOST_CHANNELS,
  );
  if (!channel) draft.set("fields.channel", { value: "all" }, "name a column here to split totals by it");
  else
    draft.set(
      "fields.channel",
      channel.values.includes("") ? { from: channel.name, default: "unknown" } : channel.name,
      "totals are split by this",
    );
}

/** Returns whether the file has statuses. */
export function proposeStatus(draft: Draft, columns: readonly Column[]): boolean {
  const status =
    pick(
      "status",
      columns,
      (column) => column.filled.length > 0 && column.distinct.length <= MOST_STATUSES,
    ) ??
    columns.find(
      (column) => column.key === "state" && column.mostly((word) => statusMeant(word) !== undefined),
    );
  if (!status) {
    draft.set("fields.status", { value: "completed" }, "no status column, so every order counts");
    return false;
  }
  const words = [...new Set(status.distinct.map((word) => word.toLowerCase()))].filter(
    (word) => !(STATUSES as readonly string[]).includes(word),
  );
  const map = Object.fromEntries(words.map((word) => [word, statusMeant(word) ?? TO_FILL]));
  draft.set(
    "fields.status",
    words.length > 0 ? { from: status.name, map } : status.name,
    "placed and completed count; cancelled and refunded do not",
  );
  const unknown = words.filter((word) => !statusMeant(word));
  if (unknown.length > 0) {
    const listed = unknown.map(quote).join(", ");
    draft.ask("fields.status", `Say whether ${listed} means placed, completed, cancelled or refunded.`, true);
    const known = Object.entries(map).filter(([, meant]) => meant !== TO_FILL);
    draft.assume(
      "fields.status",
      { from: status.name, map: Object.fromEntries(known) },
      `orders that are ${listed} are left out`,
    );
  }
  return true;
}

function currencyShownBy(amounts: readonly Column[]): string | undefined {
  const marks = amounts.flatMap((column) => [
    ...column.filled.flatMap((value) => readNumberSpelling(value)?.sign ?? []),
    ...(column.name.match(/(?<![\p{L}])(?:[A-Z]{3}(?=\W*$)|[€£₹])/gu) ?? []),
  ]);
  const codes = new Set(marks.map((mark) => SURE_SIGNS[mark] ?? mark));
  const [code] = codes;
  return codes.size === 1 && code && minorDigits(code) !== undefined ? code : undefined;
}

export function proposeCurrency(
  draft: Draft,
  columns: readonly Column[],
  amounts: readonly Column[],
  given: string | undefined,
): void {
  const column = pick("currency", columns, (candidate) =>
    candidate.mostly((code) => minorDigits(code.toUpperCase()) !== undefined),
  );
  const code = given ?? currencyShownBy(amounts);
  if (column) {
    draft.set("fields.currency", column.name);
  } else if (code) {
    draft.set("fields.currency", { value: code }, given ? undefined : "from the way that amounts are marked");
  } else {
    draft.set("fields.currency", { value: TO_FILL }, "an ISO code, such as USD, GBP or AUD");
    draft.ask(
      "fields.currency",
      "The file does not say which currency its amounts are in. Fill it in, or pass --currency.",
      true,
    );
    draft.assume("fields.currency", { value: "USD" }, "amounts are in USD");
  }
}
