import type { DecimalMark } from "../values/number-spelling.ts";
import { columnKey } from "../values/text.ts";
import type { DateOrder } from "../values/time-spelling.ts";

/** The columns that an export of quarantine adds to a source's own. They are never part of a payload. */
export const FIX_COLUMNS = { mark: "countonce_fix", problem: "countonce_problem" } as const;

const FIX_KEYS = Object.values(FIX_COLUMNS).map(columnKey);

export function isFixColumn(name: string): boolean {
  return FIX_KEYS.includes(columnKey(name));
}

export const TWIN_DIGITS = 8;

/** Under `repeats: count`: a row's place among the equal rows of its file. */
export interface FixRank {
  count: number;
  /** How many rows its file has that it may equal once it is mended, by the first `TWIN_DIGITS` of their digest. */
  twins: Record<string, number>;
}

/** Ties a mended row to its problem, with what the row's own file knew and a few rows cannot show. */
export interface FixMark {
  /** The problem's hash. */
  hash: string;
  /** How many lines its order had. */
  lines: number;
  dateOrder: DateOrder | null;
  decimalMark: DecimalMark | null;
  /** The time of the snapshot that had the row. A fix is no newer than that, whenever it is delivered. */
  snapshotAt: string | null;
  rank?: FixRank | undefined;
}

export function writeFixMark({ hash, lines, dateOrder, decimalMark, snapshotAt, rank }: FixMark): string {
  const mark = decimalMark && { ".": "point", ",": "comma" }[decimalMark];
  const twins = Object.entries(rank?.twins ?? {}).map(([digest, count]) => `_${digest}x${count}`);
  const place = rank && `no${rank.count}${twins.join("")}`;
  return ["fix", `${lines}line`, dateOrder, mark, snapshotAt, place, hash].filter(Boolean).join("-");
}

function readTwins(text: string): FixRank["twins"] {
  return Object.fromEntries(
    [...text.matchAll(/_(\w+?)x(\d+)/g)].map(([, digest, count]) => [digest, Number(count)]),
  );
}

/** The text may be the cell, or the whole row. */
export function readFixMark(text: string): FixMark | null {
  const [, lines, dateOrder, mark, snapshotAt, count, twins = "", hash] =
    /\bfix-(\d+)line(?:-(dmy|mdy))?(?:-(point|comma))?(?:-(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,6})?Z))?(?:-no([1-9]\d{0,8})((?:_[0-9a-f]+x\d{1,9})*))?-([0-9a-f]{64})\b/.exec(
      text,
    ) ?? [];
  if (!hash) return null;
  return {
    hash,
    lines: Number(lines),
    dateOrder: (dateOrder as DateOrder) ?? null,
    decimalMark: mark ? (mark === "point" ? "." : ",") : null,
    snapshotAt: snapshotAt && !Number.isNaN(Date.parse(snapshotAt)) ? snapshotAt : null,
    ...(count && { rank: { count: Number(count), twins: readTwins(twins) } }),
  };
}

/** Counts a file's lines by their marks. Later settings may skip a line of a fix or split its order, and it is still whole. */
export class FixLines {
  readonly #counts = new Map<string, number>();

  add(rows: readonly { line: number; fix?: FixMark }[]): void {
    for (const { fix } of rows) if (fix) this.#counts.set(fix.hash, (this.#counts.get(fix.hash) ?? 0) + 1);
  }

  /** How many lines of this mark's order the file lacks. */
  missing({ hash, lines }: FixMark): number {
    return Math.max(0, lines - (this.#counts.get(hash) ?? 0));
  }
}
