// Days that are in the books and have changed since. That puts none of countonce's own figures in doubt.

import type { Database } from "@countonce/db";
import type { Transaction } from "@countonce/db/writes";
import { ifRated, ofWhom, SAMPLE_SHOPS, sha256, sumOfCents } from "@countonce/pipeline-core";
import { describeDays, formatList, formatMoney, plural } from "@countonce/pipeline-core/display";
import { readCorrections, readSinceExport, type SinceExport } from "../books/since.ts";
import type { Item, Kind, Scope } from "./kind.ts";

const NAMED_AT_MOST = 5;

async function compare(tx: Transaction, { last, books, inDoubt }: SinceExport): Promise<Item[]> {
  const ofSample = last.of_sample;
  const item = (summary: string, message: string): Item => ({
    source: ofSample ? SAMPLE_SHOPS : null,
    summary,
    title: `${summary} since export ${last.export}${ofWhom(ofSample)}`,
    message,
    command: `journal export --to ${last.through}${ofSample ? " --sample" : ""}`,
    path: ofSample ? "/books?sample=true" : "/books",
  });
  const found = await ifRated(readCorrections(tx, inDoubt, { books, ofSample }), (why) => why);
  if (typeof found === "string") {
    const message = `The difference cannot be worked out yet. ${found}`;
    return [{ ...item("Exported days have changed", message), fingerprint: message }];
  }
  const { lines, unmapped } = found;
  const days = [...new Set(lines.map(({ day }) => day))];
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) return [];
  const debits = sumOfCents(lines.filter(({ amount_cents }) => amount_cents > 0n));
  const first =
    unmapped.length > 0
      ? ` First give ${formatList(unmapped, NAMED_AT_MOST)} a place in the map of accounts.`
      : "";
  const message = `Your books need corrections of ${formatMoney(debits, books.currency)} ${describeDays(from, to)}. The next export has them.${first}`;
  const summary = `${plural(days.length, "exported day has", "exported days have")} changed`;
  const fingerprint = sha256(lines.map((line) => Object.values(line).join()).join());
  return [{ ...item(summary, message), from, to, count: days.length, fingerprint }];
}

/** A difference often waits for the next month's export, and may take seconds to work out. So each process caches it until `mark` changes. */
const known = new WeakMap<Database, Map<boolean, { mark: string; items: Item[] }>>();

export async function readChangedExports(
  { tx, db }: Pick<Scope, "tx" | "db">,
  ofSample: boolean,
): Promise<Item[]> {
  const since = await readSinceExport(tx, ofSample);
  if (!since) return [];
  const { mark } = since;
  const own = known.get(db) ?? new Map();
  known.set(db, own);
  const kept = own.get(ofSample);
  if (kept?.mark === mark) return kept.items;
  const items = await compare(tx, since);
  own.set(ofSample, { mark, items });
  return items;
}

export const changedExports: Kind = {
  label: "books",
  tone: "warn",
  read: async (scope) => [
    ...(await readChangedExports(scope, false)),
    ...(scope.sources.some(({ name }) => name === SAMPLE_SHOPS) ? await readChangedExports(scope, true) : []),
  ],
};
