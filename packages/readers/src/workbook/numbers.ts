import { DAY_MS, ExactNumber } from "@countonce/pipeline-core";
import { getFormatDateInfo, isDateFormat } from "numfmt";

/** What a cell's format says about its number: that it is a date, a time, or a code with leading zeros. */
export type NumberStyle = "plain" | "date" | "time" | { digits: number };

const EXCEL_DIGITS = 15;
const MAX_FORMAT_LENGTH = 255;

/** Built-in formats go by number alone. Those from 27 on are East Asian and Thai. */
export function builtInStyle(id: number): NumberStyle {
  const within = (...ranges: [number, number][]): boolean =>
    ranges.some(([from, to]) => id >= from && id <= to);
  if (within([18, 21], [32, 33], [45, 47])) return "time";
  return within([14, 22], [27, 36], [50, 58], [71, 81]) ? "date" : "plain";
}

export function customStyle(format: string): NumberStyle {
  if (format.length > MAX_FORMAT_LENGTH) return "plain";
  if (/^00+$/.test(format)) return { digits: format.length };
  if (!isDateFormat(format)) return "plain";
  const { year, month, day } = getFormatDateInfo(format);
  return year || month || day ? "date" : "time";
}

export function numberCell(value: number, style: NumberStyle, is1904: boolean): string | ExactNumber {
  if (style === "date" || style === "time") return timeText(value, style, is1904) ?? exactNumber(value);
  const isCode = style !== "plain" && Number.isInteger(value) && value >= 0 && value < 10 ** EXCEL_DIGITS;
  return isCode ? String(value).padStart(style.digits, "0") : exactNumber(value);
}

/** Digits past Excel's 15 are noise. A longer whole number has lost some, and its spelling shows that. */
function exactNumber(value: number): ExactNumber {
  const kept = Number(value.toPrecision(EXCEL_DIGITS));
  return new ExactNumber(
    Math.abs(kept) < 10 ** EXCEL_DIGITS ? String(kept) : kept.toExponential().toUpperCase(),
  );
}

/** Null for a serial number that is no day of the calendar. */
function timeText(serial: number, style: "date" | "time", is1904: boolean): string | null {
  const isTimeOnly = serial < 1 && (style === "time" || !is1904);
  // Excel counts a 29 February 1900, which never was.
  const epoch = is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial < 60 ? 31 : 30);
  // A writer that keeps 15 digits is out by microseconds, so the rounding is to the millisecond.
  const moment = new Date(epoch + Math.round(serial * DAY_MS));
  if (serial < 0 || !(moment.getUTCFullYear() <= 9999)) return null;
  return isoCell(moment.toISOString().slice(isTimeOnly ? 11 : 0, -1));
}

/** An ISO 8601 date or time as a cell's text: no `T`, and no midnight after a date. */
export function isoCell(iso: string): string {
  return iso
    .replace(/\.0+$/, "")
    .replace(/T00:00:00$/, "")
    .replace(/^T/, "")
    .replace("T", " ");
}
