// Brings the stored payouts, their bank lines and their findings up to date. It is a step of the review of findings, under its lock.

import { readDaysOfOrders, type Source } from "@countonce/db/reads";
import {
  addUnbanked,
  beginFindings,
  isWorthScanning,
  type Match,
  openPayouts,
  type PayoutChanges,
  readFreeLines,
  readOpenPayouts,
  readSourcesUnbanked,
  recordAction,
  replaceFindings,
  settleTies,
  storeMatches,
  storePayoutReview,
  type Transaction,
  unbankedFrom,
} from "@countonce/db/writes";
import { addDays, FreeLines, NO_DAY_YET, stateWithoutLine, unattended } from "@countonce/pipeline-core";
import { readDueTimes } from "../reconcile/due.ts";
import { type BankSource, banksOf, edgesOf, reachOf, readBanks } from "./banks.ts";
import { type PayoutsDue, readPayoutsDue } from "./due.ts";

type Edges = Record<string, string>;

const daysOnlyIn = (edges: Edges, others: Edges): string[] =>
  Object.entries(edges).flatMap(([edge, day]) => (edge in others ? [] : day));

/** `known` are the days that have changed without a commit's events to show it. */
async function readChanges(
  tx: Transaction,
  { providers, commits }: PayoutsDue,
  banks: BankSource[],
  known: string[],
): Promise<PayoutChanges> {
  const reach = reachOf(banks);
  const runsOf = async (source: number): Promise<number[] | "all"> => {
    const own = commits?.filter(({ source_id }) => source_id === source);
    if (!own || own.some(({ is_whole }) => is_whole)) return "all";
    const events = own.reduce((sum, commit) => sum + commit.events, 0);
    return events > 0 && (await isWorthScanning(tx, source, events)) ? "all" : own.map(({ id }) => id);
  };
  const [whole, runs] = [[] as number[], new Map<number, number[]>()];
  for (const { id } of providers) {
    const own = await runsOf(id);
    if (own === "all") whole.push(id);
    else if (own.length > 0) runs.set(id, own);
  }
  const days = [...known];
  for (const { id } of banks) {
    const own = await runsOf(id);
    if (own === "all") days.push(NO_DAY_YET);
    else if (own.length > 0) days.push(...(await readDaysOfOrders(tx, id, own)));
  }
  const first = commits ? days.sort()[0] : NO_DAY_YET;
  return { whole, runs, from: first && addDays(first, -reach), banks: banks.map(({ id }) => id), reach };
}

async function matchOpenPayouts(
  tx: Transaction,
  providers: Source[],
  banks: BankSource[],
  changes: PayoutChanges,
  from: string,
): Promise<void> {
  const terms = new Map(
    providers.map((source) => [
      source.id,
      { banks: banksOf(source, banks), carries: source.settings.carries_forward },
    ]),
  );
  const [payouts, free] = await Promise.all([
    readOpenPayouts(tx),
    banks.length > 0 ? readFreeLines(tx, changes, from) : [],
  ]);
  const lines = new FreeLines(free);
  const matches = payouts.map((payout): Match => {
    const { position, cents } = payout;
    const { banks: own = [], carries } = terms.get(payout.source) ?? {};
    if (cents === "0" || (carries && cents.startsWith("-"))) return { position, state: "not_expected" };
    const line = lines.take(payout, own);
    if (line) return { position, state: "banked", line };
    const state = stateWithoutLine(payout, own);
    return state === "unchecked" ? { position, state } : { position, state, window: reachOf(own) };
  });
  await storeMatches(tx, matches);
}

/** A finding names its bank if only one could have received the payout. */
async function reviewUnbanked(
  tx: Transaction,
  source: Source,
  banks: BankSource[],
  from: string,
): Promise<void> {
  const [bank, other] = banksOf(source, banks);
  await beginFindings(tx);
  await addUnbanked(tx, source.id, bank && !other ? bank.id : null, from);
  await replaceFindings(tx, source.id, unbankedFrom(from), await readDueTimes(tx, bank?.source ?? source));
}

/** Whoever has changed a tie gives the days of its payout and its line, which no commit shows. */
export async function reviewPayouts(tx: Transaction, alsoFrom: string[] = []): Promise<void> {
  const due = await readPayoutsDue(tx);
  if (!due || (!due.isDue && alsoFrom.length === 0)) return;
  const banks = await readBanks(tx, due.sources);
  const [before, edges] = [due.review?.edges ?? {}, edgesOf(banks)];
  const changes = await readChanges(tx, due, banks, [
    ...alsoFrom,
    ...daysOnlyIn(before, edges),
    ...daysOnlyIn(edges, before),
  ]);
  const from = await openPayouts(tx, changes);
  if (from !== null) {
    const lapsed = (await settleTies(tx, changes.banks)).map(({ source_id, payout }) => ({
      actor: unattended("countonce"),
      sourceId: source_id,
      description: `untied payout ${payout}, because it or its bank line has gone`,
    }));
    if (lapsed.length > 0) await recordAction(tx, lapsed);
    await matchOpenPayouts(tx, due.providers, banks, changes, from);
    const unbanked = await readSourcesUnbanked(tx, from);
    for (const source of due.providers)
      if (unbanked.includes(source.id)) await reviewUnbanked(tx, source, banks, from);
  }
  await storePayoutReview(tx, { ...due.next, edges });
}
