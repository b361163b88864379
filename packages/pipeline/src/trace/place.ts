// One line of the journal as it is stored, among the other exports' postings of its day.

import type { journalLineName } from "@countonce/db/lists";
import {
  type ExportedPosting,
  readPostingsOn,
  readStoredExports,
  type StoredExport,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  CountonceError,
  type JournalLine,
  type JournalPosting,
  linesOf,
  quote,
} from "@countonce/pipeline-core";
import type { z } from "zod";
import { requireExport } from "../books/journals.ts";
import { hasDay, trackNameOn } from "./replay.ts";

export type Place = Omit<JournalLine, "accounts" | "amount_cents">;

export const isUnder = (place: Place, one: Pick<JournalPosting, "tracked_by" | "track">): boolean =>
  one.track === (place.track ?? "") && (!place.track || one.tracked_by === place.tracked_by);

export const isIn = (place: Place, one: Omit<JournalPosting<string | null>, "amount_cents">): boolean =>
  one.book_account === place.account && isUnder(place, one);

export interface StoredLine {
  place: Place;
  own: StoredExport;
  /** Every export, the latest first. */
  all: StoredExport[];
  /** The earlier exports that were not void when it was made, the latest first. */
  stood: StoredExport[];
  /** The latest of those that has the day. */
  previous: StoredExport | undefined;
  /** The day's postings in `stood` and in `own`. */
  exported: ExportedPosting[];
  /** Any export's postings in the line's place. */
  postingsOf(one: StoredExport): ExportedPosting[];
}

export function noSuchLine({ place: { day, track, account }, own, exported }: StoredLine): CountonceError {
  const lines = linesOf(exported.filter(({ export_id }) => export_id === own.id));
  const tracks = lines.flatMap((line) => (line.account === account && line.track ? quote(line.track) : []));
  const accounts = [...new Set(lines.map((line) => quote(line.account)))];
  const advice =
    tracks.length > 0
      ? `Name one of its tracks, such as ${tracks.slice(0, 5).join(", ")}.`
      : accounts.length > 0
        ? `That day's accounts are ${accounts.join(", ")}.`
        : "It has none on that day.";
  return new CountonceError(
    "not_found",
    `Export ${own.export} has no line for the account ${quote(account)} on ${day}${track ? ` with the track ${quote(track)}` : ""}. ${advice}`,
  );
}

export async function readStoredLine(
  tx: Transaction,
  name: z.output<typeof journalLineName>,
): Promise<StoredLine> {
  const { day, account, track = null, sample = false } = name;
  const own = await requireExport(tx, name.export, sample);
  const all = await readStoredExports(tx, sample);
  const stood = all.filter(
    ({ id, voided_at }) => id < own.id && (!voided_at || Date.parse(voided_at) > Date.parse(own.exported_at)),
  );
  const ids = (exports: StoredExport[]): number[] => exports.map(({ id }) => id);
  const postings = await readPostingsOn(tx, ids(all), [day]);
  const counted = new Set(ids([...stood, own]));
  const exported = postings.filter(({ export_id }) => counted.has(export_id));

  // After a change of the track, one value may stand under both its old name and its new one. The new one is the default.
  const names = postings
    .filter((one) => one.export_id === own.id && one.track === track && one.book_account === account)
    .map(({ tracked_by }) => tracked_by);
  const newName = trackNameOn(day, own, exported);
  const tracked_by =
    track && (name.tracked_by ?? (names.includes(newName) ? newName : (names[0] ?? newName)));
  const place = { day, tracked_by, track, account };
  const inPlace = postings.filter((posting) => isIn(place, posting));
  const line: StoredLine = {
    ...{ place, own, all, stood, exported },
    previous: stood.find((one) => hasDay(one, day)),
    postingsOf: ({ id }) => inPlace.filter(({ export_id }) => export_id === id),
  };
  if (!hasDay(own, day)) throw noSuchLine(line);
  return line;
}
