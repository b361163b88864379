import type { Database } from "@countonce/db";
import { readUnloadedFiles, requireBatch } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { dismissRuns, reload, reopenRuns, revert } from "@countonce/pipeline/operations";
import { CountonceError, type Summary } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { ANN, BOB, TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, type EventChanges, manyEvents } from "../support/events.ts";
import { apply, directRunner, type LoadOptions, load } from "../support/pipeline.ts";

const order = (id: number, changes: EventChanges = {}) => ({
  event_id: `e${id}`,
  order_id: `o${id}`,
  ...changes,
});
const [ONE, TWO, THREE] = [order(1), order(2), order(3)];
const CLASH = order(1, { amount_cents: 5 });
const CORRECTION = order(1, { event_id: "e1b", version: 1, amount_cents: 7 });
const BAD = order(3, { amount_cents: "x" });

async function unsettled(db: Database, source?: string) {
  return (await readPage(db, LISTS.runs, { unsettled: true, source })).rows.map((run) => run.run_id);
}

async function undo(db: Database, { batch_id }: Summary) {
  await revert(db, await requireBatch(db, batch_id as string), { actor: TESTER, preview: false });
}

async function failAt(db: Database, step: "validate" | "gate", content: string, options?: LoadOptions) {
  const { steps } = directRunner(db);
  const fail = () => Promise.reject(new CountonceError("owner_lost", "Stopped."));
  const summary = await load({ db, steps: { ...steps, [step]: fail } }, content, options);
  expect(summary.status).toBe("failed");
  return summary;
}

/** What was loaded before; the rejected file; files that leave it needing attention; the file that clears it. */
const STORIES: Record<string, [EventChanges[], EventChanges[], EventChanges[][], EventChanges[]]> = {
  "a first file, then others of its name": [[], [ONE, CLASH, TWO], [[], [THREE]], [ONE, TWO]],
  "its orders come in several files": [[], [ONE, CLASH, TWO], [[TWO]], [ONE]],
  "a mended copy": [[ONE], [CLASH, TWO], [], [ONE, TWO]],
  "the old file again says nothing new": [[ONE], [CLASH], [[ONE]], [CORRECTION]],
  "the conflict is left out, then sent under a new id": [
    [ONE],
    [CLASH, TWO],
    [[TWO]],
    [{ ...CLASH, event_id: "n" }],
  ],
  "a correction of an order that is there": [
    [ONE, TWO],
    [CORRECTION, order(2, { amount_cents: 1 })],
    [[TWO, ONE]],
    [CORRECTION],
  ],
  "a correction is overtaken": [
    [ONE, TWO],
    [CORRECTION, order(2, { amount_cents: 1 })],
    [[TWO]],
    [order(1, { event_id: "e1c", version: 2 })],
  ],
  "an event id is reused for another order": [[ONE], [order(2, { event_id: "e1" })], [[ONE, THREE]], [TWO]],
  "a bad row is mended": [[], [ONE, CLASH, BAD], [[ONE]], [THREE]],
  "a bad row reaches quarantine": [[], [ONE, CLASH, BAD], [[ONE]], [BAD]],
  "a row gains its order id": [[], [ONE, CLASH, order(3, { order_id: "" })], [[ONE]], [THREE]],
  "a row gains its event id": [[], [ONE, CLASH, order(3, { event_id: "" })], [[ONE]], [THREE]],
};

test("a rejected run needs attention until its own orders are in, and again if they are reverted", async () => {
  const { db } = await migratedDatabase();
  for (const [position, [story, [before, rejected, others, last]]] of Object.entries(STORIES).entries()) {
    const source = `s${position}`;
    // Two sources cannot count the same bytes.
    const fileOf = (events: EventChanges[]) => csv(events) + "\n".repeat(position);
    await apply(db, `name: ${source}`);
    if (before.length > 0) await load(db, fileOf(before), { source });
    const { run_id, status } = await load(db, fileOf(rejected), { source });
    expect(status, story).toBe("rejected");
    for (const other of others) await load(db, fileOf(other), { source });
    expect(await unsettled(db, source), story).toEqual([run_id]);

    const mended = await load(db, fileOf(last), { source, fileName: "another name.csv" });
    expect(await unsettled(db, source), story).toEqual([]);
    await undo(db, mended);
    expect(await unsettled(db, source), story).toEqual([run_id]);
  }
});

test("it stays clear while any file that has its orders stands, and through a reload", async () => {
  const { db } = await migratedDatabase();
  await load(db, csv([ONE]));
  await load(db, csv([CLASH, TWO]));
  await load(db, csv([ONE, ONE]));
  const first = await load(db, csv([TWO]));
  const second = await load(db, csv([TWO, THREE]));
  await undo(db, first);
  expect(await unsettled(db)).toEqual([]);
  await undo(db, second);
  expect(await unsettled(db)).toEqual([2]);

  await load(db, csv([TWO]));
  const yaml = "name: default\nday_zone: Australia/Sydney";
  await reload(db, parseSourceFile(yaml, "source.yaml"), yaml, { actor: TESTER, preview: false });
  expect(await unsettled(db)).toEqual([]);
});

test("only a run of the same file that commits, and stands, makes it good", async () => {
  const { db } = await migratedDatabase();
  const file = csv([ONE, CLASH]);
  await load(db, file);
  await failAt(db, "validate", file);
  expect(await unsettled(db)).toEqual([2, 1]);
  expect(await readUnloadedFiles(db)).toMatchObject([{ run_id: 2 }]);

  const committed = await load(db, file, { policy: "quarantine-row" });
  expect(await unsettled(db)).toEqual([]);
  await undo(db, committed);
  // Whoever reverts a file does not want it, so its runs are dismissed. Nothing makes them good any more.
  expect(await unsettled(db)).toEqual([]);
  await reopenRuns(db, [1], TESTER);
  expect(await unsettled(db)).toEqual([2, 1]);
});

test("a failed run's orders are known once its rows were staged", async () => {
  const { db } = await migratedDatabase();
  await failAt(db, "gate", csv([ONE]));
  await failAt(db, "validate", csv([TWO]));
  expect(await unsettled(db)).toEqual([2, 1]);
  await load(db, csv([ONE, TWO]));
  expect(await unsettled(db)).toEqual([2]);
  await load(db, csv([TWO]));
  expect(await unsettled(db)).toEqual([]);
});

test("a refused file clears when it loads under other settings, and not by its name", async () => {
  const { db } = await migratedDatabase();
  const file = csv([order(1, { ordered_at: "03/04/2026" })]);
  expect(await load(db, file)).toMatchObject({ status: "refused" });
  await load(db, csv([]));
  await apply(db, "name: default\ndate_order: dmy");
  expect(await unsettled(db)).toEqual([1]);
  await load(db, file);
  expect(await unsettled(db)).toEqual([]);
});

test("a snapshot is made good by later ones that have its orders, and not by earlier ones", async () => {
  const { db } = await migratedDatabase();
  await apply(db, "name: pay\nextends: stripe-csv");
  const snapshot = (day: number, ...rows: string[]) =>
    [
      `id,Amount,Created date (UTC),Amount Refunded,Currency,Status\n${rows.map((row) => `${row},2026-03-01,0,usd,Paid\n`).join("")}`,
      { source: "pay", snapshotAt: `2026-03-0${day}T00:00:00Z` },
    ] as const;
  await load(db, ...snapshot(3, "a,1", "a,2", "b,1", "c,x"));
  await load(db, ...snapshot(2, "a,1", "b,1", "c,1"));
  await load(db, ...snapshot(4, "a,1", "b,1"));
  expect(await unsettled(db)).toEqual([1]);
  await load(db, ...snapshot(5, "c,1"));
  expect(await unsettled(db)).toEqual([]);

  const { run_id } = await failAt(db, "validate", ...snapshot(6, "a,1", "b,1"));
  expect(await unsettled(db)).toEqual([run_id]);
  await load(db, ...snapshot(7, "a,1", "b,1"));
  expect(await unsettled(db)).toEqual([]);
});

test("a large file is tracked as a small one is", async () => {
  const { db } = await migratedDatabase();
  const events = manyEvents(20_001);
  await load(db, csv([...events, CLASH]));
  await load(db, csv(events.slice(0, -1)));
  expect(await unsettled(db)).toEqual([1]);
  await load(db, csv(events.slice(-1)));
  expect(await unsettled(db)).toEqual([]);
});

test("a dismissal takes in the file's runs, is recorded, and can be undone", async () => {
  const { db, sql } = await migratedDatabase();
  for (const rows of [[ONE, CLASH], [ONE, CLASH], [TWO, order(2, { amount_cents: 1 })], [THREE]])
    await load(db, csv(rows));
  await expect(dismissRuns(db, [1], " ", TESTER)).rejects.toThrow("Add a note");
  await expect(dismissRuns(db, [1, 4], "No", TESTER)).rejects.toThrow("Run 4 was not rejected");
  await expect(dismissRuns(db, [9], "No", TESTER)).rejects.toMatchObject({ code: "not_found" });
  await expect(reopenRuns(db, [1], TESTER)).rejects.toThrow("Run 1 is not dismissed");

  expect(await dismissRuns(db, [2, 3], "A test export", ANN)).toEqual([1, 2, 3]);
  expect(await unsettled(db)).toEqual([]);
  await expect(dismissRuns(db, [1], "Again", BOB)).rejects.toThrow('by ann, with the note "A test export"');

  // Its orders may have come in meanwhile.
  await load(db, csv([order(2, { event_id: "later", version: 1 })]));
  expect(await reopenRuns(db, [1, 3], TESTER)).toEqual([1, 2, 3]);
  expect(await unsettled(db)).toEqual([2, 1]);
  expect(
    (
      await sql`select concat_ws(': ', description, note) as description from countonce.actions order by id`
    ).map((row) => row.description),
  ).toEqual(["dismissed runs 1, 2, 3: A test export", "reopened runs 1, 2, 3"]);
});
