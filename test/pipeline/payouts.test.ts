import { requireBatch, requireSource } from "@countonce/db/reads";
import { recordAlerts } from "@countonce/pipeline/alerts";
import { readConcerns, readDoubts } from "@countonce/pipeline/attention";
import { LISTS } from "@countonce/pipeline/lists";
import {
  acceptFindings,
  closePeriod,
  reload,
  removeSource,
  reopenPeriod,
  revert,
  reviewFindings,
  tiePayouts,
  untiePayouts,
} from "@countonce/pipeline/operations";
import { readOwed, readPayout } from "@countonce/pipeline/payouts";
import { readNamed } from "@countonce/pipeline/report";
import { alertBody } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { ANN, TESTER } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { bank, provider } from "../support/payouts.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: TESTER, preview: false };

/** Days are written as MM-DD. */
async function books(...sources: string[]) {
  const { db, sql, url } = await migratedDatabase();
  for (const yaml of sources) await apply(db, yaml);
  async function deliver(source: string, header: string, lines: string[]) {
    const summary = await load(db, [header, ...lines].join("\n").replace(/\d\d-\d\d/g, "2026-$&"), {
      source,
    });
    expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
    return async () => revert(db, await requireBatch(db, summary.batch_id ?? ""), { ...NOW, note: "A slip" });
  }
  const rows = async (list, filters = {}) => (await readPage(db, list, filters)).rows;
  const state = (source: string, ...lines: string[]) =>
    deliver(source, "Id,Day,Type,Amount,Fee,Payout,Paid", lines);
  return {
    db,
    sql,
    url,
    rows,
    state,
    async reload(name: string) {
      const source = await requireSource(db, name);
      await reload(db, source, source.yaml, NOW);
    },
    /** Each is `id day amount`, and has one sale. */
    payOut: (source: string, ...payouts: string[]) =>
      state(source, ...payouts.map((one) => one.replace(/(.+) (.+) (.+)/, "of-$1,$2,sale,$3,0,$1,$2"))),
    /** Each is `id day amount`. */
    deposit: (source: string, ...lines: string[]) =>
      deliver(
        source,
        "Id,Day,Amount",
        lines.map((line) => line.replaceAll(" ", ",")),
      ),
    states: async (filters = {}) =>
      (await rows(LISTS.payouts, filters)).map(({ payout, state, line }) =>
        [payout, state, line ?? []].flat().join(" "),
      ),
    unbanked: async (filters = {}) =>
      (await rows(LISTS.findings, { kind: "unbanked", ...filters })).map(({ reference }) => reference),
  };
}

test("payouts take their lines across sources and banks, and follow reverts, reloads and removals", async () => {
  const it = await books(
    provider("zip", "role: check\nsettles: zip\ncarries_forward: true"),
    provider("card"),
    provider("twin", "role: check\nsettles: card\nposts: false"),
  );
  const undoZip = await it.payOut("zip", "z1 03-02 100", "z2 03-10 -20");
  await it.payOut("twin", "t1 03-01 100");
  await it.payOut("card", "c1 03-02 100", "c2 03-10 -20", "c3 03-11 0", "c4 03-29 70");
  expect(await it.states({ to: "2026-03-02" })).toEqual(["c1 unchecked", "z1 unchecked"]);

  await apply(it.db, bank("bank"));
  await it.deposit("bank", "rent 03-01 -5", "a 03-04 100", "b 03-12 -20", "rates 03-31 -5");
  const march = ["c1 banked a", "z1 unbanked", "c2 banked b", "z2 not_expected", "c3 not_expected"];
  expect(await it.states()).toEqual([...march, "c4 awaited"]);
  expect(await it.states({ source: "twin" })).toEqual(["t1 unchecked"]);
  expect([
    await it.unbanked(),
    await it.unbanked({ source: "bank" }),
    await it.unbanked({ source: "card" }),
  ]).toEqual([["z1"], ["z1"], []]);

  const undoApril = await it.deposit("bank", "fee 04-01 -1", "tax 04-03 -1");
  expect(await it.unbanked()).toEqual(["z1", "c4"]);
  await undoApril();
  expect(await it.states()).toEqual([...march, "c4 awaited"]);

  // It has no new line, but it is the first statement that spans the turn of the month.
  await it.deposit("bank", "tax 04-03 -1");
  expect(await it.unbanked()).toEqual(["z1"]);
  await it.deposit("bank", "rates 03-31 -5", "tax 04-03 -1");
  expect(await it.unbanked()).toEqual(["z1", "c4"]);

  await apply(it.db, bank("other", "source: zip"));
  await it.deposit("other", "open 03-01 1", "x 03-03 2");
  expect(await it.unbanked()).toEqual(["c4"]);
  await it.deposit("other", "x 03-03 2", "y 03-07 100");
  expect(await it.states({ source: "zip", state: "banked" })).toEqual(["z1 banked y"]);
  await removeSource(it.db, "other", NOW);
  await it.reload("zip");
  expect(await it.unbanked()).toEqual(["z1", "c4"]);

  await removeSource(it.db, "card", NOW);
  expect(await it.states()).toEqual(["z1 banked a", "z2 not_expected"]);
  await undoZip();
  expect([await it.states(), await it.unbanked()]).toEqual([[], []]);
});

test("a commit leaves the payouts of earlier weeks alone", async () => {
  const it = await books(provider("card"), bank("bank"));
  await it.payOut("card", "p1 01-05 100", "p2 01-20 100", "p3 03-01 100");
  await it.deposit("bank", "a 01-05 100", "b 03-02 100");
  const written = () =>
    it.sql`select xmin::text from countonce.stored_payouts where day < '2026-02-01' order by day`;
  const before = await written();
  await it.payOut("card", "p4 03-02 100");
  await it.deposit("bank", "b 03-02 100", "c 03-03 100");
  expect(await it.states()).toEqual(["p1 banked a", "p2 unbanked", "p3 banked b", "p4 banked c"]);
  expect(await written()).toEqual(before);
});

test("a payout that is not banked alerts, and stops its month's close and later ones until it is accepted", async () => {
  const it = await books(provider("card", "role: sales\nsettles: card\nalert_grace: 0s"), bank("bank"));
  const { db, sql } = it;
  await it.payOut("card", "p1 03-30 100", "p2 04-29 50");
  await it.deposit("bank", "a 03-01 1", "b 03-31 1");
  expect(await closePeriod(db, "2026-03", NOW)).toMatchObject({
    doubts: [],
    awaited: [
      expect.stringMatching(/^1 payout from card on 2026-03-30, for A\$100.00.* bank end on 2026-03-31\.$/),
    ],
  });

  await it.deposit("bank", "c 04-01 1", "d 04-30 50");
  const [finding] = await it.rows(LISTS.findings);
  expect(finding).toMatchObject({
    kind: "unbanked",
    source: "card",
    check: "bank",
    day: "2026-03-30",
    ours_cents: 10000n,
  });
  const concerns = await readConcerns(db, TESTER);
  expect(concerns.filter(({ tone }) => tone === "bad").map(({ title }) => title)).toEqual([
    "1 payout from card did not reach the bank",
  ]);
  expect(await readDoubts(db, { to: "2026-03-30" })).toEqual([]);
  await recordAlerts(db);
  const alerts = await sql`select *, 'card' as source from countonce.alerts where kind = 'findings'`;
  expect(alerts.map((alert) => alertBody(alert as never, "json", ""))).toMatchObject([
    {
      text: "1 payout from card on 2026-03-30 did not reach the bank.",
      url: "/payouts?source=card&state=unbanked",
    },
  ]);

  await expect(closePeriod(db, "2026-04-29", NOW)).rejects.toThrow(
    "money may be missing from the bank: 1 payout not banked",
  );
  await closePeriod(db, "2026-04-29", { ...NOW, accept: true, note: "Asked the provider" });
  expect(await it.states()).toEqual(["p1 accepted", "p2 banked d"]);
  await reopenPeriod(db, undefined, { ...NOW, note: "Too soon" });
  await acceptFindings(db, [finding.id], "Written off", ANN);
  // Neither the review of the source's sales nor a new match takes the acceptance away.
  await apply(db, bank("bank", "days_to_pay: 6"));
  await it.reload("card");
  expect([
    ...(await sql`select payout, state, note, amount::text from countonce.payouts order by day`),
  ]).toEqual([
    { payout: "p1", state: "accepted", note: "Written off", amount: "100.00" },
    { payout: "p2", state: "banked", note: null, amount: "50.00" },
  ]);
});

test("an operator ties payouts to a line, and the tie lapses with its line or its payout", async () => {
  const it = await books(provider("card"), bank("bank"));
  const { db } = it;
  const tie = (ids: string[], line: string, actor = ANN) =>
    tiePayouts(
      db,
      ids.map((payout) => ({ payout })),
      { line },
      "The bank's fee",
      actor,
    );
  await it.payOut("card", "p1 03-02 60", "p3 03-10 30", "p4 03-11 30");
  const undoSecond = await it.payOut("card", "p2 03-03 40");
  await it.deposit("bank", "open 03-01 -1", "b 03-12 30", "end 03-31 -1");
  const undoLate = await it.deposit("bank", "a 03-25 99");
  expect((await readPayout(db, { payout: "p1" })).near_lines.map(({ line }) => line)).toEqual(["a"]);

  await expect(tie(["p1"], "a", { ...ANN, role: "viewer" })).rejects.toThrow("Only an operator");
  await expect(tie(["p1"], "nothing")).rejects.toThrow("There is no line");
  await expect(tie(["p9"], "a")).rejects.toThrow("There is no payout");
  await expect(tiePayouts(db, [{ payout: "p1" }], { line: "a" }, " ", ANN)).rejects.toThrow("Add a note");
  await tie(["p1"], "a");
  await expect(tie(["p1"], "b")).rejects.toThrow("Untie it first");
  expect((await readPayout(db, { payout: "p2" })).near_lines).toMatchObject([
    { line: "a", tied_cents: 6000n },
  ]);
  const cli = cliInProcess(it.url);
  expect((await cli(["payouts", "show", "p2"])).stdout).toMatch(
    /Paid out +A\$40.00.*A\$99.00 +A\$60.00 +bank +a.*of-p2/s,
  );
  expect((await cli(["payouts", "owed", "--from", "2026-03"])).stderr).toContain("takes no --from");
  expect((await cli(["payouts", "tie", "p2", "--line", "a", "--note", "The same"])).stdout).toContain(
    "A$1.00 less",
  );
  expect(await it.rows(LISTS.payouts, { state: "tied" })).toMatchObject([
    {
      payout: "p1",
      banked_on: "2026-03-25",
      banked_cents: 9900n,
      difference_cents: 0n,
      decided_by: ANN.name,
    },
    { payout: "p2", banked_on: "2026-03-25", banked_cents: 9900n, difference_cents: -100n },
  ]);

  // Of two equal payouts the earlier has the line, unless someone knows better.
  expect(await it.unbanked()).toEqual(["p4"]);
  expect((await tie(["p4"], "b")).displaced).toMatchObject([{ payout: "p3", state: "unbanked" }]);
  await it.reload("bank");
  expect(await it.unbanked()).toEqual(["p3"]);
  await untiePayouts(db, [{ payout: "p4" }], undefined, ANN);
  await expect(untiePayouts(db, [{ payout: "p4" }], undefined, ANN)).rejects.toThrow("is not tied");
  expect(await it.unbanked()).toEqual(["p4"]);

  await undoSecond();
  expect(await it.rows(LISTS.payouts, { state: "tied" })).toMatchObject([
    { payout: "p1", difference_cents: 3900n },
  ]);
  await undoLate();
  expect(await it.states()).toEqual(["p1 unbanked", "p3 banked b", "p4 unbanked"]);
  const trail =
    await it.sql`select description from countonce.actions where description like '%tied payout%' order by id`;
  expect(trail.map(({ description }) => description).slice(2)).toEqual([
    "tied payout p4 (A$30.00 on 2026-03-11) to a line of bank (A$30.00 on 2026-03-12)",
    "untied payout p4 (A$30.00 on 2026-03-11) from a line of bank (A$30.00 on 2026-03-12)",
    "untied payout p2, because it or its bank line has gone",
    "untied payout p1, because it or its bank line has gone",
  ]);
});

test("a payout is shown from gross to deposit, and what is not paid out is owed", async () => {
  const it = await books(shopYaml("role: sales", { tender: { value: "card" } }), provider("card"));
  const { db } = it;
  await load(db, "Receipt,When,Total\n1,2026-03-01,200\n3,2026-03-09,75", { source: "shop" });
  await it.state(
    "card",
    "s1,03-01,sale,200,4,p1,03-05",
    "r1,03-02,refund,-30,0,p1,03-05",
    "d1,03-02,dispute,-50,15,p1,03-05",
    "f1,03-03,fee,-1,0,p1,03-05",
    "v1,03-03,reserve,-10,0,p1,03-05",
    "own,03-07,payout,-8,0,p2,03-07",
    "s2,03-09,sale,70,2,,",
  );
  const partsOf = async (payout: string) =>
    (await readPayout(db, { payout })).parts.map(({ part, amount_cents }) => `${part} ${amount_cents}`);
  expect(await partsOf("p1")).toEqual([
    "sale 20000",
    "refund -3000",
    "fee -2000",
    "dispute -5000",
    "reserve -1000",
  ]);
  expect(await partsOf("p2")).toEqual(["unexplained 800"]);
  const netsOf = async (payout?: string) =>
    (await it.rows(LISTS.payout_rows, { source: "card", payout })).map(({ net_cents }) => net_cents);
  expect([await netsOf("p1"), await netsOf()]).toEqual([[19600n, -6500n, -3000n, -100n, -1000n], [6800n]]);

  // The shop lacks the refund of 30, and has a sale of 75 where the provider has 70.
  const owedOn = async (to?: string) =>
    (await readOwed(db, { to })).map((row) => Object.values(row).join(" "));
  expect(await owedOn("2026-03-04")).toEqual(["card card AUD 12000 9000 3000"]);
  expect(await owedOn("2026-03-05")).toEqual(["card card AUD 3000 0 3000"]);
  expect(await owedOn()).toEqual(["card card AUD 9500 6000 3500"]);

  await it.sql`alter table countonce.stored_payouts add constraint broken check (payout <> 'p3')`;
  await it.payOut("card", "p3 03-10 5");
  expect(await readConcerns(db, TESTER)).toContainEqual(
    expect.objectContaining({ kind: "unchecked_payouts", close: "needs_note" }),
  );
  await it.sql`alter table countonce.stored_payouts drop constraint broken`;
  await reviewFindings(db);
  expect(await it.states({ payout: "p3" })).toEqual(["p3 unchecked"]);
});

test("rows that give only a payout's day join the one payout that has an id on that day", async () => {
  const { db, rows, state, deposit, states, unbanked } = await books(provider("pay"), bank("bank"));
  await deposit("bank", "first 03-01 1", "whole 03-05 97", "last 03-30 1");
  await state("pay", "a,03-02,sale,60,2,,03-04");
  const undo = await state("pay", "b,03-03,sale,30,1,P,03-04");
  await state("pay", "c,03-03,sale,10,0,P,03-03");
  expect([await states(), await unbanked()]).toEqual([["P banked whole"], []]);
  const { payout, parts } = await readPayout(db, { source: "pay", payout: "2026-03-04" });
  expect([payout, ...parts.map(({ part, amount_cents }) => `${part} ${amount_cents}`)]).toEqual([
    "P",
    "sale 10000",
    "fee -300",
  ]);
  const listed = await rows(LISTS.payout_rows, { source: "pay", payout: "P" });
  expect(listed.map(({ order_id }) => order_id)).toEqual(["a", "b", "c"]);

  // With two ids on the day, or none, nothing says which payout has those rows.
  const undoSecond = await state("pay", "d,03-03,sale,5,0,Q,03-04");
  expect(await unbanked()).toEqual(["2026-03-04", "P", "Q"]);
  await undoSecond();
  expect(await states()).toEqual(["P banked whole"]);
  await undo();
  expect(await states()).toEqual(["P unbanked", "2026-03-04 unbanked"]);
  await state("pay", "b,03-03,sale,30,1,P,03-04");
  await state("pay", "e,03-02,sale,1,0,,03-04");
  expect((await rows(LISTS.payouts)).map(({ amount_cents }) => amount_cents)).toEqual([9800n]);
});

test("a payout's own row is posted in place of the rows that give only its day, whichever comes first", async () => {
  const { db, state, rows } = await books(provider("pay"));
  async function expectPaid(cents: bigint) {
    const posted = (await readNamed(db, "accounts", {})).rows.filter(({ account }) => account === "payout");
    for (const paid of [posted, await rows(LISTS.payouts)])
      expect(paid.reduce((sum, { amount_cents }) => sum + amount_cents, 0n)).toBe(cents);
    expect(await differencesIn(db)).toEqual([]);
  }
  const undoSale = await state("pay", "a,03-02,sale,60,2,,03-04");
  await state("pay", "b,03-03,sale,40,1,P,03-04");
  const undoOwn = await state("pay", "own,03-05,payout,-97,0,P,03-05");
  await expectPaid(9700n);
  await undoSale();
  await state("pay", "a,03-02,sale,60,2,,03-04");
  await expectPaid(9700n);

  // With two ids on the day, those rows are a payout by themselves.
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "Checked" });
  const undoSecond = await state("pay", "c,03-03,sale,5,0,Q,03-04");
  await expectPaid(9700n + 5800n + 500n);
  await undoSecond();
  await undoOwn();
  await expectPaid(9700n);
});
