// Two people export to the books at once, and now and then void an export.

import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { explainError } from "@countonce/db";
import { readAccountSums, readStoredExports } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import { applyBooks, readExports, readJournal, voidExport } from "@countonce/pipeline/books";
import { parseReportQuery } from "@countonce/pipeline/report";
import type { JournalLine } from "@countonce/pipeline-core";
import { sumsBy } from "../support/accounts-books.ts";
import { TESTER } from "../support/actors.ts";
import { exportTo, loadDollarRates, standingJournals } from "../support/books.ts";
import { type Judge, requireSameLines } from "./judge.ts";
import { randomFrom } from "./random.ts";
import type { Stack } from "./stack.ts";
import { eventually, Violation } from "./violation.ts";

const GAP_MS = 2500;
const THROUGH = "2026-03";
/** A whole number, so that the model need not round. */
const AUD_PER_USD = 2;
const ACCOUNTS = [
  ...["goods", "returns"].flatMap((name) => [name, `${name}:tax_unknown`]),
  ...["tax", "tip", "tender:card", "tender:cash", "tender:unknown"],
];
const BOOKS = {
  currency: "AUD",
  track: "source",
  accounts: Object.fromEntries(ACCOUNTS.map((account) => [account, account])),
};

export interface Exports {
  /** The lines of each export whose answer came, by its number. */
  answered: Map<number, JournalLine[]>;
  voided: number[];
}

export async function setUpBooks({ postgres: { db } }: Stack) {
  await loadDollarRates(db, { "2026-03-01": AUD_PER_USD });
  await applyBooks(db, BOOKS, { actor: TESTER });
}

/** Exports while `goOn` says so. Like a user, it asks again until it is answered. */
export async function exportJournals(
  { runner: { db } }: Stack,
  seed: string,
  { answered, voided }: Exports,
  goOn: () => boolean,
  halt: AbortSignal,
) {
  const random = randomFrom(`${seed} exports`);
  function despiteOutages<Result>(what: string, work: () => Promise<Result>) {
    const attempt = () =>
      work().catch((error) => {
        const { message, kind } = explainError(error);
        if (kind !== "outage") throw new Violation(`${what} failed: ${message}`, { cause: error });
        return undefined;
      });
    return eventually(what, halt, attempt, Number.POSITIVE_INFINITY);
  }

  async function exportOnce() {
    const { export: number, lines } = await despiteOutages("An export", () => exportTo(db, THROUGH));
    if (answered.has(number)) throw new Violation(`Two exports were given the number ${number}.`);
    if (number !== null) answered.set(number, lines);
  }

  async function voidLatest() {
    const latest = (await despiteOutages("The list", () => readExports(db))).find((one) => !one.voided_at);
    if (!latest) return;
    await despiteOutages("A void", () =>
      voidExport(db, latest.export, { actor: TESTER, note: "Never imported", preview: false }).catch(
        (error) => {
          // The first attempt landed, and only its answer was lost.
          if (/is void already/.test(error.message)) return true;
          throw error;
        },
      ),
    );
    voided.push(latest.export);
  }

  while (goOn()) {
    await delay(GAP_MS, undefined, { signal: halt });
    await Promise.all([exportOnce(), exportOnce()]);
    if (random.oneIn(4)) await voidLatest();
  }
}

const spelled = (lines) =>
  Object.entries(
    sumsBy(
      lines,
      ({ day, track, account }) => [day, track, account],
      ({ amount_cents }) => amount_cents,
    ),
  ).map((line) => line.join(" "));

/**
 * Makes the last export, and judges them all. A later export would correct a wrong one, so each must also have left
 * the books equal to the accounts of its own moment. The model knows only the total of the webhooks, `hookedCents`.
 */
export async function checkExports(
  { postgres: { db } }: Stack,
  { answered, voided }: Exports,
  judge: Judge,
  hookedCents: number,
) {
  for (const [number, lines] of answered)
    if (!isDeepStrictEqual((await readJournal(db, number)).lines, lines))
      throw new Violation(`Export ${number} no longer has the lines that it was answered with.`);
  const unanswered = (await readExports(db)).length - answered.size;
  await exportTo(db, THROUGH);
  const stored = await readStoredExports(db, false);
  const voids = stored.filter(({ voided_at }) => voided_at).map((one) => one.export);
  requireSameLines("The list of void exports", voids.map(String), voided.map(String));

  const query = await parseReportQuery(db, { by: "day", per: "source", in: "AUD", to: THROUGH });
  async function accountsAsOf(asOf?: number) {
    const sums = [];
    await inSnapshot(db, (tx) => readAccountSums(tx, { ...query, asOf }, (chunk) => sums.push(...chunk)));
    return spelled(sums.map(({ from, keys, ...sum }) => ({ day: from, track: keys[0], ...sum })));
  }
  const posted: JournalLine[] = [];
  for (const { export: number, lines } of await standingJournals(db)) {
    posted.push(...lines);
    const { commit_number } = stored.find((one) => one.export === number);
    requireSameLines(
      `The sum of the exports up to ${number}`,
      spelled(posted),
      await accountsAsOf(commit_number),
    );
  }
  requireSameLines("The sum of all exports", spelled(posted), await accountsAsOf());

  const modelled = judge.accountsBySource().map(({ period, keys, account, currency, amount_cents }) => ({
    ...{ day: period, track: keys[0], account },
    amount_cents: amount_cents * (currency === "USD" ? AUD_PER_USD : 1),
  }));
  const [hooked, others] = [true, false].map((is) =>
    posted.filter(({ track }) => (track === "hooked") === is),
  );
  requireSameLines("The sum of all exports of files", spelled(others), spelled(modelled));
  const paid = hooked.reduce(
    (sum, line) => sum + (line.account.startsWith("tender:") ? line.amount_cents : 0n),
    0n,
  );
  if (paid !== BigInt(hookedCents))
    throw new Violation(`The webhooks come to ${hookedCents}, and their exports to ${paid}.`);
  return { exports: stored.length, exports_voided: voided.length, exports_unanswered: unanswered };
}
