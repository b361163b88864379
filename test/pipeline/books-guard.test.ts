// What watches over the exports once they are made: the list of what needs attention, and `verify`.
import { closeDatabase, type Database } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { readAllConcerns, readConcerns, readDoubts } from "@countonce/pipeline/attention";
import { applyBooks, exportJournal, journalFiles, readExports, voidExport } from "@countonce/pipeline/books";
import {
  closePeriod,
  erase,
  hashForErasure,
  prune,
  rebuild,
  reload,
  removeSource,
  revert,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { adviceOn, SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { warnOfRemoval } from "@countonce/pipeline-core/display";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { changedExports, exportTo, loadDollarRates } from "../support/books.ts";
import { copiesOf } from "../support/database.ts";
import { costOf } from "../support/everyday-reads.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: TESTER, note: "A test", preview: false };
const BOOKS = {
  currency: "AUD",
  track: "store",
  accounts: { goods: "200", shipping: "260", tax: "820", "tender:*": "610" },
};
const SHOP = shopYaml("dimensions: { store: Store }", { currency: "Currency", tax: "Tax" });

/** Each row is `Receipt,When,Total`, and may go on with the tax, the currency and the store. */
function deliver(db: Database, ...rows: string[]) {
  const whole = rows.map((row) => Object.assign(["", "", "", "0", "AUD", "Bondi"], row.split(",")).join());
  return load(db, ["Receipt,When,Total,Tax,Currency,Store", ...whole].join("\n"), { source: "shop" });
}

/** Export 1 has 10 February. Export 2 goes up to the end of March, and has 2 and 20 March. */
const exported = copiesOf(async ({ db }) => {
  await apply(db, SHOP);
  await loadDollarRates(db, { "2026-03-20": 2 });
  await deliver(db, "a,2026-02-10,11,1", "b,2026-03-02,22,2,AUD,Zoë Quillfeather", "c,2026-03-20,5,0,USD");
  await applyBooks(db, BOOKS, NOW);
  await exportTo(db, "2026-02");
  await exportTo(db, "2026-03");
});

async function failuresIn(db: Database) {
  const results = await verifyAndRecord(db, TESTER);
  const failed = results.filter(({ differing }) => differing > 0);
  return {
    checks: failed.map(({ check }) => check),
    says: failed.flatMap(({ examples }) => examples).join("\n"),
    advice: adviceOn(results),
  };
}

test("a late file shows until it is undone or exported, and is no doubt, no obstacle and no failure", async () => {
  const { db } = await exported();
  await deliver(db, "next,2026-04-01,1");
  expect(await changedExports(db)).toBeUndefined();
  const late = await deliver(db, "d,2026-02-10,3.30,0.30", "e,2026-03-31,4");
  expect(await changedExports(db)).toMatchObject({
    source: null,
    from: "2026-02-10",
    to: "2026-03-31",
    title: "2 exported days have changed since export 2",
    message: expect.stringContaining("A$7.30 from 2026-02-10 to 2026-03-31"),
    command: "journal export --to 2026-03-31",
    path: "/books",
  });
  expect(await readDoubts(db, {}, "accounts")).toEqual([]);
  expect((await closePeriod(db, "2026-02", { ...NOW, preview: true })).doubts).toEqual([]);
  expect(await differencesIn(db)).toEqual([]);
  await revert(db, await requireBatch(db, late.batch_id), NOW);
  expect(await changedExports(db)).toBeUndefined();

  await deliver(db, "f,2026-03-05,7,,USD");
  expect((await changedExports(db)).message).toContain("cannot be worked out yet. There is no rate from USD");
  expect(await differencesIn(db)).toEqual([]);
  await loadDollarRates(db, { "2026-03-05": 3 });
  expect((await changedExports(db)).message).toMatch(/A\$21.00 on 2026-03-05.* goods:tax_unknown a place/);
  await applyBooks(db, { ...BOOKS, accounts: { ...BOOKS.accounts, "goods:*": "200" } }, NOW);
  await exportTo(db, "2026-03");
  expect(await changedExports(db)).toBeUndefined();
});

test("later days, later rates, a new source and a wider map are not compared with the exports", async () => {
  const { db, url } = await exported();
  const channels = Array.from({ length: 500 }, (_, i) => `${i},${i},2026-04-02T10:00:00Z,shop${i},100`);
  await apply(db, "name: new");
  await load(db, ["event_id,order_id,ordered_at,channel,amount_cents", ...channels].join("\n"), {
    source: "new",
  });
  await loadDollarRates(db, { "2026-04-01": 2 });
  await applyBooks(db, { ...BOOKS, accounts: { ...BOOKS.accounts, "*": "999", "tender:cash": "610" } }, NOW);
  await db.$client`analyze countonce.movements`;
  await closeDatabase(db);
  const { rows } = await costOf(url, changedExports);
  expect(rows.export_postings).toBeUndefined();
  expect(rows.movements).toBeLessThan(20);
});

test("the sample's exports are watched apart, and show only while its faults do", async () => {
  const { db, sql } = await exported();
  const ofSample = { ...NOW, ofSample: true };
  await apply(db, SHOP.replace("name: shop", `name: ${SAMPLE_SHOPS}`));
  await sql`update countonce.sources set is_sample = true where name = ${SAMPLE_SHOPS}`;
  const deliverSample = (id: string) =>
    load(db, `Receipt,When,Total,Tax,Currency,Store\n${id},2026-03-02,1,0,AUD,Bondi`, {
      source: SAMPLE_SHOPS,
    });
  await deliverSample("a");
  await applyBooks(db, BOOKS, ofSample);
  await exportJournal(db, "2026-03", ofSample);
  await deliverSample("b");
  expect(await readAllConcerns(db)).toMatchObject([
    { title: "1 exported day has changed since export 1 of the sample", path: "/books?sample=true" },
  ]);
  expect(await changedExports(db)).toBeUndefined();
  expect(await differencesIn(db)).toEqual([]);
});

const VOID = "(voided_by, voided_at, voided_note) = ('x', now(), 'x')";

test.each([
  [
    "update countonce.export_postings set book_account = '201' where account = 'tax'",
    "not those that were recorded",
  ],
  [
    "delete from countonce.export_postings where account = 'tax'",
    "export 1: its lines of 2026-02-10 come to 100",
  ],
  ["delete from countonce.exports where number = 1", "export 1 is missing"],
  ["delete from countonce.exports where number = 2", "5 postings belong to an export that is missing"],
  [`update countonce.exports set ${VOID} where number = 1`, "export 1 was voided while export 2 stood"],
])("verify catches, and no export follows: %s", async (damage, says) => {
  const { db, sql } = await exported();
  await sql.unsafe(damage);
  expect(await failuresIn(db)).toEqual({
    checks: expect.arrayContaining(["exports"]),
    says: expect.stringContaining(says),
    advice: expect.stringContaining("Restore the database"),
  });
  await expect(exportTo(db, "2026-03")).rejects.toThrow("the last verification failed");
});

test.each([
  ["nothing has touched", [], 1000n],
  ["a late file has touched", ["late,2026-03-20,1"], 1100n],
])("verify catches a difference on a day that %s, and an export puts it right", async (_, late, cents) => {
  const { db, sql } = await exported();
  if (late.length > 0) await deliver(db, ...late);
  await sql`update countonce.rates set rate = 4`;
  expect(await failuresIn(db)).toEqual({
    checks: ["books"],
    says: "2026-03-20: the exports up to 2 are out by A$10.00 in 200, Bondi",
    advice: expect.stringContaining("`countonce journal export`"),
  });
  expect(await readConcerns(db, TESTER)).toMatchObject([{ kind: "changed_exports", to: "2026-03-20" }]);
  expect((await exportTo(db, "2026-03")).lines.at(-1)).toMatchObject({ amount_cents: cents });
  expect(await readConcerns(db, TESTER)).toEqual([]);
  expect(await differencesIn(db)).toEqual([]);
});

test.each([
  ["the sums", ["sums"]],
  ["the sums and their history", ["sums", "movements"]],
])("what was exported from damage to %s is corrected after a rebuild", async (_, tables) => {
  const { db, sql } = await exported();
  await deliver(db, "d,2026-04-02,11,1");
  // The sums still agree with one another, so the export notices nothing.
  for (const table of tables)
    await sql.unsafe(
      `update countonce.${table} set account = 'shipping' where account = 'tax' and day >= '2026-04-01'`,
    );
  await exportTo(db, "2026-04");
  expect((await failuresIn(db)).advice).toContain("countonce rebuild");
  await rebuild(db, TESTER);
  expect(await readConcerns(db, TESTER)).toMatchObject([{ kind: "changed_exports", from: "2026-04-02" }]);
  expect((await exportTo(db, "2026-04")).lines).toMatchObject([
    { account: "260", amount_cents: 100n },
    { account: "820", amount_cents: -100n },
  ]);
  expect((await failuresIn(db)).checks).toEqual([]);
  // That verification found nothing only because of the export that is now voided.
  await voidExport(db, 4, { actor: TESTER, preview: false, note: "Lost" });
  expect((await exportTo(db, "2026-04")).lines).toHaveLength(2);
});

test("no repair changes an export, and a source that is removed is reversed in the next", async () => {
  const { db } = await exported();
  const bytes = () => Promise.all([1, 2].map((number) => journalFiles(db, number, "ledger", NOW)));
  const before = await bytes();
  await deliver(db, "d,2026-04-02,1");
  await exportTo(db, "2026-04");
  await voidExport(db, 3, { ...NOW, note: "Zoë Quillfeather asked" });
  const eraseHer = async () => erase(db, await hashForErasure(db, ["Zoë Quillfeather"], TESTER), NOW);

  await rebuild(db, TESTER);
  await reload(db, parseSourceFile(SHOP, "shop.yaml"), SHOP, NOW);
  expect((await eraseHer()).stays_in).toEqual(["dimensions", "the exports to the books"]);
  expect((await readExports(db))[0].voided_note).toBe("[erased] asked");
  await db.$client`update countonce.files set stored_at = stored_at - interval '2 days'`;
  await db.$client`update countonce.runs set started_at = started_at - interval '2 days'`;
  expect((await prune(db, "1d", NOW)).files).toBe(2);
  expect(await changedExports(db)).toBeUndefined();

  await apply(db, "name: unused");
  const warningOf = async (name) => warnOfRemoval(await removeSource(db, name, { ...NOW, preview: true }));
  expect(await warningOf("unused")).not.toContain("export");
  expect(await warningOf("shop")).toContain("is reversed in the next export");
  await removeSource(db, "shop", NOW);
  expect(await changedExports(db)).toMatchObject({ count: 3, message: expect.stringContaining("A$43.00") });
  expect(await differencesIn(db)).toEqual([]);
  const reversed = (await exportTo(db, "2026-03")).lines.filter(({ account }) => account === "610");
  expect(reversed.map(({ amount_cents }) => amount_cents)).toEqual([-1100n, -2200n, -1000n]);
  expect(await bytes()).toEqual(before);
});
