import { Readable } from "node:stream";
import { setWebhookSecret } from "@countonce/pipeline/operations";
import { START_NAMES, setUpSource } from "@countonce/pipeline/set-up";
import { optionsIn, parseSourceFile } from "@countonce/pipeline-core/source-file";
import { describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const opener = (file: string) => () => Readable.from([Buffer.from(file)]);

/** Answers each menu with the reply whose key its prompt holds. One with no such key stays open. */
async function fillIn(db, file: string, answers: Record<string, string>, choices = {}) {
  const replies = {};
  const all = { "Which currency": "GBP British Pound", ...answers };
  for (;;) {
    const setUp = await setUpSource(
      db,
      { options: { zone: "UTC", role: "sales" }, replies, ...choices },
      opener(file),
      "/in/",
      TESTER,
    );
    const count = Object.keys(replies).length;
    for (const { prompt } of setUp.menus)
      for (const [part, reply] of Object.entries(all)) if (prompt.includes(part)) replies[prompt] = reply;
    if (Object.keys(replies).length === count) return setUp;
  }
}

const PAID = "What did the customer pay";
const NO_ID = { order_id: "" };

const CASES = [
  [
    "cash and card",
    "Date,Shop,Cash,Card|2026-03-01,A,100.50,200.25",
    { ...NO_ID, amount: "Cash" },
    { [PAID]: "Cash plus Card" },
    30075,
  ],
  [
    "two columns of sales",
    "Date,Shop,Cash Sales,Card Sales|2026-03-01,A,100.50,200.25",
    NO_ID,
    { "Which column": "Several of them, added up", [PAID]: "Cash Sales plus Card Sales" },
    30075,
  ],
  ["a day's tills", "Date,Shop,Till,Total|2026-03-01,A,1,100.50|2026-03-01,A,2,200.50", NO_ID, {}, 30100],
  [
    "two like sales with no number",
    "Date,Shop,Amount|2026-03-01,A,3.50|2026-03-01,A,3.50",
    NO_ID,
    { "on each?": "That line's amount: add them up" },
    700,
  ],
  [
    "a second flag",
    "Order ID,Date,Total,Takeout,RF|1,2026-03-01,10.00,N,N|2,2026-03-01,20.00,Y,N|3,2026-03-01,4.00,N,Y",
    {},
    { '"Takeout"': "Sales", '"RF" is "N"': "Sales", '"RF" is "Y"': "Refunds" },
    2600,
  ],
  [
    "a price that is the line's",
    "Order ID,Date,Item,Qty,Price|1,2026-03-01,a,2,20.00|2,2026-03-01,b,3,15.00",
    { amount: "Price" },
    { [PAID]: "Price" },
    3500,
  ],
  [
    "tax and a refund",
    "Order ID,Date,Subtotal,Tax,Refund|1,2026-03-01,100.00,20.00,0.00|2,2026-03-01,50.00,10.00,60.00",
    {},
    { [PAID]: "Subtotal plus Tax less Refund" },
    12000,
    2000,
  ],
  [
    "a column named GST",
    "Receipt,Date,Total,GST|1,2026-03-01,11.00,1.00|2,2026-03-01,22.00,2.00",
    {},
    {},
    3300,
    300,
  ],
  [
    "refunds in a column that is chosen",
    "Receipt,Date,Total,Given back|1,2026-03-01,11.00,0.00|2,2026-03-01,22.00,5.50",
    { refunded: "Given back" },
    {},
    2750,
  ],
  [
    "a column that is only named as refunds",
    "Receipt,Date,Total,Bottles returned|1,2026-03-01,11.00,2|2,2026-03-01,22.00,6",
    { refunded: "" },
    {},
    3300,
  ],
] as const;

test("honest answers give the right total, and the preview is what loads", async () => {
  const { db, sql } = await migratedDatabase();
  for (const [i, [about, rows, columns, answers, cents, tax = null]] of CASES.entries()) {
    const [name, file] = [`s${i}`, `${rows.replaceAll("|", "\n")}\n`];
    const { isReady, menus, obstacles, yaml, glimpse } = await fillIn(db, file, answers, { name, columns });
    expect(isReady, JSON.stringify([about, menus.filter(({ reply }) => !reply), obstacles])).toBe(true);
    expect(glimpse.preview.months[0].amount_cents, about).toBe(BigInt(cents));
    await apply(db, yaml);
    await load(db, file, { source: name });
    expect(
      await sql`select sum(amount_cents)::int as cents, sum(tax_cents)::int as tax from countonce.entries where source = ${name}`,
      about,
    ).toEqual([{ cents, tax }]);
  }
});

describe("a source that is changed from an export", () => {
  const STORED = shopYaml("dimensions: { till: Till }\nskip: { Till: [training] }\nkeep_files: 90d", {
    tax: "Levy",
    sequence: "Docket",
  });
  const exported = (header: string) =>
    `${header}\nA1,2026-03-01,11.00,10.00,1.00,t1,7\nA2,2026-03-02,22.00,20.00,2.00,t2,8\n`;
  const HEADER = "Receipt,When,Total,Net,Levy,Till,Docket";
  const stored = parseSourceFile(STORED, "shop.yaml").settings;

  async function changed(header: string, columns = {}) {
    const { db } = await migratedDatabase();
    await apply(db, STORED);
    const setUp = await fillIn(
      db,
      exported(header),
      {
        "Which currency": "AUD Australian Dollar",
        [PAID]: columns.amount ?? "Amount",
        "Which column has what": "Amount",
      },
      { source: "shop", options: {}, columns },
    );
    expect(setUp.isReady, JSON.stringify([setUp.menus.filter(({ reply }) => !reply), setUp.obstacles])).toBe(
      true,
    );
    return { ...setUp, settings: parseSourceFile(setUp.yaml, "shop.yaml").settings };
  }

  test("stays as it is if it reads the file, and asks nothing", async () => {
    const { settings, menus, glimpse } = await changed(HEADER);
    expect([settings, menus, glimpse.mapping.tax]).toEqual([stored, [], ["Levy"]]);
  });

  test.each([
    [
      "a column that stands alone is chosen",
      HEADER,
      { reference: "Till" },
      { reference: { from: ["Till"] } },
    ],
    ["another amount is chosen", HEADER, { amount: "Net" }, { amount: { from: ["Net"] } }],
    ["a column was renamed", HEADER.replace("Total", "Amount"), {}, { amount: { from: ["Amount"] } }],
  ])("keeps its other settings when %s", async (_, header, columns, fields) => {
    const { settings, remarks } = await changed(header, columns);
    expect(settings).toMatchObject({
      ...stored,
      reading: { ...stored.reading, fields: { ...stored.reading.fields, ...fields } },
    });
    expect(remarks.join()).not.toContain("dropped");
  });

  test("names a setting whose column has gone", async () => {
    const { settings, remarks } = await changed(HEADER.replace("Levy", "Other"));
    expect(settings.reading).toMatchObject({ dimensions: stored.reading.dimensions });
    expect(remarks).toContainEqual(
      expect.stringContaining("`fields.tax` names, so that setting would be dropped"),
    );
  });
});

describe("components and tenders", () => {
  const FILE =
    "Receipt,When,Total,Extra,Cards,Plastic,Notes,How\nA1,2026-03-01,11.00,1.00,5.00,6.00,5.00,both\nA2,2026-03-02,22.00,2.00,0,22.00,0,card\n";
  const STORED =
    "components: { tip: Extra, gift_card: { sum: [Cards] } }\ntenders: { eftpos: Plastic, cash: Notes }";
  const KEPT = { gift_card: 500n, "tender:cash": 500n, "tender:eftpos": 2800n, tip: 300n };
  const ANSWERS = { "Which currency": "AUD Australian Dollar", [PAID]: "Amount" };
  const makeupOf = ({ glimpse, isReady, menus, obstacles }) => {
    expect(isReady, JSON.stringify([menus.filter(({ reply }) => !reply), obstacles])).toBe(true);
    return Object.fromEntries(
      glimpse.preview.makeup.map(({ account, amount_cents }) => [account, amount_cents]),
    );
  };

  test("can be chosen, and a change keeps those that are not chosen afresh", async () => {
    const { db } = await migratedDatabase();
    const columns = { tip: "Extra", tenders: ["Plastic", "Notes"] };
    const added = await fillIn(db, FILE, ANSWERS, { name: "new", columns });
    expect(makeupOf(added)).toEqual({ "tender:notes": 500n, "tender:plastic": 2800n, tip: 300n });
    expect(added.glimpse.mapping).toMatchObject({
      tip: ["Extra"],
      tenders: ["Plastic", "Notes"],
      tender: [],
    });

    await apply(db, shopYaml(STORED));
    const changed = (file: string, columns = {}) =>
      fillIn(db, file, ANSWERS, { source: "shop", options: {}, columns });
    const renamed = FILE.replace("Total", "Amount");
    for (const file of [FILE, renamed]) {
      expect(makeupOf(await changed(file)), file).toEqual(KEPT);
      expect(makeupOf(await changed(file, { tip: "", tender: "How" })), file).toEqual({
        gift_card: 500n,
        "tender:both": 1100n,
        "tender:card": 2200n,
      });
    }
    expect(makeupOf(await changed(FILE, { tenders: ["Plastic"] }))).toEqual({
      ...KEPT,
      "tender:cash": undefined,
    });

    const lacking = await changed(FILE.replace("Extra", "Other"));
    expect(makeupOf(lacking)).toEqual({ ...KEPT, tip: undefined });
    expect(lacking.remarks).toContainEqual(expect.stringContaining("`components.tip` names"));
  });

  test("that are rows of their own never come to count as lines", async () => {
    const { db } = await migratedDatabase();
    const file =
      "Receipt,When,Kind,How,Total\nA1,2026-03-01,Item,,7.50\nA1,2026-03-01,Item,,3.50\nA1,2026-03-01,Payment,Wallet,11.00\n";
    await apply(
      db,
      shopYaml("lines: sum\npayments: { when: { Kind: Payment }, tender: How, amount: Total }"),
    );
    const answers = { ...ANSWERS, '"Item"': "Sales", '"Payment"': "Not orders: leave them out" };
    for (const [columns, makeup] of [
      [{ amount: "Total" }, { "tender:wallet": 1100n }],
      [{ tender: "" }, {}],
    ]) {
      const setUp = await fillIn(db, file, answers, { source: "shop", options: {}, columns });
      expect([makeupOf(setUp), setUp.glimpse.preview.months[0].amount_cents]).toEqual([makeup, 1100n]);
    }
  });
});

test("a file of day totals must say what it holds, and as Z reports it needs no order number", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml());
  await load(db, "Receipt,When,Total\n1,2026-03-02,11.00\n", { source: "shop" });
  const file = "Store,Date,Takings\nBondi,2026-03-02,34.50\n";
  const obstaclesTo = async (choices) => (await fillIn(db, file, {}, { name: "z", ...choices })).obstacles;
  expect(await obstaclesTo({ options: { zone: "UTC" }, columns: NO_ID })).toEqual([
    expect.stringContaining("Say what its files hold"),
  ]);
  expect(await obstaclesTo({})).toEqual([expect.stringContaining("the order's number")]);
  expect(await obstaclesTo({ options: { zone: "UTC", role: { source: "shop", by: "day" } } })).toEqual([]);
});

test("what no list can settle is not saved, and a source that is mapped afresh keeps what no file shows", async () => {
  const { db } = await migratedDatabase();
  const discounted = "Order ID,Date,Item,Qty,Unit Price,Discount\n1,2026-03-01,a,2,10.00,1.50\n";
  expect(await fillIn(db, discounted, { [PAID]: "None of these" })).toMatchObject({
    isReady: false,
    obstacles: [expect.stringContaining("Export the file with")],
  });

  const file = "Order ID,Date,Status,Total,VAT\n1,2026-03-01 23:00,paid,12.00,2.00\n";
  const snapshot = { "later export": "Yes: the latest export counts" };
  const options = { zone: "UTC", tax_rate: "20%", inbox: { path: "/in/shop", every: "1h" } };
  expect((await fillIn(db, file, snapshot, { options, columns: { tax: "VAT" } })).obstacles).toEqual([
    expect.stringContaining("not both"),
  ]);
  const { yaml } = await fillIn(db, file, snapshot, { options });
  expect(yaml).toContain("snapshot_time_from: modified");
  await apply(db, `${yaml}day_zone: Australia/Sydney\non_conflict: quarantine-row\n`);
  expect(optionsIn(`${yaml}day_zone: Australia/Sydney`).zone).toBe("Australia/Sydney");
  const afresh = await fillIn(db, file, snapshot, { source: "shop", options: {} });
  expect(afresh.glimpse.preview.orders[0].day).toBe("2026-03-02");
  expect(await apply(db, afresh.yaml)).toMatchObject({ result: "unchanged" });
});

test("a source starts without a file, from each sender and preset, and a slip is told in the form's words", async () => {
  const { db, sql } = await migratedDatabase();
  const replies = { "Which currency are the amounts in?": "GBP British Pound" };
  const started = (start, choices = {}) =>
    setUpSource(db, { start, replies, options: { zone: "Europe/London" }, ...choices }, null, null, TESTER);
  for (const start of START_NAMES)
    expect(await started(start), start).toMatchObject({ isReady: true, obstacles: [] });
  expect((await started("square-csv", { replies: {} })).menus).toMatchObject([{ reply: null }]);
  expect((await started("columns", { name: "my shop", options: { tax_rate: "ten%" } })).obstacles).toEqual([
    expect.stringMatching(/^Give it a name/),
    expect.stringMatching(/^The tax rate must be a number/),
  ]);

  const { yaml } = await started("stripe");
  await apply(db, yaml);
  const set = (secret: string, source = "stripe") => setWebhookSecret(db, source, secret, TESTER);
  await expect(set("whsec_short")).rejects.toThrow("from 16 to 1000 characters");
  await expect(set(`sk_live_${"a".repeat(24)}`)).rejects.toThrow("That is not the signing secret");
  await expect(set(`whsec_${"a".repeat(32)}`, "default")).rejects.toThrow("takes no webhooks");
  await set(`whsec_${"a".repeat(32)}`);
  await apply(db, `${yaml}keep_files: 90d`);
  expect(await sql`select from countonce.webhook_secrets`).toHaveLength(1);
  await apply(db, yaml.replace(/^webhook.*/m, ""));
  expect(await sql`select from countonce.webhook_secrets`).toHaveLength(0);
});

test("a statement is asked which tender it settles, if the till has none called card", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("", { tender: "Paid by" }));
  await load(db, "Receipt,When,Total,Paid by\n1,2026-03-01,5.00,Cash\n2,2026-03-01,9.00,EFTPOS\n", {
    source: "shop",
  });
  const file = "Transaction ID,Date,Type,Gross,Fee,Settlement ID\nT2,2026-03-01,Purchase,9.00,0.10,S1\n";
  const choices = { options: { zone: "UTC", role: { source: "shop", by: "day" } } };
  const open = await fillIn(db, file, {}, choices);
  expect([open.isReady, open.menus.at(-1).choices]).toEqual([
    false,
    ["cash", "eftpos", "None of these: call them card"],
  ]);
  const { isReady, yaml } = await fillIn(db, file, { "call the payments": "eftpos" }, choices);
  expect([isReady, optionsIn(yaml).settles]).toEqual([true, "eftpos"]);
});

test("a change from an export asks what the source lacks, and takes chosen refunds off once", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("", { amount: { sum: ["Total", "-Back"] } }));
  const file = "Receipt,When,Total,Back\n1,02/03/2026,11.00,1.00\n";
  const answers = { "Which currency": "AUD Australian Dollar", "03/04/26": "3 April 2026" };
  for (const columns of [{}, { refunded: "Back" }]) {
    const choices = { source: "shop", options: {}, columns };
    const { isReady, glimpse } = await fillIn(db, file, { ...answers, [PAID]: "Total less Back" }, choices);
    expect([isReady, glimpse.preview.months]).toMatchObject([
      true,
      [{ month: "2026-03", amount_cents: 1000n }],
    ]);
  }
});
