import { readConcerns, readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, rebuild, reload, revert } from "@countonce/pipeline/operations";
import { readNamed, readReport } from "@countonce/pipeline/report";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load, receive, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const FIELDS = { type: "Type", fee: "Fee", payout: "Payout", payout_at: "Paid" };
const HEADER = "Receipt,When,Type,Total,Fee,Payout,Paid\n";
const NOW = { actor: TESTER, preview: false };
const yamlOf = (name, settings, fields = {}) =>
  shopYaml(settings, { ...FIELDS, ...fields }).replace("name: shop", `name: ${name}`);

const accountsOf = async (db, filters = {}) =>
  (await readNamed(db, "accounts", filters)).rows.map(({ period, account, amount_cents }) =>
    [period, account, amount_cents].join(" "),
  );

const row = fc.record({
  day: fc.constantFrom("2026-02-27", "2026-02-28", "2026-03-01"),
  type: fc.constantFrom("", "sale", "fee", "dispute", "reserve", "withheld_tax", "Levy", "payout"),
  dollars: fc.integer({ min: -9, max: 9 }),
  fee: fc.integer({ min: -1, max: 2 }),
  payout: fc.constantFrom("A", "B", "C"),
  paid: fc.constantFrom("2026-02-28", "2026-03-02"),
});
const exportOf = fc.array(fc.record({ index: fc.nat(7), isPaid: fc.boolean() }), {
  minLength: 1,
  maxLength: 8,
});

/** The accounts by day, from the rules alone. */
function modelOf(rows, files) {
  const sums = new Map();
  const post = (day, account, dollars) => {
    for (const [name, sign] of [
      [account, 1],
      ["tender:card", -1],
    ])
      sums.set(`${day} ${name}`, (sums.get(`${day} ${name}`) ?? 0) + sign * dollars * 100);
  };
  const stated = files.flat();
  const known = rows.filter((_, i) => stated.some(({ index }) => index === i));
  const paid = rows.filter((_, i) => stated.some(({ index, isPaid }) => index === i && isPaid));
  for (const { day, type, dollars, fee } of known) {
    const sold = `${dollars < 0 ? "returns" : "goods"}:tax_unknown`;
    post(
      day,
      { "": sold, sale: sold, withheld_tax: "marketplace_tax", Levy: "other" }[type] ?? type,
      -dollars,
    );
    post(day, "fee", fee);
  }
  for (const id of ["A", "B", "C"]) {
    const own = paid.filter(({ payout }) => payout === id);
    if (own.length === 0 || own.some(({ type }) => type === "payout")) continue;
    const day = own
      .map((one) => one.paid)
      .sort()
      .at(-1);
    post(
      day,
      "payout",
      own.reduce((sum, { dollars, fee }) => sum + dollars - fee, 0),
    );
  }
  return [...sums].flatMap(([key, cents]) => (cents === 0 ? [] : `${key} ${cents}`)).sort();
}

const overAllTime = (lines) => {
  const sums = new Map();
  for (const [, account, cents] of lines.map((line) => line.split(" ")))
    sums.set(account, (sums.get(account) ?? 0) + Number(cents));
  return [...sums].filter(([, cents]) => cents !== 0).sort();
};

test("whatever the order of overlapping exports, a revert or a close, the accounts are those of the rows", async () => {
  const { db, sql } = await migratedDatabase();
  const cases = fc.sample(
    fc.record({
      rows: fc.array(row, { minLength: 8, maxLength: 8 }),
      files: fc.array(exportOf, { minLength: 3, maxLength: 3 }),
    }),
    { seed: 23, numRuns: 6 },
  );
  const csvOf = (rows, file) =>
    HEADER +
    file
      .map(({ index, isPaid }) => {
        const { day, type, dollars, fee, payout, paid } = rows[index];
        return [`r${index}`, day, type, dollars, fee, ...(isPaid ? [payout, paid] : ["", ""])].join();
      })
      .join("\n");
  const reverted = [];
  for (const [i, { rows, files }] of cases.entries()) {
    const source = `pay${i}`;
    await apply(db, yamlOf(source, "settles: card\nposts: true\nrole: sales"));
    reverted.push(await receive(db, csvOf(rows, files[0]), { source }));
    await load(db, csvOf(rows, files[0]), { source });
    await load(db, csvOf(rows, files[1]), { source });
    expect(await accountsOf(db, { source, by: "day" })).toEqual(modelOf(rows, files.slice(0, 2)));
  }
  await closePeriod(db, "2026-02", { ...NOW, accept: true, note: "Few rows" });
  const closed = await accountsOf(db, { to: "2026-02", by: "day" });
  for (const [i, { rows, files }] of cases.entries()) {
    await load(db, csvOf(rows, files[2]), { source: `pay${i}` });
    await revert(db, reverted[i], NOW);
    expect(overAllTime(await accountsOf(db, { source: `pay${i}` }))).toEqual(
      overAllTime(modelOf(rows, files.slice(1))),
    );
  }
  expect(await accountsOf(db, { to: "2026-02", by: "day" })).toEqual(closed);
  expect(await differencesIn(db)).toEqual([]);

  // The view and the entries behind each figure agree with it, in the closed month and the open one.
  const months = await accountsOf(db);
  const inView = await sql`select concat_ws(' ', to_char(day, 'YYYY-MM'), account, sum(amount_cents)) as line
    from countonce.accounts group by to_char(day, 'YYYY-MM'), account having sum(amount_cents) <> 0`;
  expect(inView.map(({ line }) => line).sort()).toEqual(months);
  for (const [month, account, cents] of months.map((line) => line.split(" "))) {
    const listed = await readPage(db, LISTS.entries, { account, from: month, to: month }, { limit: 1000 });
    expect(
      listed.rows.reduce((sum, one) => sum + one.posted_cents, 0n),
      `${month} ${account}`,
    ).toBe(BigInt(cents));
  }

  await sql`update countonce.statement_sums set fee_cents = fee_cents + 1 where type = 'fee'`;
  expect((await differencesIn(db))[0]).toContain("their fees by 1");
  await rebuild(db, TESTER);
  expect(await differencesIn(db)).toEqual([]);
  expect(await accountsOf(db)).toEqual(months);
});

test("a check posts its fees and payouts but not its sales, and a second statement must say whether it posts", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("", { tender: { value: "card" } }));
  await load(db, "Receipt,When,Total\n1,2026-03-02,100", { source: "shop" });
  const statement = `${HEADER}1,2026-03-02,,100,3,A,2026-03-04\n2,2026-03-05,fee,-2,,,`;
  await apply(db, yamlOf("pay", "settles: Card\nrole: check"));
  await load(db, statement, { source: "pay" });
  const expected = [
    "2026-03 fee 500",
    "2026-03 goods:tax_unknown -10000",
    "2026-03 payout 9700",
    "2026-03 tender:card -200",
  ];
  expect(await accountsOf(db)).toEqual(expected);
  expect(await totalsOf(db, "pay")).toEqual(["2026-03-02 web AUD 1 10000"]);
  expect((await readPage(db, LISTS.orders, { source: "pay" })).rows).toHaveLength(1);

  const preview = await revert(db, await receive(db, statement, { source: "pay" }), {
    ...NOW,
    preview: true,
  });
  expect(
    preview.account_changes.map((change) => [
      change.account,
      change.amount_cents_before,
      change.amount_cents_after,
    ]),
  ).toEqual([
    ["fee", 500n, 0n],
    ["payout", 9700n, 0n],
    ["tender:card", -10200n, 0n],
  ]);

  await expect(apply(db, yamlOf("copy", "settles: card\nrole: check"))).rejects.toThrow("`posts: false`");
  await apply(db, yamlOf("copy", "settles: card\nrole: check\nposts: false"));
  await load(db, statement, { source: "copy" });
  expect(await accountsOf(db)).toEqual(expected);
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "Few rows" });
  await expect(apply(db, yamlOf("copy", "settles: card\nrole: check\nposts: true"))).rejects.toThrow(
    "closed",
  );
});

test("a row of a type that is not known is no sale, and is a doubt until the type is mapped", async () => {
  const { db } = await migratedDatabase();
  await apply(db, yamlOf("shop", "settles: card"));
  const rows =
    "1,2026-03-02,Sale,100,,,\n2,2026-03-02,Levy,-5,,,\n3,2026-03-02,refund,7,,,\n4,2026-03-02,refund,-9,,,";
  await load(db, HEADER + rows, { source: "shop" });
  expect((await readReport(db, {})).rows).toMatchObject([{ orders: 1, net_cents: 9100n }]);
  expect(await accountsOf(db)).toContain("2026-03 other -200");
  expect(await readDoubts(db, { from: "2026-03-02" })).toMatchObject([
    { kind: "unknown_types", counts: { Levy: 1, refund: 1 } },
  ]);
  expect(await readDoubts(db, { from: "2026-03-03" })).toEqual([]);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow('"Levy"');

  const mapped = yamlOf("shop", "settles: card", {
    type: { from: "Type", map: { levy: "fee", refund: "sale" } },
  });
  await reload(db, parseSourceFile(mapped, "shop.yaml"), mapped, NOW);
  expect(await accountsOf(db)).toContain("2026-03 fee 500");
  expect((await readConcerns(db, TESTER)).map(({ kind }) => kind)).not.toContain("unknown_types");
  expect(await differencesIn(db)).toEqual([]);
});
