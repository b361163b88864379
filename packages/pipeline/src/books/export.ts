import type { Database } from "@countonce/db";
import {
  readBooks,
  readLastVerification,
  readOverlaps,
  readSourcesInAccounts,
  readStoredExports,
  type StoredBooks,
  type StoredExport,
} from "@countonce/db/reads";
import {
  changingBooks,
  inSnapshot,
  insertExport,
  recordAction,
  type Transaction,
} from "@countonce/db/writes";
import {
  addDays,
  adviceOnDamage,
  type Concern,
  CountonceError,
  earlierDay,
  type JournalFile,
  type JournalFormat,
  type JournalLine,
  type JournalPosting,
  LIMITS,
  laterDay,
  linesOf,
  NO_DAY_YET,
  ofWhom,
  requireRight,
  sourceIfSample,
  TAX_UNKNOWN,
} from "@countonce/pipeline-core";
import { formatCount, formatList, plural } from "@countonce/pipeline-core/display";
import { readDoubtsIn } from "../attention/index.ts";
import { type Confirmable, type ConfirmOptions, confirming } from "../operations/confirm.ts";
import { lastDayOf } from "../operations/days-to-close.ts";
import { verifyDays } from "../operations/verify.ts";
import { type Comparison, readDifference, readDifferenceOn } from "./difference.ts";
import { journalFiles } from "./files.ts";
import { readStandingExports } from "./journals.ts";
import type { BooksOptions } from "./map.ts";
import { readSinceExport } from "./since.ts";

export interface NextExport {
  /** Its number, or the one that it would get. Null if it has no lines, and so is not recorded. */
  export: number | null;
  through: string;
  currency: string;
  /** The last standing export before it. Lines up to that one's day correct what is in the books. */
  previous: { export: number; through: string } | null;
  lines: JournalLine[];
}

export interface Exporting extends NextExport {
  /** What may yet change those days. A later export would have the difference. */
  doubts: Concern[];
  /** In the format that was asked for, once it is recorded. */
  files: JournalFile[];
}

/** A wrong figure that has been imported cannot be taken back from here, so none is exported. */
async function requireVerified(tx: Transaction): Promise<void> {
  const advice = adviceOnDamage((await readLastVerification(tx))?.results ?? []);
  if (advice)
    throw new CountonceError(
      "unverified",
      `Nothing can be exported, because the last verification failed, so the figures may be wrong. ${advice}`,
    );
}

async function requireNoOverlap(db: Database, ofSample: boolean): Promise<void> {
  const [overlap] = ofSample ? [] : await readOverlaps(db);
  if (overlap) throw new CountonceError("role_needed", `Nothing can be exported. ${overlap.message}`);
}

const NAMED_AT_MOST = 20;

function requireMapped(postings: JournalPosting<string | null>[]): asserts postings is JournalPosting[] {
  const unmapped = [
    ...new Set(postings.filter((one) => one.book_account === null).map((one) => one.account)),
  ].sort();
  if (unmapped.length === 0) return;
  const untaxed = unmapped.some((account) => account.endsWith(TAX_UNKNOWN))
    ? ` An account that ends in ${TAX_UNKNOWN} has the orders whose files state no tax, with any tax still in them.`
    : "";
  throw new CountonceError(
    "unmapped_account",
    `Nothing can be exported, because the map of accounts has no place for ${formatList(unmapped, NAMED_AT_MOST)}. Add ${unmapped.length > 1 ? "them" : "it"} to the map.${untaxed}`,
  );
}

/** Of the days that are exported already, only those that may have changed are compared. `verify` compares them all. */
async function readNewPostings(
  tx: Transaction,
  comparison: Comparison,
  last: StoredExport | undefined,
): Promise<JournalPosting<string | null>[]> {
  const since = await readSinceExport(tx, comparison.ofSample);
  const corrections = await readDifferenceOn(tx, since?.inDoubt ?? [], comparison);
  if (comparison.to === last?.through) return corrections;

  // Corrections have no limit, since no earlier day can be asked for.
  const [from, most] = [last && addDays(last.through, 1), LIMITS.exportPostings];
  const later = await readDifference(tx, { ...comparison, from, most });
  if (later.length > most)
    throw new CountonceError(
      "usage",
      `Nothing can be exported: it would have more than ${formatCount(most)} postings. Export up to an earlier month first.`,
    );
  return corrections.concat(later);
}

async function draftExport(
  tx: Transaction,
  through: string,
  ofSample: boolean,
): Promise<{ stored: StoredBooks; postings: JournalPosting[]; next: NextExport }> {
  const stored = await readBooks(tx, ofSample);
  if (!stored)
    throw new CountonceError(
      "books_needed",
      "Nothing can be exported, because there is no map of accounts yet.",
    );
  const { books } = stored;
  const all = await readStoredExports(tx, ofSample);
  const last = all.find(({ voided_at }) => !voided_at);
  if (last && through < last.through)
    throw new CountonceError(
      "usage",
      `Nothing can be exported: export ${last.export} goes up to ${last.through}, so the next must go at least as far.`,
    );
  await requireVerified(tx);

  const postings = await readNewPostings(tx, { books, ofSample, to: through }, last);
  requireMapped(postings);
  const lines = linesOf(postings);
  const number = lines.length > 0 ? (all[0]?.export ?? 0) + 1 : null;
  const previous = last ? { export: last.export, through: last.through } : null;
  // Days that are still to come have nothing, and a slip such as 2062 must not bind every later export to go as far.
  const today = new Date().toISOString().slice(0, 10);
  const covered = earlierDay(
    through,
    [last?.through ?? "", postings.at(-1)?.day ?? ""].reduce(laterDay, today),
  );
  return {
    stored,
    postings,
    next: { export: number, through: covered, currency: books.currency, previous, lines },
  };
}

/** What an export would hold now, or why it would be refused. It writes nothing, so anybody may ask. */
export async function readNextExport(db: Database, period: string, ofSample: boolean): Promise<NextExport> {
  const through = lastDayOf(period);
  await requireNoOverlap(db, ofSample);
  return (await inSnapshot(db, (tx) => draftExport(tx, through, ofSample))).next;
}

/** Records all that no earlier export has, up to the end of a month or up to a day. */
export async function exportJournal(
  db: Database,
  period: string,
  options: BooksOptions & ConfirmOptions & { format?: JournalFormat | undefined },
): Promise<Confirmable<Exporting>> {
  const { actor, ofSample = false, format } = options;
  requireRight(actor, "export");
  const asked = lastDayOf(period);
  await requireNoOverlap(db, ofSample);
  const [before] = await readStandingExports(db, ofSample);
  await verifyDays(db, { from: before?.through ?? NO_DAY_YET, to: asked }, actor);

  return confirming("export", options, ({ preview, covers }) =>
    (preview ? inSnapshot : changingBooks)(db, async (tx): Promise<Exporting> => {
      const { stored, postings, next } = await draftExport(tx, asked, ofSample);
      const { export: number, through, lines } = next;
      covers([ofSample, number, through, stored.id, lines]);
      const days = { source: sourceIfSample(ofSample), from: stored.books.starts, to: through };
      const exporting = { ...next, doubts: await readDoubtsIn(db, tx, days, "accounts"), files: [] };
      if (preview || number === null) return exporting;

      const own = {
        of_sample: ofSample,
        number,
        through,
        books_id: stored.id,
        format: format ?? null,
        lines: lines.length,
      };
      await insertExport(
        tx,
        { ...own, ...(await readSourcesInAccounts(tx, ofSample)), actor: actor.name },
        postings,
      );
      await recordAction(tx, {
        actor,
        description: `made export ${number}${ofWhom(ofSample)}, with ${plural(lines.length, "line")} up to ${through}`,
      });
      return {
        ...exporting,
        files: format ? await journalFiles(tx, number, format, { ...options, lines }) : [],
      };
    }),
  );
}
