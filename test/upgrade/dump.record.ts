import { mkdirSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { requireBatch } from "@countonce/db/reads";
import { createSweepSteps } from "@countonce/pipeline/inbox";
import {
  applyBatch,
  dismiss,
  draftFix,
  fixFile,
  prune,
  reload,
  revert,
  settlementRequest,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { SWEEP_PACE } from "@countonce/pipeline-core/contract";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { folderWith, REPO } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, differencesIn, directRunner, type LoadOptions, load, receive } from "../support/pipeline.ts";
import { drop } from "../unattended/support.ts";
import { storeBooksData } from "./books-data.ts";
import { storeLaterData } from "./later-data.ts";
import { answersOf, DUMPS, dumpOf, RELEASE } from "./support.ts";

const NOW = { actor: TESTER, preview: false };
const order = (id: string, changes = {}) => ({ event_id: id, order_id: id, ...changes });

test("record a database with data of every kind", async () => {
  const { db, sql, url } = await migratedDatabase();
  /** Files whose events are in the ledger at the end, so that sending them again adds nothing. */
  const deliveries: { content: string; options: LoadOptions; batch_id: string }[] = [];
  async function deliver(content: string, options: LoadOptions = {}) {
    const summary = await load(db, content, options);
    expect(summary.status).toBe("committed");
    deliveries.push({ content, options, batch_id: summary.batch_id });
    return summary;
  }

  await load(db, csv([order("pruned")]));
  await sql`update countonce.files set stored_at = stored_at - interval '2 days'`;
  expect(await prune(db, "0s", NOW)).toMatchObject({ files: 1 });

  // A duplicate, a correction to another day, the largest amount, and text outside ASCII.
  const large = { amount_cents: "9999999999999", currency: "JPY", channel: "店" };
  await deliver(csv([order("a"), order("a"), order("b"), order("c", large), order("d", large)]));
  const later = { updated_at: "2026-03-05T00:00:00.000001Z", ordered_at: "2026-03-02T10:00:00Z" };
  await deliver(csv([order("b"), { event_id: "a2", order_id: "a", ...later }]));
  expect(await load(db, "not,orders\n1,2\n")).toMatchObject({ status: "refused" });

  await deliver(csv([order("mended", { amount_cents: "12x" })]));
  await deliver(fixFile((await draftFix(db, {}, TESTER)).content).text.replace(",12x,", ",12,"));
  await deliver(csv([order("dismissed", { currency: "DOLLARS" })]));
  await dismiss(db, { source: "default" }, "A test order", TESTER);
  await deliver(csv([order("open", { status: "lost" })]));
  await deliver(csv([order("b", { amount_cents: 2 })]), { policy: "quarantine-row" });

  for (const choice of ["keep", "take"] as const) {
    await deliver(csv([order(choice)]));
    const { run_id } = await load(db, csv([order(choice, { amount_cents: 5 }), order(`beside-${choice}`)]));
    const request = await settlementRequest(db, { runId: run_id, choice, note: "Asked", actor: TESTER });
    await applyBatch(directRunner(db), request);
  }
  expect(await load(db, csv([order("a", { amount_cents: 7 })]))).toMatchObject({ status: "rejected" });

  const wrong = await load(db, csv([order("reverted"), order("reverted-bad", { amount_cents: "x" })]));
  await revert(db, await requireBatch(db, wrong.batch_id), NOW);

  const evening = csv([
    order("evening", { ordered_at: "2026-03-01T20:00:00Z", updated_at: later.updated_at }),
  ]);
  const sydney = "name: moved\ntime_zone: Australia/Sydney";
  await apply(db, "name: moved\ntime_zone: Europe/London");
  await load(db, evening, { source: "moved" });
  await reload(db, parseSourceFile(sydney, "moved.yaml"), sydney, NOW);
  await deliver(evening, { source: "moved" });

  await apply(db, "name: pay\nextends: stripe-csv\nrole: sales");
  for (const day of [2, 3]) {
    const snapshot = `id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-01,${day},0,usd,Paid\n`;
    await deliver(snapshot, { source: "pay", snapshotAt: `2026-03-0${day}T00:00:00Z` });
  }

  const fields =
    "{order_id: Id, ordered_at: Day, channel: {value: till}, status: {value: placed}, currency: {value: EUR}, amount: Total}";
  await apply(db, `name: till\nlines: sum\nfields: ${fields}`);
  await deliver("Id,Day,Total\n1,2026-03-01,1.50\n2,2026-03-01,4\n1,2026-03-01,2.25\n", { source: "till" });

  const inbox = folderWith({});
  drop(inbox, "good.csv", csv([order("swept")]));
  drop(inbox, "stuck.csv", "not,orders\n3,4\n");
  await apply(db, `name: shop\ninbox: { path: ${inbox}, every: 1h }`);
  const sweep = createSweepSteps(directRunner(db), new AbortController().signal);
  const input = { source: "shop", pace: SWEEP_PACE };
  const number = await sweep.listInbox(input);
  while (await sweep.takeFiles(input, number));
  await sweep.endSweep(input, null);

  await storeLaterData(db);
  await storeBooksData(db);
  await receive(db, csv([order("never-run")]));
  await verifyAndRecord(db, TESTER);
  expect(await differencesIn(db)).toEqual([]);
  // A table with no rows would pass any migration.
  for (const {
    tablename,
  } of await sql`select tablename from pg_tables where schemaname = 'countonce' and tablename !~ '_\\d+$'`)
    expect((await sql`select from countonce.${sql(tablename)}`).count, tablename).toBeGreaterThan(0);

  const answers = await answersOf(db);
  for (const [name, rows] of Object.entries(answers)) expect(rows, name).not.toEqual([]);
  const files = { sql: await dumpOf(url), json: JSON.stringify({ deliveries, answers }, null, 1) };
  mkdirSync(DUMPS, { recursive: true });
  for (const [extension, text] of Object.entries(files)) {
    const portable = text.replaceAll(inbox, "/srv/orders");
    for (const path of [REPO, `${tmpdir()}/`, `${homedir()}/`]) expect(portable).not.toContain(path);
    writeFileSync(join(DUMPS, `${RELEASE}.${extension}`), `${portable}\n`);
  }
});
