// An item of the list of what needs attention. The console's browser code imports this, so it has no `node:` imports.

/** How the overview shows something. */
export interface ConcernLine {
  /** A word or two, for its tag. */
  label: string;
  /** Names the source. */
  title: string;
  message: string;
  /** The console's page that deals with it. */
  path: string | null;
}

/** All that is wrong of one kind, with one source. */
export interface Concern extends ConcernLine {
  kind: string;
  /** Null if it may concern any source. */
  source: string | null;
  /** The first and the last day that it concerns. Null if it may concern any day. */
  from: string | null;
  to: string | null;
  /** How many files, rows, findings or days it consists of. */
  count: number;
  /** That count by reason, or by kind of finding. Empty where there is no such split. */
  counts: Record<string, number>;
  /** Changes whenever what it consists of does, even if the count stays the same. */
  fingerprint: string;
  /** A phrase without the source, such as `1 file never loaded`. */
  summary: string;
  /** The arguments of the command that deals with it. */
  command: string | null;
  /** If there are any, the overview shows these in its place. */
  examples: ConcernLine[];
  /** `calm` is only for information: nobody has to act. */
  tone: "bad" | "warn" | "calm";
  /** What the figures of its days may be. A concern that has this is a doubt. */
  figures: "incomplete" | "wrong" | null;
  /** What it does to a close of its days. */
  close: "needs_note" | "refuses" | null;
}

/** As `1 file never loaded (source shop)`. */
export function describeConcern({ summary, source }: Concern): string {
  return source === null ? summary : `${summary} (source ${source})`;
}

/** Follows the words that tell of a close, as `, over 1 file never loaded (source shop)`. */
export function overDoubts(described: string[]): string {
  return described.length > 0 ? `, over ${described.join(", ")}` : "";
}

/** As `on 2026-03-02`, or `from 2026-03-02 to 2026-03-05`. */
export function describeDays(from: string, to: string): string {
  return from === to ? `on ${from}` : `from ${from} to ${to}`;
}

/** As `incomplete or wrong`. Empty if none is a doubt. */
export function whatFiguresMayBe(concerns: readonly Concern[]): string {
  return [...new Set(concerns.flatMap(({ figures }) => figures ?? []))].sort().join(" or ");
}

/** What these say of a period, as `it may be incomplete`. */
export function whyNotClosed(concerns: readonly Concern[]): string {
  return concerns.some(({ figures }) => figures)
    ? "it may be incomplete"
    : "money may be missing from the bank";
}
