// Divides an export into entries, one for each day, and the entries into files.

import { CountonceError } from "../../errors.ts";
import { formatCount } from "../../words/counts.ts";
import { printable } from "../../words/printable.ts";
import type { Books } from "../books.ts";
import type { Journal, JournalLine } from "../journal.ts";

export interface JournalToWrite extends Journal {
  /** The maps of the standing exports before it, oldest first. Each of its lines has an account of one of these, or of its own map. */
  earlier_books: Books[];
}

export interface JournalEntry {
  day: string;
  /** From 1, for a day that is too long for one file. Otherwise null. */
  part: number | null;
  /** Names the export and the day. No two entries have the same. */
  narration: string;
  lines: JournalLine[];
}

export interface JournalWriter {
  /** What follows the export's name in the name of a file. */
  ending: string;
  /** The most lines that a file may have under its header. */
  maxLines: number;
  write(entries: JournalEntry[], journal: JournalToWrite): string;
}

/** `countonce export 12`, or `countonce sample export 12`. */
export function exportName(journal: Journal): string {
  return `countonce ${journal.of_sample ? "sample " : ""}export ${journal.export}`;
}

function groupsOf(lines: JournalLine[], keyOf: (line: JournalLine) => string): JournalLine[][] {
  const groups = new Map<string, JournalLine[]>();
  for (const line of lines) {
    const key = keyOf(line);
    const group = groups.get(key);
    if (group) group.push(line);
    else groups.set(key, [line]);
  }
  return [...groups.values()];
}

/** Fills bins in order, and keeps each item whole: sizes 200, 90 and 20, in bins of 299, give [200, 90] and [20]. */
function pack<Item>(items: Item[], sizeOf: (item: Item) => number, room: number): Item[][] {
  const bins: Item[][] = [];
  let used = 0;
  for (const item of items) {
    if (bins.length === 0 || used + sizeOf(item) > room) {
      bins.push([]);
      used = 0;
    }
    bins.at(-1)?.push(item);
    used += sizeOf(item);
  }
  return bins;
}

/** One day of one track is the least that comes to zero, so it cannot be divided. */
function checkTrack(lines: JournalLine[], system: string, maxLines: number): void {
  const { day, tracked_by, track } = lines[0] as JournalLine;
  const place = track === null ? day : `${day} for ${tracked_by} "${printable(track)}"`;
  if (lines.reduce((sum, line) => sum + line.amount_cents, 0n) !== 0n)
    throw new CountonceError(
      "check_failed",
      `No file was written, because the debits and credits of ${place} are not equal. Verify the totals to see what has changed.`,
    );
  if (lines.length > maxLines)
    throw new CountonceError(
      "usage",
      `A file for ${system} holds at most ${formatCount(maxLines)} lines, and the entry of ${place} needs ${formatCount(lines.length)}, one for each account. ` +
        "Map them to fewer accounts, for example all tenders to one. If this export is recorded already, void it and export again.",
    );
}

/** The entries of each file. A day is divided, between its tracks, only if no file could hold it whole. */
export function entriesByFile(journal: Journal, system: string, maxLines: number): JournalEntry[][] {
  const entries = groupsOf(journal.lines, (line) => line.day).flatMap((ofDay) => {
    const { day } = ofDay[0] as JournalLine;
    const tracks = groupsOf(ofDay, (line) => `${line.tracked_by} ${line.track}`);
    for (const lines of tracks) checkTrack(lines, system, maxLines);
    const parts = pack(tracks, (lines) => lines.length, maxLines);
    return parts.map((ofPart, i): JournalEntry => {
      const part = parts.length > 1 ? i + 1 : null;
      const narration = `${exportName(journal)} for ${day}${part ? ` (part ${part} of ${parts.length})` : ""}`;
      return { day, part, narration, lines: ofPart.flat() };
    });
  });
  return pack(entries, (entry) => entry.lines.length, maxLines);
}
