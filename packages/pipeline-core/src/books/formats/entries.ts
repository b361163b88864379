// Divides an export into entries, one for each day, and the entries into files.

import { CountonceError } from "../../errors.ts";
import { groupBy, sumOfCents } from "../../values/lists.ts";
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

function refuseLongTrack(lines: JournalLine[], system: string, maxLines: number): never {
  const { day, tracked_by, track } = lines[0] as JournalLine;
  const place = track === null ? day : `${day} for ${tracked_by} "${printable(track)}"`;
  throw new CountonceError(
    "usage",
    `A file for ${system} holds at most ${formatCount(maxLines)} lines, and the entry of ${place} needs ${formatCount(lines.length)}, one for each account. ` +
      "Map them to fewer accounts, for example all tenders to one. If this export is recorded already, void it and export again.",
  );
}

/**
 * Divides a day between its tracks. A track of an item's dimension need not come to zero, since the tender of a mixed order
 * is in the track with no value. Each part then takes its share of one such line: beside goods of -70 and -30, a tender of
 * 100 is written as 70 and 30.
 */
function partsOf(ofDay: JournalLine[], system: string, maxLines: number): JournalLine[][] {
  if (ofDay.length <= maxLines) return [ofDay];
  const tracks = [...groupBy(ofDay, (line) => `${line.tracked_by} ${line.track}`).values()];
  // The track with no value comes first, and has its tenders as debits.
  const [shared] = (tracks.find((lines) => sumOfCents(lines) !== 0n) ?? []).toSorted((a, b) =>
    Number(b.amount_cents - a.amount_cents),
  );
  const room = shared ? maxLines - 1 : maxLines;
  for (const lines of tracks) if (lines.length > room) refuseLongTrack(lines, system, room);
  return pack(tracks, (lines) => lines.length, room)
    .map((part) => {
      const lines = part.flat().filter((line) => line !== shared);
      return shared && sumOfCents(lines) !== 0n
        ? [...lines, { ...shared, amount_cents: -sumOfCents(lines) }]
        : lines;
    })
    .filter((lines) => lines.length > 0);
}

/** The entries of each file. A day is divided only if no file could hold it whole. */
export function entriesByFile(journal: Journal, system: string, maxLines: number): JournalEntry[][] {
  const entries = [...groupBy(journal.lines, (line) => line.day)].flatMap(([day, ofDay]) => {
    if (sumOfCents(ofDay) !== 0n)
      throw new CountonceError(
        "check_failed",
        `No file was written, because the debits and credits of ${day} are not equal. Verify the totals to see what has changed.`,
      );
    return partsOf(ofDay, system, maxLines).map((lines, i, parts): JournalEntry => {
      const part = parts.length > 1 ? i + 1 : null;
      const narration = `${exportName(journal)} for ${day}${part ? ` (part ${part} of ${parts.length})` : ""}`;
      return { day, part, narration, lines };
    });
  });
  return pack(entries, (entry) => entry.lines.length, maxLines);
}
