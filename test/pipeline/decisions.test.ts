// Operators who work side by side, or after settings have changed. repair-property.test.ts has the same rules at random.

import { readConflictStates, requireBatch, requireRun } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  awaitJob,
  batchToReplay,
  dismiss,
  draftFix,
  fixFile,
  performJob,
  prune,
  reload,
  reopen,
  revert,
  settle as settleAsSeen,
  settlementRequest,
  submitJob,
} from "@countonce/pipeline/operations";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { describe, expect, test } from "vitest";
import { ANN, BOB, TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, directRunner, type LoadOptions, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: ANN, preview: false };
const order = (id: string, amount_cents: string | number = 1000) => ({
  event_id: id,
  order_id: id,
  amount_cents,
});

async function shop(yaml = "name: shop\ntime_zone: UTC") {
  const { db } = await migratedDatabase();
  await apply(db, yaml);
  const deliver = (content: string, options: LoadOptions = {}) =>
    load(db, content, { source: "shop", ...options });
  const request = (runId: number, choice: "keep" | "take", more = {}) =>
    settlementRequest(db, { runId, choice, note: "Asked", actor: ANN, ...more });
  return {
    db,
    deliver,
    request,
    settle: async (...asked: Parameters<typeof request>) =>
      applyBatch(directRunner(db), await request(...asked)),
    draft: async () => fixFile((await draftFix(db, {}, TESTER)).content).text,
    rows: async (state = "open") => (await readPage(db, LISTS.quarantine, { state })).rows,
    undo: async ({ batch_id }) => revert(db, await requireBatch(db, batch_id), NOW),
    replay: async ({ batch_id }) =>
      applyBatch(directRunner(db), {
        batch: await batchToReplay(db, await requireBatch(db, batch_id), TESTER),
        actor: ANN,
      }),
    switchTo: (next: string) => reload(db, parseSourceFile(next, "shop.yaml"), next, NOW),
    async cents() {
      expect(await differencesIn(db)).toEqual([]);
      return (await totalsOf(db)).reduce((sum, group) => sum + Number(group.split(" ").at(-1)), 0);
    },
  };
}

describe("a decision is about what its maker saw", () => {
  test("dismissing all leaves the rows that arrived since, and is refused if one was decided meanwhile", async () => {
    const { db, deliver, rows } = await shop();
    await deliver(csv([order("a", "x")]));
    const previewAll = () => dismiss(db, {}, undefined, ANN, { preview: true });
    const dismissAll = ({ token }: { token?: string }) =>
      dismiss(db, {}, "A test", ANN, { preview: false, token });
    const one = await previewAll();
    await deliver(csv([order("b", "x"), order("c", "x"), order("d", "x")]));
    expect(await dismissAll(one)).toMatchObject({ problems: 1 });
    await expect(dismissAll(one), "A second press").rejects.toMatchObject({ preview: { problems: 3 } });

    const three = await previewAll();
    await dismiss(db, { order: "c" }, "Mine", BOB);
    await expect(dismissAll(three)).rejects.toMatchObject({
      preview: { problems: 2, rows: [{ event_id: "b" }, { event_id: "d" }] },
    });
    expect(await rows()).toHaveLength(2);
    expect((await rows("dismissed")).map(({ decided_by }) => decided_by)).toEqual(["bob", "ann"]);
  });

  test("a row with no id counts once, whoever fixes or dismisses it second", async () => {
    const { db, deliver, draft, cents } = await shop();
    await deliver(csv([{ event_id: "" }]));
    const text = await draft();
    const first = await deliver(text.replace("\n,o1", "\nann,ann"));
    expect(await deliver(text.replace("\n,o1", "\nbob,bob"))).toMatchObject({
      status: "refused",
      error: {
        code: "already_decided",
        message: expect.stringContaining(`fixed by test in run ${first.run_id}`),
      },
    });
    await expect(dismiss(db, { problem: "1" }, "A test", BOB)).rejects.toThrow("was fixed by test");
    expect(await cents()).toBe(1000);
  });

  test("a fix of a row that was dismissed meanwhile is refused", async () => {
    const { db, deliver, draft, cents } = await shop();
    await deliver(csv([{ event_id: "" }]));
    const text = await draft();
    await dismiss(db, { problem: "1" }, "A test", BOB);
    expect((await deliver(text.replace("\n,o1", "\ne1,o1"))).error.message).toContain("dismissed by bob");
    expect(await cents()).toBe(0);
  });

  test.each([
    ["take", "keep", 5],
    ["keep", "take", 1000],
  ] as const)(
    "after a colleague's %s, an unaware %s is refused, early or under the lock",
    async (theirs, mine, expected) => {
      const { db, deliver, request, settle, cents } = await shop();
      await deliver(csv([{}]));
      const { run_id } = await deliver(csv([{ amount_cents: 5 }]));
      const asked = { runId: run_id, choice: mine, lines: [2], note: "Asked", actor: ANN };
      const start = () => expect.unreachable();
      const { token } = await settleAsSeen(db, { ...asked, preview: true }, start);
      const queued = await request(run_id, mine);
      await settle(run_id, theirs, { actor: BOB });

      await expect(settleAsSeen(db, { ...asked, preview: false, token }, start)).rejects.toMatchObject(
        mine === "take"
          ? { preview: { conflicts: [{ decision: { actor: "bob" } }] } }
          : { message: expect.stringContaining("settled by bob") },
      );
      expect(await applyBatch(directRunner(db), queued)).toMatchObject({
        status: "refused",
        error: { message: expect.stringContaining("settled by bob") },
      });
      expect(await cents()).toBe(expected);
    },
  );
});

describe("a row that lost a settlement is open again once the winner has gone", () => {
  test("by a revert, whose preview says so", async () => {
    const { db, deliver, settle, undo, replay, rows, cents } = await shop();
    const earlier = await deliver(csv([order("a", 1000)]));
    const later = await deliver(csv([order("a", 5)]));
    await settle(later.run_id, "keep");
    expect(
      await revert(db, await requireBatch(db, earlier.batch_id), { ...NOW, preview: true }),
    ).toMatchObject({
      reopened: 1,
      needs_replay: [{ batch_id: later.batch_id }],
    });
    await undo(earlier);
    expect([await rows(), await cents()]).toMatchObject([[{ event_id: "a", batch_id: later.batch_id }], 0]);
    await replay(later);
    expect([await rows(), await cents()]).toEqual([[], 5]);
  });

  test("by a reload that leaves it out", async () => {
    const { deliver, settle, switchTo, replay, rows, cents } = await shop();
    await deliver(csv([{ channel: "test" }]));
    await settle((await deliver(csv([{ amount_cents: 5 }]))).run_id, "keep");
    expect(await switchTo("name: shop\ntime_zone: UTC\nskip: { channel: [test] }")).toMatchObject({
      quarantined_before: 0,
      quarantined_after: 1,
    });
    await replay((await rows())[0]);
    expect(await cents()).toBe(5);
  });
});

test.each([
  ["as it was", ",5,"],
  ["changed", ",6,"],
])("a conflict's row in a file of fixes, %s, goes with the file that it came from", async (_, amount) => {
  const { deliver, draft, undo, replay, switchTo, rows, cents } = await shop();
  const first = await deliver(csv([order("a", 1000)]));
  const policy = "quarantine-row";
  const original = await deliver(csv([order("a", 5), order("b", "x")]), { policy });
  const mend = await deliver((await draft()).replace(",x,", ",20,").replace(",5,", amount), { policy });
  expect(mend).toMatchObject({ new: 1, conflicts: 1 });

  await undo(original);
  expect([await rows("all"), await cents()]).toEqual([[], 1000]);
  await undo(first);
  await switchTo("name: shop\ntime_zone: UTC");
  await replay(mend);
  expect([await rows("all"), await cents()]).toEqual([[], 0]);
});

test.each(["quarantine-row", "reject-batch"] as const)(
  "a fix of a reverted file needs no replay, under %s",
  async (policy) => {
    const { deliver, draft, undo, cents } = await shop();
    const original = await deliver(csv([order("a", 1000), order("b", "x")]));
    const fix = await deliver((await draft()).replace("\nb,b,", "\na,a,").replace(",x,", ",20,"), { policy });
    expect(fix).toMatchObject({ conflicts: 1 });
    expect([(await undo(original)).needs_replay, await cents()]).toEqual([[], 0]);
  },
);

test("of three payloads for one id, only the one that counts is shown so", async () => {
  const { db, deliver, settle, cents } = await shop();
  const { run_id } = await deliver(csv([1, 2, 3].map((amount) => order("a", amount))));
  await settle(run_id, "take");
  expect(await readConflictStates(db, run_id)).toMatchObject([
    { line: 3, outcome: "counts" },
    { line: 4, outcome: "kept_out" },
  ]);
  expect(await cents()).toBe(2);
});

test("reverts undo a chain of takes, in any order", async () => {
  const { deliver, settle, undo, cents } = await shop();
  const runs = [];
  for (const amount of [1, 20, 300, 4000]) {
    runs.push(await deliver(csv([order("a", amount)])));
    if (amount > 1) await settle(runs.at(-1).run_id, "take");
  }
  for (const [position, expected] of [
    [2, 4000],
    [3, 20],
    [1, 1],
    [0, 0],
  ]) {
    await undo(runs[position]);
    expect(await cents()).toBe(expected);
  }
});

test("a revert names the files that it had kept out, unless their rows were dismissed", async () => {
  const { db, deliver, undo, replay, cents } = await shop();
  const wrong = await deliver(csv([order("a", 1)]));
  const waiting = await deliver(csv([order("a", 20)]));
  const dismissed = await deliver(csv([order("a", 300)]), { policy: "quarantine-row" });
  await dismiss(db, { source: "shop" }, "A test", ANN);
  expect((await undo(wrong)).needs_replay).toMatchObject([{ run_id: waiting.run_id }]);
  await replay(dismissed);
  expect(await cents()).toBe(0);
  await replay(waiting);
  expect(await cents()).toBe(20);
});

describe("a fix", () => {
  test("that mends half of a row leaves one problem", async () => {
    const { deliver, draft, rows, cents } = await shop();
    await deliver(csv([{ event_id: "", amount_cents: "7oo" }]));
    const half = (await draft()).replace("\n,o1", "\ne1,o1");
    expect(await deliver(half)).toMatchObject({ quarantined: 1, reasons: { invalid_amount: 1 } });
    expect(await rows()).toHaveLength(1);
    await deliver(half.replace(",7oo,", ",700,"));
    expect([await rows(), await cents()]).toEqual([[], 700]);
  });

  test("outlives a prune", async () => {
    const { db, deliver, draft, switchTo, cents } = await shop();
    const file = csv([order("a", "7oo")]);
    await deliver(file);
    await deliver((await draft()).replace(",7oo,", ",700,"));
    expect(await prune(db, "0s", NOW)).toMatchObject({ files: 1, kept_for_quarantine: 1 });
    await deliver(file);
    await switchTo("name: shop\ntime_zone: Australia/Sydney");
    expect(await cents()).toBe(700);
  });

  test("can be drafted for the rows whose files are still stored", async () => {
    const { db, deliver } = await shop();
    await deliver(csv([order("a", "x")]));
    await dismiss(db, { source: "shop" }, "A test", ANN);
    await prune(db, "0s", NOW);
    await reopen(db, { source: "shop" }, ANN);
    await expect(draftFix(db, {}, TESTER)).rejects.toThrow("was pruned");
    await deliver(csv([order("b", "x")]));
    expect(await draftFix(db, {}, TESTER)).toMatchObject({ problems: 1, pruned: 1 });
  });

  test("of a row with an extra comma starts from its text, and stays invalid until it is mended", async () => {
    const { deliver, draft, rows, cents } = await shop();
    await deliver(csv([order("a", "1,200"), order("b", 5)]));
    const text = await draft();
    expect(await deliver(text)).toMatchObject({ new: 0, reasons: { malformed_row: 1 } });
    expect(await rows()).toHaveLength(1);
    await deliver(text.replace(",1,200,", ",1200,"));
    expect([await rows(), await cents()]).toEqual([[], 1205]);
  });

  test("of a snapshot's row is as old as that snapshot, and holds while later ones repeat the row", async () => {
    const { deliver, draft, rows, cents } = await shop(shopYaml("snapshot: true"));
    const snapshot = (total: string, day: number) =>
      deliver(`Receipt,When,Total\na,2026-03-01,${total}\n`, { snapshotAt: `2026-03-0${day}T00:00:00Z` });
    await snapshot("5oo", 2);
    await deliver((await draft()).replace(",5oo,", ",500,"), { snapshotAt: "2026-03-09T00:00:00Z" });
    await snapshot("5oo", 3);
    expect([await rows(), await cents()]).toEqual([[], 50_000]);
    await snapshot("3", 4);
    expect(await cents()).toBe(300);
    await snapshot("5oo", 5);
    expect(await rows()).toHaveLength(1);
  });
});

describe.each(["apply", "reload"])("when %s makes a decided row valid", (way) => {
  const yaml = (settings: string, map = {}) =>
    shopYaml(settings, { status: { from: "State", map: { paid: "completed", ...map } } });
  const file = (...more: string[]) =>
    ["Receipt,When,State,Total", "test,2026-03-01,ok,900", "fixed,2026-03-01,ok,50", ...more].join("\n");

  test.each(["", "lines: sum", "snapshot: true"])(
    "it stays as decided, in its file and in later ones (%j)",
    async (settings) => {
      const { db, deliver, draft, rows, replay, switchTo, cents } = await shop(yaml(settings));
      const at = (day: number) =>
        settings.includes("snapshot") ? { snapshotAt: `2026-03-0${day}T00:00:00Z` } : {};
      await deliver(file(), at(2));
      await dismiss(
        db,
        { problem: String((await rows()).find(({ line }) => line === 2).problem_id) },
        "A test",
        ANN,
      );
      await deliver((await draft()).replace(",ok,50,", ",paid,5,"), at(2));
      const next = yaml(settings, { ok: "completed" });
      await (way === "apply" ? apply(db, next) : switchTo(next));

      const again = await deliver(file(), at(2));
      expect(again).toMatchObject({ status: "committed", new: 0, quarantined: 2 });
      expect(await deliver(file("new,2026-03-01,ok,1"), at(3))).toMatchObject({
        status: "committed",
        new: 1,
      });
      expect([await rows(), await cents()]).toEqual([[], 600]);

      await reopen(db, { source: "shop" }, ANN);
      await replay(again);
      expect(await cents()).toBe(90_600);
    },
  );
});

test("a replay reads a file that did not load under today's settings", async () => {
  const { db, deliver, replay, request, switchTo, cents } = await shop(shopYaml());
  const refused = await deliver("Receipt,When,Total\na,03/04/2026,1\n");
  await deliver("Receipt,When,Total,Seen\nb,2026-03-01,2,x\n");
  const rejected = await deliver("Receipt,When,Total,Seen\nb,2026-03-01,2,y\nc,2026-03-01,4,y\n");
  expect([refused.status, rejected.status]).toEqual(["refused", "rejected"]);
  await switchTo(shopYaml("date_order: dmy\nignore: [Seen]"));

  await expect(request(rejected.run_id, "keep")).rejects.toThrow("Replay the batch");
  for (const run of [refused, rejected])
    expect(await replay(run)).toMatchObject({ status: "committed", new: 1 });
  expect([await cents(), (await readPage(db, LISTS.runs, { unsettled: true })).rows]).toEqual([700, []]);
});

test("a job is done once, however often it is attempted, and keeps its result", async () => {
  const { db, deliver } = await shop();
  const batch = await requireBatch(db, (await deliver(csv([{}]))).batch_id);
  const id = await submitJob(db, { operation: "revert", batch, note: undefined, ...NOW });
  await Promise.all([performJob(db, id), performJob(db, id)]);

  const { result } = await awaitJob(db, null, id, 0, ANN);
  expect(result.changes).toMatchObject([{ amount_cents_before: 1000n, amount_cents_after: 0n }]);
  expect(await requireRun(db, result.summary.run_id)).toMatchObject({ kind: "revert", actor: "ann" });
  const again = await submitJob(db, { operation: "revert", batch, note: undefined, ...NOW });
  await expect(awaitJob(db, null, again, 60_000, ANN)).rejects.toThrow("nothing to revert");
});

describe("a fix of an order of several lines", () => {
  const SUMS = "lines: sum";
  const PER_DAY = { order_id: { from: ["Receipt"], per: "day" } };

  async function fixed(lines: string) {
    const operator = await shop(shopYaml(SUMS));
    await operator.deliver(`Receipt,When,Type,Total\n${lines}`);
    const fix = await operator.deliver((await operator.draft()).replace(",bad,", ",1,"));
    return { ...operator, fix };
  }

  test.each([
    "1,2026-03-01 10:00,item,10\n1,2026-03-01 10:00,pay,bad\n",
    "1,2026-03-01 10:00,pay,bad\n1,2026-03-01 10:00,item,10\n",
  ])("holds when a reload skips one of them", async (lines) => {
    const { switchTo, cents, rows } = await fixed(lines);
    expect(await cents()).toBe(1100);
    await switchTo(shopYaml(`${SUMS}\nskip: { Type: [pay] }`));
    expect([await cents(), await rows()]).toEqual([1000, []]);
    await switchTo(shopYaml(SUMS));
    expect([await cents(), await rows()]).toEqual([1100, []]);
  });

  test("holds when a reload splits the order, and every part goes with the file that it fixed", async () => {
    const { db, switchTo, cents, rows, undo } = await fixed(
      "2,2026-03-01 23:00,item,bad\n2,2026-03-02 01:00,item,200\n",
    );
    await switchTo(shopYaml(SUMS, PER_DAY));
    expect([await cents(), await rows()]).toEqual([20_100, []]);
    const [delivered] =
      await db.$client`select batch_id from countonce.runs where part_of is not null order by id`;
    await undo(delivered);
    await switchTo(shopYaml(SUMS, PER_DAY));
    expect([await cents(), await rows()]).toEqual([0, []]);
  });

  test("leaves a part open that it has moved to another order and not mended", async () => {
    const { deliver, draft, cents, rows } = await shop(shopYaml(SUMS));
    await deliver("Receipt,When,Total\n1,2026-03-01 10:00,10\n1,2026-03-01 10:00,bad\n");
    await deliver((await draft()).replace("1,2026-03-01 10:00,bad", "2,2026-03-01 10:00,bad"));
    expect([await cents(), await rows()]).toMatchObject([1000, [{ order_id: "2" }]]);
    await deliver((await draft()).replace(",bad,", ",5,"));
    expect([await cents(), await rows()]).toEqual([1500, []]);
  });
});

describe("a row that new settings make valid, delivered again with other text", () => {
  const fields = { order_id: { from: ["Receipt"], per: "day" } };
  const file = (exported: string) => `Receipt,When,Total,Exported\n1,2026-03-01 10:00,-10,${exported}\n`;
  const LOOSE = shopYaml("ignore: [Exported]\nallow_negative_amounts: true", fields);

  test.each(["before", "after"])("stays out if it was dismissed %s the change", async (when) => {
    const { db, deliver, cents } = await shop(shopYaml("ignore: [Exported]", fields));
    await deliver(file("Monday"));
    if (when === "after") await apply(db, LOOSE);
    await dismiss(db, { problem: "1" }, "A test", ANN);
    await apply(db, LOOSE);
    await deliver(file("Tuesday"));
    expect(await cents()).toBe(0);
    await deliver(file("Wednesday").replace("-10", "-20"));
    expect(await cents()).toBe(-2000);
  });

  test("does not count beside its fix", async () => {
    const { db, deliver, draft, cents, switchTo } = await shop(shopYaml("ignore: [Exported]", fields));
    await deliver(file("Monday"));
    await deliver((await draft()).replace("03-01 10:00,-10", "03-02 10:00,7"));
    await apply(db, LOOSE);
    await deliver(file("Tuesday"));
    expect(await cents()).toBe(700);
    await switchTo(LOOSE);
    expect(await cents()).toBe(700);
  });
});

test("a snapshot's fixed row opens again when a late snapshot overtakes its fix", async () => {
  const { deliver, draft, rows } = await shop(shopYaml("snapshot: true"));
  const on = (day: number) => ({ snapshotAt: `2026-03-0${day}T00:00:00Z` });
  const file = (total: string) => `Receipt,When,Total\n1,2026-03-01 10:00,${total}\n`;
  await deliver(file("bad"), on(3));
  await deliver((await draft()).replace(",bad,", ",10,"), on(3));
  await deliver(file("bad"), on(5));
  expect(await rows()).toEqual([]);
  await deliver(file("20"), on(4));
  expect(await rows()).toHaveLength(1);
});

test("a part of an order keeps its message through a reload", async () => {
  const yaml = shopYaml("lines: sum", { updated_at: "When" });
  const { deliver, switchTo, rows } = await shop(yaml);
  await deliver("Receipt,When,Item,Total\n1,2026-03-01 10:05,b,5\n");
  await deliver("Receipt,When,Item,Total\n1,2026-03-01 10:00,a,10\n");
  await switchTo(yaml);
  expect(await rows()).toMatchObject([
    { reason: "partial_order", message: expect.stringContaining("only a part") },
  ]);
});

test("a file that was settled and then reverted is not asked for again", async () => {
  const { db, deliver, settle, undo } = await shop();
  await deliver(csv([order("a")]));
  await undo(await settle((await deliver(csv([order("a", 5)]))).run_id, "take"));
  expect((await readPage(db, LISTS.runs, { unsettled: "true" })).rows).toEqual([]);
});

describe("a reload that leaves decided rows out", () => {
  async function filtered() {
    const operator = await shop(shopYaml());
    const delivered = await operator.deliver(
      "Receipt,When,Total,Type\ntest,2026-03-01,-10,x\nsale,2026-03-01,100,sale\nfixed,2026-03-01,bad,x\n",
    );
    await dismiss(operator.db, { reason: "negative_amount" }, "A test", ANN);
    await operator.deliver((await operator.draft()).replace(",bad,", ",7,"));
    for (const _ of [1, 2]) await operator.switchTo(shopYaml("where: { Type: [sale] }"));
    expect(await operator.cents()).toBe(10_000);
    return { ...operator, delivered };
  }
  const LOOSE = shopYaml("allow_negative_amounts: true");

  test("can be undone, and they are as they were decided", async () => {
    const { switchTo, cents, rows } = await filtered();
    expect(await switchTo(LOOSE)).toMatchObject({ events_before: 1, events: 2 });
    expect([await cents(), await rows()]).toEqual([10_700, []]);
    expect(await rows("dismissed")).toMatchObject([{ order_id: "test", decided_by: "ann" }]);
  });

  test("keeps no decision beyond the file that had the row", async () => {
    const { db, switchTo, cents, rows, undo, replay } = await filtered();
    const [standing] =
      await db.$client`select batch_id from countonce.runs where part_of is not null and undone_by is null order by id`;
    await undo(standing);
    await replay(standing);
    await switchTo(LOOSE);
    expect([await cents(), await rows()]).toMatchObject([9000, [{ order_id: "fixed" }]]);
  });
});

describe("a snapshot's decided row that new settings make valid", () => {
  const STRICT = "snapshot: true\nignore: [Exported]";
  const LOOSE = shopYaml(`${STRICT}\nallow_negative_amounts: true`);
  const snapshot = (day: number, total: number) =>
    [
      `Receipt,When,Total,Exported\n1,2026-03-01,${total},${day}\n`,
      { snapshotAt: `2026-03-0${day}T00:00:00Z` },
    ] as const;

  test.each(["apply", "reload"])("stays out after %s, whatever the ignored columns say", async (way) => {
    const { db, deliver, switchTo, cents } = await shop(shopYaml(STRICT));
    await deliver(...snapshot(2, -10));
    await dismiss(db, { source: "shop" }, "A test", ANN);
    await (way === "apply" ? apply(db, LOOSE) : switchTo(LOOSE));
    await deliver(...snapshot(3, -10));
    expect(await cents()).toBe(0);
    await switchTo(LOOSE);
    expect(await cents()).toBe(0);
    await deliver(...snapshot(4, -20));
    expect(await cents()).toBe(-2000);
  });

  test("is open while another snapshot has overtaken its fix, and as fixed once that is reverted", async () => {
    const { deliver, draft, switchTo, undo, rows, cents } = await shop(shopYaml(STRICT));
    await deliver(...snapshot(2, -10));
    await deliver((await draft()).replace(",-10,", ",10,"), snapshot(2, 0)[1]);
    await switchTo(LOOSE);
    const overtaking = await deliver(...snapshot(3, 20));
    await deliver(...snapshot(4, -10));
    expect([await cents(), (await rows()).length]).toEqual([2000, 1]);
    await undo(overtaking);
    expect([await cents(), await rows()]).toEqual([1000, []]);
    await switchTo(LOOSE);
    expect([await cents(), await rows()]).toEqual([1000, []]);
  });

  test("counts when someone loads it as a fix, after its first fix was overtaken", async () => {
    const { deliver, draft, switchTo, rows, cents } = await shop(shopYaml(STRICT));
    await deliver(...snapshot(2, -10));
    await deliver((await draft()).replace(",-10,", ",10,"), snapshot(2, 0)[1]);
    await switchTo(LOOSE);
    await deliver(...snapshot(3, 20));
    await deliver(...snapshot(4, -10));
    await deliver(await draft(), snapshot(4, 0)[1]);
    expect([await cents(), await rows()]).toEqual([-1000, []]);
    await switchTo(LOOSE);
    expect([await cents(), await rows()]).toEqual([-1000, []]);
  });
});

test("a revert names the file whose part of an order it had kept out", async () => {
  const { deliver, undo, replay, cents } = await shop(shopYaml("lines: sum", { updated_at: "When" }));
  const first = await deliver("Receipt,When,Item,Total\n1,2026-03-01 10:00,a,10\n");
  const part = await deliver("Receipt,When,Item,Total\n1,2026-03-01 10:05,b,5\n");
  expect((await undo(first)).needs_replay).toMatchObject([{ run_id: part.run_id }]);
  await replay(part);
  expect(await cents()).toBe(500);
});
