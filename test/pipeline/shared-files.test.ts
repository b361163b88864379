import { readUnloadedFiles, requireBatch } from "@countonce/db/reads";
import { reload, revert } from "@countonce/pipeline/operations";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, holdCommits, load, lockWaiters, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const FILE = "Receipt,When,Store,Total\n1,2026-03-02,Bondi,10.00\n2,2026-03-02,Manly,5.00\n";
const NOW = { actor: TESTER, preview: false };
const named = (name: string, settings = "") => shopYaml(settings).replace("name: shop", `name: ${name}`);

test("of two sources that commit one file at once, one is refused, and takes it once the other reverts it", async () => {
  const { db } = await migratedDatabase();
  for (const name of ["a", "b"]) await apply(db, named(name));
  const release = await holdCommits(db);
  const loads = Promise.all(["a", "b"].map((source) => load(db, FILE, { source })));
  await expect.poll(() => lockWaiters(db)).toBe(2);
  await release();
  const [won, lost] = (await loads).sort((x, y) => x.status.localeCompare(y.status));
  expect([won.status, lost.status, lost.error.code]).toEqual(["committed", "refused", "counted_elsewhere"]);
  expect(lost.error.message).toContain(
    `Source "${won.source}" already counts 2 rows of orders.csv as sales, from line 2 on.`,
  );
  expect(await totalsOf(db)).toEqual(["2026-03-02 web AUD 2 1500"]);

  await revert(db, await requireBatch(db, won.batch_id), NOW);
  expect(await load(db, FILE, { source: lost.source })).toMatchObject({ status: "committed", new: 2 });
  expect(await differencesIn(db)).toEqual([]);
});

test("rows that a source had from another file count there all the same", async () => {
  const { db } = await migratedDatabase();
  for (const name of ["a", "b"]) await apply(db, named(name));
  await load(db, `${FILE}\n`, { source: "a" });
  expect(await load(db, FILE, { source: "a" })).toMatchObject({ ignored: 2 });
  expect(await load(db, FILE, { source: "b" })).toMatchObject({ status: "refused" });
});

test("neither a reload nor a new role can make a shared file's rows count twice", async () => {
  const { db } = await migratedDatabase();
  const sources = {
    bondi: "where: { Store: [Bondi] }",
    manly: "where: { Store: [Manly] }",
    audit: "role: check",
  };
  for (const [source, settings] of Object.entries(sources)) {
    await apply(db, named(source, settings));
    expect(await load(db, FILE, { source })).toMatchObject({ status: "committed" });
  }
  const wider = named("manly");
  await expect(reload(db, parseSourceFile(wider, "manly.yaml"), wider, NOW)).rejects.toThrow(
    'Source "bondi" already counts 1 row',
  );
  await expect(apply(db, named("audit", "role: sales"))).rejects.toThrow("they would count twice");
  expect(await totalsOf(db)).toEqual(["2026-03-02 web AUD 2 1500"]);
});

test("a refused file needs attention while the source that counts it leaves out some of its rows", async () => {
  const { db } = await migratedDatabase();
  const unloaded = async () => (await readUnloadedFiles(db)).map(({ source }) => source);
  await apply(db, named("bondi", "where: { Store: [Bondi] }"));
  await apply(db, named("all"));
  const { batch_id } = await load(db, FILE, { source: "bondi" });
  await load(db, FILE, { source: "all" });
  expect(await unloaded()).toEqual(["all"]);

  await revert(db, await requireBatch(db, batch_id), NOW);
  await load(db, FILE, { source: "all" });
  expect(await load(db, FILE, { source: "bondi" })).toMatchObject({ status: "refused" });
  expect(await unloaded()).toEqual([]);
});

test("two lists of one document are other rows", async () => {
  const { db } = await migratedDatabase();
  const order = { Receipt: 1, When: "2026-03-02", Total: "1.00" };
  const document = JSON.stringify({ till: [order], web: [order] });
  for (const source of ["till", "web"]) {
    await apply(db, named(source, `records: ${source}`));
    expect(await load(db, document, { source })).toMatchObject({ status: "committed", new: 1 });
  }
  await apply(db, named("either", "records: [orders, web]"));
  expect(await load(db, document, { source: "either" })).toMatchObject({ status: "refused" });
});
