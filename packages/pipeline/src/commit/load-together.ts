// Loads many small files of webhooks with the very result of loading them one by one.
//
// What becomes of a row depends only on the earlier rows with its event id or its order. So the rows go in rounds, and a
// row waits for the round after the last one in which an earlier file had either. If 4,000 files state each order three
// times, that makes three loads and not 4,000.

import { countOutcomesByFile, type InnerEnd, type Load, type OuterRun } from "@countonce/db/writes";
import {
  type Candidate,
  type Counts,
  REASONS,
  type Reason,
  requireAssertionsPass,
} from "@countonce/pipeline-core";
import { stageTogether } from "../steps/small-files.ts";
import type { Repeat } from "./load-staged.ts";
import type { Repair } from "./repair.ts";

export interface ValidatedFile {
  run: number;
  batch: string;
  rows: Candidate[];
}

/** Order 00123 counts as 123, since either may hold the other back. */
function keysOf(row: Candidate): string[] {
  if (row.kind === "filtered") return [];
  const [event, order] =
    row.kind === "valid" ? [row.fields.event_id, row.fields.order_id] : [row.eventId, row.orderId];
  return [...(event ? [`event ${event}`] : []), ...(order ? [`order ${order.replace(/^0+/, "")}`] : [])];
}

/** For each round, the files that have rows in it, with those rows. */
function inRounds(files: ValidatedFile[]): Map<ValidatedFile, Candidate[]>[] {
  const rounds: Map<ValidatedFile, Candidate[]>[] = [];
  const firstFree = new Map<string, number>();
  const roundOf = (keys: string[]): number => Math.max(0, ...keys.map((key) => firstFree.get(key) ?? 0));
  for (const file of files) {
    const rows = file.rows.map((row) => ({ row, keys: keysOf(row) }));
    // Rows of one file that share a key are judged side by side, so all wait for the latest of them.
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const { keys } of rows) {
        const round = roundOf(keys);
        for (const key of keys.filter((key) => (firstFree.get(key) ?? 0) < round)) {
          firstFree.set(key, round);
          isSettled = false;
        }
      }
    }
    for (const { row, keys, round } of rows.map((one) => ({ ...one, round: roundOf(one.keys) }))) {
      rounds[round] ??= new Map();
      const own = rounds[round].get(file) ?? [];
      own.push(row);
      rounds[round].set(file, own);
      for (const key of keys) firstFree.set(key, round + 1);
    }
  }
  return rounds;
}

const NO_COUNTS: Counts = {
  input_rows: 0,
  filtered: 0,
  merged_lines: 0,
  quarantined: 0,
  duplicates: 0,
  accepted: 0,
  new: 0,
  ignored: 0,
  conflicts: 0,
  tied_revisions: 0,
  withdrawn: 0,
};

interface Tally {
  counts: Counts;
  reasons: Reason[];
}

function endOf(id: number, { counts, reasons }: Tally): InnerEnd {
  const { accepted, quarantined } = counts;
  // Each round has been read back, and would have thrown unless it found all of these.
  const found = {
    events_in_ledger: accepted,
    orders_have_winner: accepted,
    quarantine_recorded: quarantined,
    groups_out_of_step: 0,
  };
  const occurred = REASONS.filter((reason) => reasons.includes(reason));
  return {
    id,
    status: "committed",
    ...counts,
    reasons: Object.fromEntries(
      occurred.map((reason) => [reason, reasons.filter((one) => one === reason).length]),
    ),
    checks: requireAssertionsPass(counts, found),
  };
}

/** Returns how each file's run ends. */
export async function loadTogether(
  repair: Repair,
  { source, actor }: OuterRun,
  files: ValidatedFile[],
  repeat: Repeat,
): Promise<InnerEnd[]> {
  const tallies = new Map<number, Tally>(
    files.map(({ run, rows }) => [run, { counts: { ...NO_COUNTS, input_rows: rows.length }, reasons: [] }]),
  );
  for (const round of inRounds(files)) {
    const staging = await repair.stage((writer) => stageTogether(writer, [...round.values()]));
    const runs = [...round.keys()].map(({ run }) => run);
    const batches = [...round.keys()].map(({ batch }) => batch);
    async function onDecided(load: Load): Promise<void> {
      for (const { file, reasons, ...outcomes } of await countOutcomesByFile(repair.tx, load)) {
        const tally = tallies.get(runs[file] as number) as Tally;
        for (const [name, rows] of Object.entries(outcomes)) tally.counts[name as keyof Counts] += rows;
        tally.reasons.push(...reasons);
      }
    }
    const together = { staging: staging.table, runs, batches };
    const scope = { run: repair.standInId(), source, batch: batches[0] as string };
    await repair.loadAgain(actor, { ...scope, staging, together, repeat, onDecided });
  }
  return [...tallies].map(([run, tally]) => endOf(run, tally));
}
