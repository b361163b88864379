// Writes orders as people and their programs save them. It shares no code with the readers.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { type SheetValue, workbookOf } from "./workbook.ts";

export interface Order {
  id: string;
  /** Unix seconds. */
  time: number;
  channel: string;
  status: string;
  cents: number;
  currency: string;
  note: string;
  /** An unknown column's number, in hundredths. */
  weight: number;
}

export const COLUMNS = [
  "order_id",
  "ordered_at",
  "channel",
  "status",
  "total",
  "currency",
  "gift_note",
  "weight",
];

const pad = (number: number) => String(number).padStart(2, "0");
const iso = (date: Date) => date.toISOString().slice(0, 19);
const clock = (date: Date) => iso(date).slice(11);
const clock12 = (date: Date) =>
  `${date.getUTCHours() % 12 || 12}${clock(date).slice(2)} ${date.getUTCHours() < 12 ? "AM" : "PM"}`;

const TIMES = {
  utc: (date: Date) => `${iso(date)}Z`,
  milliseconds: (date: Date) => date.toISOString(),
  offset: (date: Date) => `${iso(new Date(date.getTime() + 11 * 3_600_000)).replace("T", " ")} +1100`,
  local: (date: Date) => iso(date).replace("T", " "),
  packed: (date: Date) => `${iso(date).replace(/[-:]/g, "")}Z`,
  named: (date: Date) => date.toUTCString(),
  dmy: (date: Date) =>
    `${pad(date.getUTCDate())}.${pad(date.getUTCMonth() + 1)}.${date.getUTCFullYear()} ${clock(date)}`,
  mdy: (date: Date) =>
    `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${pad(date.getUTCFullYear() % 100)} ${clock12(date)}`,
};

const NAMES = {
  snake: (name: string) => name,
  spaced: (name: string) => ` ${name.toUpperCase().replace("_", " ")} `,
  camel: (name: string) => name.replace(/_(.)/, (_, letter) => letter.toUpperCase()),
};

const keyOf = <Table extends object>(table: Table) =>
  fc.constantFrom(...(Object.keys(table) as (keyof Table)[]));

export const formatting = fc.record({
  format: fc.constantFrom(",", ";", "\t", "|", "json", "jsonl", "xlsx"),
  gzip: fc.boolean(),
  encoding: fc.constantFrom("utf-8", "utf-8 with a mark", "utf-16le", "utf-16be"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  columns: fc.shuffledSubarray(COLUMNS, { minLength: COLUMNS.length }),
  names: keyOf(NAMES),
  times: keyOf(TIMES),
  /** Numbers and dates in the format's own types, where it has them. */
  typed: fc.boolean(),
  decimalComma: fc.boolean(),
  thousands: fc.boolean(),
  currencySign: fc.boolean(),
  brackets: fc.boolean(),
  upperCase: fc.boolean(),
  padded: fc.boolean(),
  quoteAll: fc.boolean(),
  sepLine: fc.boolean(),
  title: fc.boolean(),
  emptyRows: fc.boolean(),
  emptyColumns: fc.nat(2),
});
export type Formatting = typeof formatting extends fc.Arbitrary<infer Value> ? Value : never;

function amountText({ cents, currency }: Order, how: Formatting) {
  const digits = (Math.abs(cents) / 100).toLocaleString(how.decimalComma ? "de" : "en", {
    minimumFractionDigits: 2,
    useGrouping: how.thousands,
  });
  const signed = !how.currencySign ? digits : currency === "EUR" ? `${digits} €` : `$${digits}`;
  return cents >= 0 ? signed : how.brackets ? `(${signed})` : `-${signed}`;
}

function valuesOf(order: Order, how: Formatting): SheetValue[] {
  const typed = how.typed && how.format.length > 1;
  const date = new Date(order.time * 1000);
  const cased = (text: string) => (how.upperCase ? text.toUpperCase() : text.toLowerCase());
  const values: Record<string, SheetValue> = {
    order_id: typed && /^[1-9]\d*$/.test(order.id) ? Number(order.id) : order.id,
    ordered_at: typed && how.format === "xlsx" ? date : TIMES[how.times](date),
    channel: cased(order.channel),
    status: cased(order.status),
    total: typed ? order.cents / 100 : amountText(order, how),
    currency: cased(order.currency),
    gift_note: typed && order.note === "" ? null : order.note.replaceAll("\n", how.lineEnd),
    weight: typed ? order.weight / 100 : (order.weight / 100).toFixed(2),
  };
  return how.columns
    .map((name) => values[name] ?? null)
    .map((value) => (how.padded && typeof value === "string" ? ` ${value} ` : value));
}

function encode(text: string, { encoding }: Formatting) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-8 with a mark") return Buffer.from(`\ufeff${text}`);
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  return encoding === "utf-16le" ? wide : wide.swap16();
}

async function unpackedFile(orders: Order[], how: Formatting) {
  const { format, lineEnd } = how;
  const header = how.columns.map(NAMES[how.names]);
  const rows = orders.map((order) => valuesOf(order, how));
  if (format === "json" || format === "jsonl") {
    const records = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
    const text =
      format === "json"
        ? JSON.stringify(records, null, how.padded ? 2 : 0)
        : records.map((record) => JSON.stringify(record)).join(how.emptyRows ? "\n\n" : "\n");
    return encode(text.replaceAll("\n", lineEnd), how);
  }

  const table = [...(how.title ? [["Orders, March 2026"], []] : []), header, ...rows]
    .flatMap((row) => (how.emptyRows ? [row, header.map(() => "")] : [row]))
    .map((row) => [...row, ...Array<string>(how.emptyColumns).fill("")]);
  if (format === "xlsx") return workbookOf(table);
  const field = (text: string) =>
    how.quoteAll || /["\r\n]/.test(text) || text.includes(format) ? `"${text.replaceAll('"', '""')}"` : text;
  const lines = table.map((row) => row.map(String).map(field).join(format));
  return encode([...(how.sepLine ? [`sep=${format}`] : []), ...lines].join(lineEnd), how);
}

export async function fileOf(orders: Order[], how: Formatting) {
  const file = await unpackedFile(orders, how);
  return how.gzip ? gzipSync(file) : file;
}
