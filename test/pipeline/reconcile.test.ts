import { requireBatch } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import {
  acceptFindings,
  closePeriod,
  reload,
  reopenFindings,
  revert,
  reviewFindings,
} from "@countonce/pipeline/operations";
import { addDays } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { randomFrom } from "../faults/random.ts";
import { ANN, BOB } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { runsOf, seedOr } from "../support/search.ts";
import { shopYaml } from "../support/shop.ts";
import { TILLS, tillFile, trade, zFile, zReports } from "../support/tills.ts";

const NOW = { actor: ANN, preview: false };
const daysFrom = (first: string, length: number) => Array.from({ length }, (_, i) => addDays(first, i));

async function books(...sources: string[]) {
  const { db, sql } = await migratedDatabase();
  for (const yaml of sources) await apply(db, yaml);
  const rows = async (filters = {}) => (await readPage(db, LISTS.findings, filters, { limit: 10_000 })).rows;
  const found = async (filters = {}) =>
    (await rows(filters))
      .map(({ kind, day, channel, reference }) => [kind, day, channel, reference].filter(Boolean).join(" "))
      .sort();
  return {
    db,
    sql,
    rows,
    found,
    deliver: (source: string, content: string) => load(db, content, { source }),
    undo: async ({ batch_id }) => revert(db, await requireBatch(db, batch_id), NOW),
    switchTo: (yaml: string) => reload(db, parseSourceFile(yaml, "source.yaml"), yaml, NOW),
    /** Judging only what changed must give what judging everything does. */
    async expectSameAfresh() {
      const before = await rows();
      await sql`delete from countonce.reviews`;
      await reviewFindings(db);
      expect(await rows()).toEqual(before);
    },
  };
}

test.each(Array.from({ length: runsOf(1) }, (_, run) => String(seedOr(1) + run)))(
  "every shop-day that is dropped, cut or altered is found, and no other (seed %s)",
  async (seed) => {
    const { below, oneIn } = randomFrom(seed);
    const { deliver, found, expectSameAfresh } = await books(shopYaml("", { channel: "Store" }), zReports());
    const [stores, days] = [["bondi", "manly", "noosa", "perth"], daysFrom("2026-01-05", 120)];
    const receipts = trade(
      stores,
      days,
      () => 8 + below(30),
      () => 100 + below(5000),
    );
    const damaged = new Map<string, "dropped" | "cut" | "altered">();
    for (const day of days)
      for (const store of stores)
        if (oneIn(15)) damaged.set(`${day} ${store}`, (["dropped", "cut", "altered"] as const)[below(3)]);
    const delivered = receipts.flatMap((receipt) => {
      const damage = damaged.get(`${receipt.day} ${receipt.store}`);
      if (damage === "dropped" || (damage === "cut" && receipt.number % 3 === 0)) return [];
      return damage === "altered" && receipt.number % 8 === 0
        ? { ...receipt, cents: receipt.cents + 1 }
        : receipt;
    });
    expect(new Set(damaged.values()).size).toBe(3);

    // Both sides come ten days at a time, in any order.
    const files = days.flatMap((day, i) => {
      const within = (receipt) => receipt.day >= day && receipt.day < addDays(day, 10);
      return i % 10 === 0
        ? [
            ["shop", tillFile(delivered.filter(within))],
            ["z", zFile(receipts.filter(within))],
          ]
        : [];
    });
    while (files.length > 0) await deliver(...(files.splice(below(files.length), 1)[0] as [string, string]));
    expect(await found()).toEqual([...damaged.keys()].map((place) => `differs ${place}`).sort());
    await expectSameAfresh();

    await deliver(
      "shop",
      tillFile(
        receipts.filter(({ day, store }) => ["dropped", "cut"].includes(damaged.get(`${day} ${store}`))),
      ),
    );
    expect(await found()).toEqual(
      [...damaged].flatMap(([place, damage]) => (damage === "altered" ? `differs ${place}` : [])).sort(),
    );
  },
);

test("with no check, silences, low days and gaps follow every load and revert as if all were judged afresh", async () => {
  const { below, oneIn } = randomFrom("afresh");
  const { deliver, undo, rows, expectSameAfresh } = await books(TILLS);
  const days = daysFrom("2025-06-02", 280);
  const receipts = trade(["bondi", "manly"], days, () =>
    oneIn(30) ? 0 : oneIn(30) ? 5 : 38 + below(6),
  ).filter(() => !oneIn(400));
  const weeks = days
    .filter((_, i) => i % 20 === 0)
    .map((from) => receipts.filter(({ day }) => day >= from && day < addDays(from, 20)));
  const loaded = [];
  const kinds = new Set();
  while (weeks.length > 0) {
    loaded.push(await deliver("shop", tillFile(weeks.splice(below(weeks.length), 1)[0])));
    if (oneIn(3)) await undo(loaded.splice(below(loaded.length), 1)[0]);
    await expectSameAfresh();
    for (const { kind } of await rows()) kinds.add(kind);
  }
  expect(kinds).toEqual(new Set(["missing", "low", "gap"]));
});

test("a load or a revert of some shops judges only those, and gives what judging all does", async () => {
  const { below, oneIn } = randomFrom("some shops");
  const { db, sql, deliver, undo, rows, expectSameAfresh } = await books(
    shopYaml("", { channel: "Store" }),
    zReports(),
  );
  const [stores, days] = [["bondi", "manly", "noosa", "perth"], daysFrom("2025-01-01", 200)];
  const receipts = trade(stores, days, (store, day) => (store === "perth" && day > "2025-04-10" ? 0 : 6));
  const ofStore = (store: string, from: string, length: number) =>
    receipts.filter((one) => one.store === store && one.day >= from && one.day < addDays(from, length));
  // Each comes late. Some are a few days, and some so many that their shop cannot be judged alone.
  const late = stores.flatMap((store, i) => [
    ofStore(store, days[140 + i], 3),
    ofStore(store, days[160 + 10 * i], 1 + 5 * i),
  ]);
  await deliver("shop", tillFile(receipts.filter((one) => !late.flat().includes(one))));
  await deliver("z", zFile(ofStore("manly", days[135], 20)));

  // A review of every shop would put this right.
  const spoil = sql`update countonce.stored_findings set usual_orders = 1 where channel = 'perth' and day >= '2025-07-01'`;
  expect((await spoil).count).toBe(1);
  await deliver("shop", tillFile([{ store: "bondi", day: days[199], number: 1, cents: 100 }]));
  expect(await rows({ channel: "perth", from: "2025-07-01" })).toMatchObject([{ usual_orders: 1 }]);
  await sql`delete from countonce.reviews`;
  await reviewFindings(db);

  const files = late.filter((file) => file.length > 0);
  const kinds = new Set();
  while (files.length > 0) {
    for (const { kind } of await rows()) kinds.add(kind);
    const loaded = await deliver("shop", tillFile(files.splice(below(files.length), 1)[0]));
    await expectSameAfresh();
    if (oneIn(2)) await undo(loaded).then(expectSameAfresh);
  }
  expect(kinds).toEqual(new Set(["missing", "differs", "unconfirmed"]));
});

test("long silences and stray dates follow every load and revert as if all were judged afresh", async () => {
  const { below, oneIn } = randomFrom("silences");
  const { deliver, undo, rows, expectSameAfresh } = await books(shopYaml("", { channel: "Store" }));
  const days = daysFrom("2024-01-01", 420);
  const isSilent = (store: string, day: string) =>
    store === "manly" ? day > "2024-03-10" && day < "2024-11-20" : store === "noosa" && day > "2024-05-05";
  const receipts = trade(["bondi", "manly", "noosa"], days, (store, day) => (isSilent(store, day) ? 0 : 5));
  const files = days
    .filter((_, i) => i % 35 === 0)
    .map((from) => receipts.filter(({ day }) => day >= from && day < addDays(from, 35)));
  for (const [number, day] of ["2019-05-05", "2025-09-09"].entries())
    files.push([{ store: "bondi", day, number, cents: 100 }]);
  const loaded = [];
  for (const file of files.map(tillFile)) {
    loaded.push({ file, run: await deliver("shop", file) });
    await expectSameAfresh();
  }
  const noosa = (await rows({ channel: "noosa" })).map(({ day }) => day.slice(0, 7));
  expect([noosa.length, new Set(noosa).size]).toEqual([10, 10]);
  while (loaded.length > 0) {
    const [{ file, run }] = loaded.splice(below(loaded.length), 1);
    await undo(run);
    await expectSameAfresh();
    if (!oneIn(3)) continue;
    await deliver("shop", file);
    await expectSameAfresh();
  }
});

test("a silence stays accepted while it shrinks or splits, and is open again when it grows", async () => {
  const { db, deliver, rows } = await books(shopYaml("", { channel: "Store" }));
  const receipts = trade(["bondi", "manly"], daysFrom("2026-03-02", 25), () => 10);
  const send = (isSent) => deliver("shop", tillFile(receipts.filter(isSent)));
  const standing = async (state: string) =>
    (await rows({ state })).map(({ day, last_day }) => `${day} ${last_day}`);
  await send(({ store, day }) => day <= (store === "manly" ? "2026-03-15" : "2026-03-22"));
  const [{ id, message }] = await rows({ from: "2026-03-20", to: "2026-03-20" });
  expect(message).toBe("No sales from 2026-03-16 to 2026-03-22, where those days usually have 70 orders.");
  await acceptFindings(db, [id], "A refit", ANN);

  await send(({ day }) => day === "2026-03-18");
  expect(await standing("accepted")).toEqual(["2026-03-16 2026-03-17", "2026-03-19 2026-03-22"]);
  await send(({ store, day }) => store === "bondi" && day === "2026-03-23");
  expect(await standing("open")).toEqual(["2026-03-19 2026-03-23"]);
});

test("a silence that was stored as a finding for each day stays accepted if all of them were", async () => {
  const { db, sql, deliver, rows } = await books(shopYaml("", { channel: "Store" }));
  const count = (store: string, day: string) => (store !== "bondi" && day > "2026-03-15" ? 0 : 10);
  await deliver("shop", tillFile(trade(["bondi", "manly", "noosa"], daysFrom("2026-03-02", 17), count)));
  await sql`
    with silence as (delete from countonce.stored_findings returning *)
    insert into countonce.stored_findings (source_id, subject, kind, day, channel, ours_cents, orders, usual_orders, due_at)
    select source_id, concat_ws(' ', kind, day + later, '/' || channel), kind, day + later, channel, 0, 0, 10, due_at
    from silence, generate_series(0, 2) later`;
  await sql`
    update countonce.stored_findings set accepted_at = now(), accepted_by = 'ann', note = 'A flood'
    where channel = 'manly' or day = '2026-03-16'`;
  await sql`update countonce.reviews set terms = substr(terms, 4)`;
  await reviewFindings(db);
  const days = { day: "2026-03-16", last_day: "2026-03-18" };
  expect(await rows({ state: "accepted" })).toMatchObject([{ ...days, channel: "manly", note: "A flood" }]);
  expect(await rows()).toMatchObject([{ ...days, channel: "noosa" }]);
});

test("an order that is dated long after the rest is one finding, and hides no later month", async () => {
  const { db, deliver, undo, rows } = await books(shopYaml("", { channel: "Store" }));
  await deliver("shop", tillFile(trade(["bondi", "manly"], daysFrom("2026-03-02", 14), () => 10)));
  for (const day of ["2026-03-24", "2962-03-15"]) {
    const stray = await deliver("shop", `Receipt,When,Store,Total\nodd-${day},${day},bondi,5\n`);
    expect(await rows()).toMatchObject([{ kind: "missing", day: "2026-03-16", reference: `odd-${day}` }]);
    expect(await readDoubts(db, { from: "2026-04-01", to: "2026-04-30" })).toMatchObject([
      { kind: "awaited_days", count: 30 },
    ]);
    await undo(stray);
    expect(await rows()).toEqual([]);
  }
});

test("a revert or a reload of either side updates the findings", async () => {
  const { deliver, undo, switchTo, found, rows } = await books(TILLS, zReports());
  const receipts = trade(["bondi"], daysFrom("2026-03-02", 2), () => 2);
  const [first, second] = [receipts.slice(0, 2), receipts.slice(2)];
  await deliver("shop", tillFile(first));
  await deliver("z", zFile(first));
  const [till, z] = [await deliver("shop", tillFile(second)), await deliver("z", zFile(second))];
  expect(await found()).toEqual([]);

  await undo(z);
  expect(await found()).toEqual(["unconfirmed 2026-03-03 bondi"]);
  await deliver("z", zFile(second));
  await undo(till);
  expect(await found()).toEqual(["differs 2026-03-03 bondi"]);
  await deliver("shop", tillFile(second));
  expect(await found({ state: "cleared" })).toEqual([
    "differs 2026-03-03 bondi",
    "unconfirmed 2026-03-03 bondi",
  ]);

  await switchTo(`${TILLS}\nskip: { Receipt: [bondi-102] }`);
  expect(await found()).toEqual(["differs 2026-03-02 bondi", "gap 2026-03-03 bondi bondi-102"]);
  await switchTo(zReports("by: day, tolerance: 10"));
  expect(await found()).toEqual(["gap 2026-03-03 bondi bondi-102"]);
  await switchTo(zReports("by: day").replace('"amount":"Total"', '"amount":{"value":"10"}'));
  expect(await rows({ kind: "differs" })).toMatchObject([
    { day: "2026-03-03", channel: null, ours_cents: 2000n, theirs_cents: 1000n },
  ]);
});

test("a cancelled receipt is no gap", async () => {
  const { deliver, found } = await books(shopYaml("", { sequence: "Receipt", status: "State" }));
  const file = (...rows: string[]) =>
    `Receipt,State,When,Total\n${rows.map((row) => `${row},2026-03-02,1\n`).join("")}`;
  await deliver("shop", file("1,completed", "3,completed"));
  expect(await found()).toEqual(["gap 2026-03-02 web 2"]);
  await deliver("shop", file("2,cancelled"));
  expect(await found()).toEqual([]);
});

test("a gap is written as the receipts are", async () => {
  const { deliver, found } = await books(TILLS);
  const spellings = { a: "R-0000#", b: "#/2026", c: "#A", d: "2026030212345678#", e: "$&-#" };
  const rows = Object.entries(spellings).flatMap(([store, form]) =>
    ["1", "3"].map((n) => `${form.replace("#", n)},2026-03-02,${store},1\n`),
  );
  await deliver("shop", `Receipt,When,Store,Total\n${rows.join("")}`);
  expect(await found()).toEqual(
    Object.entries(spellings).map(([store, form]) => `gap 2026-03-02 ${store} ${form.replace("#", "2")}`),
  );
});

test("checks of different kinds, and of some channels, each confirm their part", async () => {
  const { db, deliver, found } = await books(
    shopYaml("", { channel: "Store" }),
    zReports("by: channel, channels: [Bondi]"),
    zReports("by: day, channels: [bondi]", "bank"),
    shopYaml("against: { source: shop, by: order, channels: [web] }").replace("name: shop", "name: card"),
  );
  const days = daysFrom("2026-03-02", 4);
  await deliver("shop", tillFile(trade(["bondi", "web", "stall"], days, () => 1)));
  await deliver("z", zFile(trade(["bondi"], [days[0], days[1]], () => 1)));
  await deliver("bank", zFile(trade(["bondi"], [days[0], days[2]], () => 1)));
  await deliver("card", tillFile(trade(["web"], days.slice(0, 3), () => 1)));
  expect(await found()).toEqual([
    "unconfirmed 2026-03-05",
    "unconfirmed 2026-03-05 bondi",
    "unconfirmed 2026-03-05 web web-104",
  ]);
  await expect(apply(db, zReports("by: day", "late").replace("UTC", "Australia/Perth"))).rejects.toThrow(
    "Give both the same zone",
  );
});

test("a month whose files stopped coming does not close in silence", async () => {
  const { db, deliver } = await books(TILLS);
  await deliver("shop", tillFile(trade(["bondi"], daysFrom("2026-03-02", 19), () => 10)));
  await closePeriod(db, "2026-03-20", NOW);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow("11 days at its end with no sales yet");
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "The shop closed down" });
});

test("payments add up over days and providers, follow their reference, and are not late while they are young", async () => {
  const payments = (name: string) =>
    shopYaml("against: { source: shop, by: order }", { reference: "Order", version: "Revision" }).replace(
      "name: shop",
      `name: ${name}`,
    );
  const { deliver, undo, found, expectSameAfresh } = await books(
    shopYaml("expect_channels: []"),
    payments("card"),
    payments("gift"),
  );
  const recent = addDays(new Date().toISOString().slice(0, 10), -2);
  const paid = (source: string, ...rows: string[]) =>
    deliver(source, `Receipt,Order,When,Total,Revision\n${rows.join("\n")}\n`);
  await deliver(
    "shop",
    `Receipt,When,Total\nold,2026-02-01,5\nA,2026-03-02,100\nB,2026-03-02,50\nnew,${recent},7\n`,
  );
  await paid("card", "p1,A,2026-03-02,60,1");
  const gift = await paid("gift", "g1,A,2026-03-09,40,1");
  expect(await found()).toEqual(["unconfirmed 2026-03-02 web B"]);

  await paid("card", "p1,B,2026-03-02,50,2", "p2,,2026-03-04,9,1");
  expect(await found()).toEqual(["differs 2026-03-02 web A", "differs 2026-03-04 p2"]);
  await undo(gift);
  expect(await found()).toEqual(["differs 2026-03-04 p2", "unconfirmed 2026-03-02 web A"]);
  await paid("gift", `g2,A,${recent},1,1`);
  expect(await found()).toEqual(["differs 2026-03-02 web A", "differs 2026-03-04 p2"]);
  await expectSameAfresh();
});

test("today is not judged", async () => {
  const { deliver, found, sql } = await books(TILLS, zReports());
  const today = new Date(Date.now() + 60_000).toISOString().slice(0, 10);
  await deliver("z", zFile(trade(["bondi"], [addDays(today, -2), today], () => 1)));
  expect(await found({ state: "all" })).toEqual([`differs ${addDays(today, -2)} bondi`]);
  expect(await sql`select kind, check_source, state from countonce.findings`).toEqual([
    { kind: "differs", check_source: "z", state: "open" },
  ]);
});

test("an acceptance is about the figures that its maker saw, and a close does not pass over a finding in silence", async () => {
  const { db, deliver, rows } = await books(TILLS, zReports());
  const receipts = trade(["bondi"], ["2026-03-02"], () => 3);
  await deliver("z", zFile(receipts));
  const [{ id }] = await rows();
  const { token } = await acceptFindings(db, [id], undefined, ANN, { preview: true });
  await deliver("shop", tillFile(receipts.slice(0, 1)));
  await expect(acceptFindings(db, [id], "Fine", ANN, { preview: false, token })).rejects.toMatchObject({
    preview: { findings: [{ id, text: expect.stringContaining("A$10.00 is loaded") }] },
  });
  await acceptFindings(db, [id], "Fine", ANN);
  await expect(acceptFindings(db, [id], "Fine", BOB)).rejects.toThrow("accepted already, by ann");
  expect(await readDoubts(db, {})).toEqual([]);
  await reopenFindings(db, [id], ANN);
  expect(await readDoubts(db, { channel: "bondi" })).toMatchObject([
    { kind: "open_findings", source: "shop", count: 1 },
  ]);

  await closePeriod(db, "2026-02", NOW);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow("1 open finding");
  await expect(closePeriod(db, "2026-03", { ...NOW, accept: true })).rejects.toThrow("Add a note");
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "Till lost" });
  expect(await rows({ state: "accepted" })).toMatchObject([{ id, note: "Till lost" }]);

  await deliver("shop", "Receipt,When,Store,Total\nx,2026-04-02,bondi,bad\n");
  await expect(closePeriod(db, "2026-04", NOW)).rejects.toThrow("1 open quarantine problem");
});

test("a check must be against a source of sales", async () => {
  const { db } = await books();
  await expect(apply(db, zReports())).rejects.toThrow("no source of sales");
  await apply(db, TILLS);
  await apply(db, zReports());
  await expect(apply(db, `${TILLS}\nrole: check`)).rejects.toThrow("is a check against it");
});
