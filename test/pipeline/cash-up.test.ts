import { requireBatch } from "@countonce/db/reads";
import { recordFindingAlerts } from "@countonce/db/writes";
import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { acceptFindings, closePeriod, revert, reviewFindings } from "@countonce/pipeline/operations";
import { addDays, alertBody } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const CARD_AND_CASH = "tenders: { card: Card, cash: Cash }";

const zYaml = (against: string, settings = CARD_AND_CASH) => `name: z
time_zone: UTC
fields: { ordered_at: When, channel: Store, currency: { value: AUD }, amount: Total, tax: GST }
against: { source: shop, ${against} }
${settings}`;

async function books(...sources: string[]) {
  const { db, sql } = await migratedDatabase();
  for (const yaml of sources) await apply(db, yaml);
  const rows = async (state = "open") => (await readPage(db, LISTS.findings, { state }, { limit: 100 })).rows;
  async function deliver(source: string, ...lines: string[]) {
    const summary = await load(db, lines.join("\n"), { source });
    expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
    return summary;
  }
  return { db, sql, rows, deliver };
}

const figuresOf = ({ account, ours_cents, theirs_cents }) =>
  `${account ?? "total"} ${Number(ours_cents) / 100} ${Number(theirs_cents) / 100}`;

/** Each case is a day of its own: the rows of the sales, the row of the Z report, and the findings. */
type Cases = Record<string, [sales: string[], z: string, found: string[]]>;

async function expectFindings(sources: string[], columns: [string, string], cases: Cases) {
  const { rows, deliver } = await books(...sources);
  const days = Object.entries(cases).map(
    ([name, own], i) => [addDays("2026-03-01", i), name, ...own] as const,
  );
  const sales = days.flatMap(([day, , lines]) => lines.map((line, i) => `${day}-${i},${day},${line}`));
  await deliver("shop", `Receipt,When,${columns[0]}`, ...sales);
  await deliver("z", `When,Store,${columns[1]}`, ...days.map(([day, , , z]) => `${day},web,${z}`));
  const found = await rows();
  expect(days.map(([day, name]) => [name, found.filter((one) => one.day === day).map(figuresOf)])).toEqual(
    days.map(([, name, , , expected]) => [name, expected]),
  );
}

test("a difference in tax or a tender is a finding, unless what the files leave open explains it", () =>
  expectFindings(
    [
      shopYaml(
        "tenders: { card: Card, cash: Cash, gift_card: Voucher, amex: Amex }\ncomponents: { gift_card: Sold, marketplace_tax: Withheld }",
        { tax: "GST", refunded: "Back" },
      ),
      zYaml("by: day, tolerance: 0.05", "tenders: { card: Card, cash: Cash, gift_card: Voucher }"),
    ],
    ["Total,GST,Card,Cash,Voucher,Amex,Sold,Withheld,Back", "Total,GST,Card,Cash,Voucher"],
    {
      "within the tolerance": [["110,10,60,50,,,,,"], "110,10.05,60.05,49.95,", []],
      "past it": [["110,10,60,50,,,,,"], "110,10.06,60,50,", ["tax 10 10.06"]],
      "a till that is short": [["110,10,60,50,,,,,"], "110,10,60,40,", ["tender:cash 50 40"]],
      "a till that is over": [["110,10,60,50,,,,,"], "110,10,60,52,", ["tender:cash 50 52"]],
      "missing sales": [["110,10,60,50,,,,,"], "220,20,120,100,", ["total 110 220"]],
      "no sales at all": [[], "220,20,120,100,", ["total 0 220"]],
      "more than the missing sales": [
        ["110,10,110,,,,,,"],
        "111,10,61,50,",
        ["total 110 111", "tender:card 110 61", "tender:cash 0 50"],
      ],
      "a sale with no tender or tax": [["110,10,110,,,,,,", "22,,,,,,,,"], "132,12,110,22,", []],
      "more than that sale": [["110,10,110,,,,,,", "22,,,,,,,,"], "132,9,110,22,", ["tax 10 9"]],
      "a Z report with only a total": [["110,10,60,50,,,,,"], "110,,,,", []],
      "a tender within another": [["110,10,60,20,,30,,,"], "110,10,90,20,", []],
      "a tender that the Z report leaves out": [["110,10,60,20,,30,,,"], "110,10,60,20,", []],
      "a mistake beside that": [
        ["110,10,60,20,,30,,,"],
        "110,10,70,10,",
        ["tender:card 60 70", "tender:cash 20 10"],
      ],
      "gift cards sold and spent": [["50,0,50,,,,50,,", "22,2,,,22,,,,"], "72,2,50,,22", []],
      "a gift card that is not on the Z report": [
        ["22,2,,2,20,,,,"],
        "22,2,,2,10",
        ["tender:gift_card 20 10"],
      ],
      "marketplace tax as tax": [["110,0,110,,,,,10,"], "110,10,110,,", []],
      "marketplace tax left out": [["110,0,110,,,,,10,"], "110,0,110,,", []],
      "an untaxed item paid back in cash": [["105,5,105,,,,,,20", "30,0,,30,,,,,"], "115,5,105,10,", []],
      "a refund of two tenders, and a sale of none": [
        ["100,0,50,50,,,,,20", "30,0,,,,,,,"],
        "110,0,80,30,",
        [],
      ],
      "more than the refund": [
        ["110,10,110,,,,,,11"],
        "99,9,49,50,",
        ["tender:card 99 49", "tender:cash 0 50"],
      ],
    },
  ));

test("tenders that a column names are compared by the names that both sides have, and tax from a rate may be rounded", () =>
  expectFindings(
    [
      shopYaml("allow_negative_amounts: true", { tender: "Paid by", tax: { included: "10%" } }),
      zYaml("by: channel"),
    ],
    ["Total,Paid by", "Total,GST,Card,Cash"],
    {
      "another name for card": [["55,Visa", "55,Cash"], "110,10,55,55", []],
      "cash beside it": [["55,Visa", "55,Cash"], "110,10,45,65", ["tender:cash 55 65"]],
      "no cash on this day": [["110,Visa"], "110,10,60,50", ["tender:cash 0 50"]],
      "a refund that states its tender": [["55,Cash", "-11,Visa"], "44,4,,44", ["tender:cash 55 44"]],
      rounding: [["0.50,Cash", "0.50,Cash"], "1,0.09,,1", []],
      "another rate": [["110,Cash"], "110,5,,110", ["tax 10 5"]],
    },
  ));

test("a change of only tax or a tender is reviewed, and an acceptance holds for its own account and figures", async () => {
  const shop = shopYaml("", { channel: "Store", tax: "GST", tender: "Paid by", version: "Revision" });
  const { db, sql, rows, deliver } = await books(shop, zYaml("by: channel"));
  const sell = (...lines: string[]) =>
    deliver("shop", "Receipt,When,Store,Total,GST,Paid by,Revision", ...lines);
  await sell(
    "1,2026-01-05,bondi,60,5,Card,1",
    "2,2026-01-05,bondi,50,5,Card,1",
    "3,2026-04-01,manly,1,0,Card,1",
  );
  await deliver(
    "z",
    "When,Store,Total,GST,Card,Cash",
    "2026-01-05,bondi,110,10,60,50",
    "2026-04-01,manly,1,0,1,",
  );
  const ofAccounts = async () => (await rows()).filter(({ account }) => account);
  const differing = async () => (await ofAccounts()).map(figuresOf);
  expect(await differing()).toEqual(["tender:card 110 60"]);

  // Cash is named for the first time, months later and in another shop.
  await sell("4,2026-04-01,noosa,1,0,Cash,1");
  expect(await differing()).toEqual(["tender:card 110 60", "tender:cash 0 50"]);
  const [card] = await ofAccounts();
  expect(card.message).toBe("Card: A$110.00 is loaded, and z has A$60.00: A$50.00 less.");
  expect(await sql`select account from countonce.findings where id = ${card.id}`).toEqual([
    { account: "tender:card" },
  ]);
  expect(await readDoubts(db, { from: "2026-01-05", to: "2026-01-05" })).toMatchObject([
    { message: "A check disagrees with shop: 2 different in a tender, on 2026-01-05." },
  ]);

  await acceptFindings(db, [card.id], "Keyed wrongly", ANN);
  await sell("2,2026-01-05,bondi,50,0,Card,2");
  expect(await differing()).toEqual(["tender:cash 0 50", "tax 5 10"]);
  expect((await rows("accepted")).map(figuresOf)).toEqual(["tender:card 110 60"]);
  const close = await closePeriod(db, "2026-01", { actor: ANN, preview: true });
  expect(JSON.stringify(close.findings)).toContain("2026-01-05, bondi: Tax: A$5.00 is loaded");

  const { batch_id } = await sell("1,2026-01-05,bondi,60,5,Cash,2");
  expect(await differing()).toEqual(["tender:card 50 60", "tender:cash 60 50", "tax 5 10"]);
  await revert(db, await requireBatch(db, batch_id), { actor: ANN, preview: false });
  expect(await differing()).toEqual(["tender:card 110 60", "tender:cash 0 50", "tax 5 10"]);
  const before = await rows();
  await sql`delete from countonce.reviews`;
  await reviewFindings(db);
  expect(await rows()).toEqual(before);

  await sell("2,2026-01-05,bondi,50,5,Cash,3");
  expect(await differing()).toEqual([]);

  await sell("3,2026-04-01,manly,1,0.09,Card,4");
  await deliver("z", "When,Store,Total,GST,Card,Cash", "2026-04-01,noosa,1,0,,1");
  await recordFindingAlerts(db, (await sql`select id from countonce.sources where name = 'shop'`)[0].id, 0);
  const [{ details }] =
    await sql`select details from countonce.alerts where details ->> 'day' = '2026-04-01'`;
  expect(alertBody({ kind: "findings", source: "shop", details }, "json", "")).toMatchObject({
    findings: { tax: 1 },
    text: "2026-04-01 disagrees with a check for shop: 1 different in the tax.",
  });
});
