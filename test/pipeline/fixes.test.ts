import { explainError } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  dismiss,
  draftFix,
  fixFile,
  prune,
  reopen,
  revert,
  settlementRequest,
} from "@countonce/pipeline/operations";
import { describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, EVENT } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, directRunner, type LoadOptions, load, totalsOf } from "../support/pipeline.ts";

const LINES = `name: shop
lines: sum
fields: {order_id: Id, ordered_at: Day, channel: {value: web}, status: {value: placed}, currency: {value: AUD}, amount: Total}`;

async function quarantineOf(yaml?: string) {
  const { db } = await migratedDatabase();
  const source = yaml ? (await apply(db, yaml)).source : "default";
  const deliver = (content: string, options: LoadOptions = {}) => load(db, content, { source, ...options });
  return {
    db,
    deliver,
    rows: async (state = "open") => (await readPage(db, LISTS.quarantine, { state })).rows,
    async mend(edit: (text: string) => string) {
      const { content, snapshotAt } = await draftFix(db, {}, TESTER);
      return deliver(edit(fixFile(content).text), { fileName: "fix", snapshotAt: snapshotAt ?? undefined });
    },
    async settle(runId: number, choice: "keep" | "take", lines?: number[]) {
      return applyBatch(
        directRunner(db),
        await settlementRequest(db, { runId, choice, lines, note: "Asked the shop", actor: TESTER }),
      );
    },
    differing: () => differencesIn(db),
  };
}

describe("a fix", () => {
  test("resolves a row that many files repeat, and the original stays resolved when it comes again", async () => {
    const { db, deliver, rows, mend, differing } = await quarantineOf();
    const bad = { amount_cents: "12x" };
    for (const id of ["2", "3", "4"]) await deliver(csv([bad, { event_id: id, order_id: id }]));
    expect(await rows()).toHaveLength(1);

    const fix = await mend((text) => text.replace(",12x,", ",12,"));
    expect(fix).toMatchObject({ new: 1, quarantined: 0 });
    expect((await readPage(db, LISTS.quarantine, { resolved_by: String(fix.run_id) })).rows).toHaveLength(1);
    await deliver(csv([bad]));
    expect(await rows()).toEqual([]);
    expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 4 3012"]);
    expect(await differing()).toEqual([]);
  });

  test("has the hash of the same event sent properly", async () => {
    const { deliver, mend } = await quarantineOf();
    await deliver(csv([{ amount_cents: "-", channel: "=web" }]));
    await mend((text) => text.replace(/,'?-,/, ",1000,"));
    expect(await deliver(csv([{ channel: "=web" }]))).toMatchObject({ new: 0, ignored: 1 });
  });

  test("resolves a row that had no id, and reverting the fix opens it again", async () => {
    const { db, deliver, rows, mend, differing } = await quarantineOf();
    await deliver(csv([{ event_id: "" }]));
    const fix = await mend((text) => text.replace("\n,o1", "\ne1,o1"));
    expect(await rows()).toEqual([]);

    await revert(db, await requireBatch(db, fix.batch_id), { actor: TESTER, preview: false });
    expect(await rows()).toHaveLength(1);
    expect(await differing()).toEqual([]);
  });

  test("that is still wrong leaves one thing to fix", async () => {
    const { db, deliver, rows, mend } = await quarantineOf();
    await deliver(csv([{ amount_cents: "12x" }]));
    await mend((text) => text);
    expect(await rows()).toHaveLength(1);
    await mend((text) => text.replace(",12x,", ",12y,"));
    await mend((text) => text.replace(/,12[xy],/, ",12,"));
    expect(await rows()).toEqual([]);
    expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 12"]);
  });

  test("mends an order of several lines whole, under the conventions that its file proved", async () => {
    const { db, deliver, rows, mend } = await quarantineOf(LINES);
    await deliver('Id,Day,Total\n1,03/04/2026,"1,200"\n2,25/04/2026,1.5\n1,03/04/2026,oops\n');
    const withoutALine = await mend((text) => text.replace(/^.*,oops,.*\n/m, ""));
    expect(withoutALine.new).toBe(0);

    await mend((text) => text.replace(",oops,", ",3,"));
    expect(await totalsOf(db)).toEqual(["2026-04-03 web AUD 1 120300", "2026-04-25 web AUD 1 150"]);
    expect(await rows()).toEqual([]);
  });

  test("of a snapshot ranks where its rows did", async () => {
    const { db, deliver, rows, mend } = await quarantineOf("name: pay\nextends: stripe-csv");
    const file = (amount: string) =>
      `id,Created date (UTC),Amount,Amount Refunded,Currency,Status\na,2026-03-01,${amount},0,usd,Paid\n`;
    await deliver(file("5x"), { snapshotAt: "2026-03-02T00:00:00Z" });
    await mend((text) => text.replace(",5x,", ",5,"));
    expect([await rows(), await totalsOf(db)]).toEqual([[], ["2026-03-01 stripe USD 1 500"]]);
    await deliver(file("7"), { snapshotAt: "2026-03-03T00:00:00Z" });
    expect(await totalsOf(db)).toEqual(["2026-03-01 stripe USD 1 700"]);
  });

  test("of nested JSON stays JSON, with its numbers as written", async () => {
    const { deliver, rows, mend } = await quarantineOf();
    const record = (currency: string) =>
      `${JSON.stringify({ ...EVENT, currency }).slice(0, -1)},"cart":{"id":12345678901234567890}}\n`;
    await deliver(record("DOLLARS"));
    await mend((text) => text.replace('"DOLLARS"', '"AUD"'));
    expect(await rows()).toEqual([]);
    expect(await deliver(record("AUD"))).toMatchObject({ ignored: 1 });
  });
});

test("a dismissal needs a note, outlasts a redelivery, and can be undone", async () => {
  const { db, deliver, rows } = await quarantineOf();
  await deliver(csv([{ amount_cents: "x" }]));
  await expect(async () => dismiss(db, { source: "default" }, " ", TESTER)).rejects.toThrow(/note/);
  expect(await dismiss(db, { source: "default" }, "A test order", TESTER)).toMatchObject({ problems: 1 });
  await deliver(csv([{ amount_cents: "x" }, { event_id: "e2", order_id: "o2" }]));
  expect(await rows()).toEqual([]);
  expect(await rows("dismissed")).toMatchObject([{ note: "A test order" }]);
  expect(await reopen(db, { source: "default" }, TESTER)).toMatchObject({ problems: 1 });
  expect(await rows()).toHaveLength(1);
});

describe("settling", () => {
  test.each([
    ["keep", 1000],
    ["take", 5],
  ] as const)("%s loads the rest, and neither payload rejects a later file", async (choice, cents) => {
    const { db, deliver, rows, settle, differing } = await quarantineOf();
    await deliver(csv([{}]));
    const rejected = await deliver(csv([{ amount_cents: 5 }, { event_id: "e2", order_id: "o2" }]));
    expect(await settle(rejected.run_id, choice)).toMatchObject({
      status: "committed",
      withdrawn: choice === "take" ? 1 : 0,
    });

    for (const amount_cents of [1000, 5]) {
      expect(await deliver(`${csv([{ amount_cents }])}\n`)).toMatchObject({ status: "committed", new: 0 });
    }
    expect(await totalsOf(db)).toEqual([`2026-03-01 web AUD 2 ${1000 + cents}`]);
    expect([await rows(), await rows("dismissed")]).toMatchObject([[], [{ note: "Asked the shop" }]]);
    expect(await deliver(csv([{ amount_cents: 6 }]))).toMatchObject({ status: "rejected" });
    expect(await differing()).toEqual([]);
  });

  test("refuses a difference that is out of date, and an invalid row as the winner", async () => {
    const { deliver, settle } = await quarantineOf();
    await deliver(csv([{}]));
    const [first, second, invalid] = [
      await deliver(csv([{ amount_cents: 5 }])),
      await deliver(csv([{ amount_cents: 6 }])),
      await deliver(csv([{ amount_cents: "x" }])),
    ];
    await expect(settle(invalid.run_id, "take")).rejects.toThrow(/invalid/);
    await settle(first.run_id, "take");
    await expect(settle(second.run_id, "take")).rejects.toThrow(/has changed in the ledger/);
  });
});

test("prune keeps what the quarantine needs, and a pruned file comes back with its next delivery", async () => {
  const { db, deliver, differing } = await quarantineOf();
  const { batch_id } = await deliver(csv([{}]));
  await deliver(csv([{ event_id: "e2", amount_cents: "x" }]));
  expect(await prune(db, "1d", { actor: TESTER, preview: false })).toMatchObject({ files: 0 });
  expect(await prune(db, "0d", { actor: TESTER, preview: true })).toMatchObject({ files: 1 });
  expect(await prune(db, "0d", { actor: TESTER, preview: false })).toMatchObject({
    files: 1,
    kept_for_quarantine: 1,
  });

  const replay = async () =>
    applyBatch(directRunner(db), { batch: await requireBatch(db, batch_id), actor: TESTER });
  expect(await replay()).toMatchObject({ status: "refused", error: { code: "file_pruned" } });
  expect([await totalsOf(db), await differing()]).toEqual([["2026-03-01 web AUD 1 1000"], []]);
  expect(await deliver(csv([{}]))).toMatchObject({ batch_id, ignored: 1 });
  expect(await replay()).toMatchObject({ ignored: 1 });
});

test("a revert that meets a damaged group changes nothing, and says what to do", async () => {
  const { db, deliver } = await quarantineOf();
  const { batch_id } = await deliver(csv([{}]));
  await db.$client`update countonce.groups set amount_cents = 1`;
  const error = await revert(db, await requireBatch(db, batch_id), { actor: TESTER, preview: false }).catch(
    explainError,
  );
  expect(error).toMatchObject({ message: expect.stringContaining("countonce rebuild") });
  expect((await readPage(db, LISTS.ledger, {})).rows).toHaveLength(1);
});
