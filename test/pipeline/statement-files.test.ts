import { requireBatch } from "@countonce/db/reads";
import { applyBooks } from "@countonce/pipeline/books";
import { LISTS } from "@countonce/pipeline/lists";
import { closePeriod, draftFix, fixFile, revert } from "@countonce/pipeline/operations";
import { readNamed } from "@countonce/pipeline/report";
import { traceLine, traceOrdersNamed } from "@countonce/pipeline/trace";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { exportTo, standingJournals } from "../support/books.ts";
import { createMigratedDatabase, migratedDatabase, type TestDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { monthsOf } from "../support/months.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { askedIn, propose, readingOf, shopYaml } from "../support/shop.ts";
import { activity, settlement } from "../support/statement-files.ts";
import { candidatesOf } from "../support/validate.ts";

let database: TestDatabase;
beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

const hashesOf = async (file, settings) =>
  (await candidatesOf(file, settings))
    .flatMap(({ kind, hash }) => (kind === "filtered" ? [] : `${kind} ${hash}`))
    .sort();

/** Loads files into the source that `source init` proposes for the first. */
async function booksOf(source: string, ...files: string[]) {
  const { db } = database;
  const proposal = await propose(files[0], { name: source, time_zone: "UTC" });
  expect(askedIn(proposal)).toEqual([]);
  await apply(db, `${proposal.yaml}\nrole: sales\nposts: true`);
  for (const file of files) expect(await load(db, file, { source })).toMatchObject({ quarantined: 0 });
  const { rows } = await readNamed(db, "accounts", { source, by: "year" });
  const payouts = await readPage(db, LISTS.payouts, { source });
  return {
    accounts: rows.map(({ account, currency, amount_cents }) => `${account} ${currency} ${amount_cents}`),
    payouts: payouts.rows.map(({ payout, day, amount_cents }) => `${payout} ${day} ${amount_cents}`),
    months: await monthsOf(db, { source }),
  };
}

describe("a running balance", () => {
  const settings = readingOf(
    shopYaml("allow_negative_amounts: true\nskip: { Receipt: [own] }", {
      balance: "Balance",
      currency: { from: "Code", default: "AUD" },
    }),
  );
  const HEADER = "Receipt,When,Total,Balance,Code";
  /** Each row is `day,amount,balance`, and perhaps a currency and an id. */
  async function kindsOf(rows: string) {
    const lines = rows.split(" ").map((row, i) => {
      const [day, amount, balance, code = "", id = `r${i}`] = row.split(",");
      return row === "header" ? HEADER : [id, `2026-03-0${day}`, amount, balance, code].join();
    });
    const candidates = await candidatesOf([HEADER, ...lines].join("\n"), settings);
    return candidates.flatMap(({ kind }) => (kind === "valid" ? [] : kind)).join();
  }

  test.each([
    ["oldest first", "1,10,110 2,-30,80 3,5,85", ""],
    ["newest first", "3,5,85 2,-30,80 1,10,110", ""],
    ["with one day's rows in another order", "1,-30,80 1,10,110 2,1,86 2,5,85", ""],
    ["for each currency", "1,10,110 1,7,7,USD 2,-30,80 2,1,8,USD", ""],
    ["only on a day's last row", "1,10, 1,5,115 2,1, 2,2,118 3,1,119", ""],
    ["only on a day's last row, newest first", "3,1,119 2,2,118 2,1, 1,5,115 1,10,", ""],
    ["that ends where it started", "1,100,100 1,-100,0 2,50,50 2,-50,0", ""],
    ["over a row that the source skips", "1,10,110 2,-30,80,,own 3,5,85", "filtered"],
    ["with an opening balance", "1,,100,,Balance 1,10,110", "filtered"],
    ["over a row that cannot be read", "1,10,110 2,-3O,80 3,5,85", "invalid"],
    ["after a row that has lost its amount", "1,,110 3,5,115", "invalid"],
    ["in each of two statements", "1,10,110 2,5,115 header 7,1,501 8,1,502", ""],
  ])("%s passes", async (_name, rows, others) => {
    expect(await kindsOf(rows)).toBe(others);
  });

  test.each([
    [
      "a missing row",
      "1,1,100 1,10,110 3,5,85",
      "Line 4 gives a balance of AUD 85.00, but its rows lead to 115.00",
    ],
    [
      "a missing row, newest first",
      "3,5,85 1,10,110 1,1,100",
      "Line 2 gives a balance of AUD 85.00, but its rows lead to 115.00",
    ],
    ["a repeated row", "1,1,100 1,10,110 1,10,110", "Line 4 "],
    ["a missing row below some that are out of order", "1,2,3 1,1,1 1,4,7 2,1,8 3,1,50", "Line 6 "],
    ["a missing row in an account that ends where it started", "1,100,100 2,-100,0 4,-50,0", "Line 4 "],
  ])("refuses %s", async (_name, rows, message) => {
    await expect(kindsOf(rows)).rejects.toMatchObject({
      code: "total_disagrees",
      message: expect.stringContaining(message),
    });
  });
});

describe("amazon-settlement", () => {
  const settings = readingOf("name: shop\nextends: amazon-settlement");
  const ROWS = [
    "03-03|Order|111-1|ItemPrice|Principal|1040.00",
    "03-03|Order|111-1|ItemPrice|Shipping|5.00",
    "03-03|Order|111-1|ItemPrice|Tax|3.00",
    "03-03|Order|111-1|Promotion|Principal|-4.00",
    "03-03|Order|111-1|Promotion|Shipping|-2.00",
    "03-03|Order|111-1|ItemWithheldTax|MarketplaceFacilitatorTax-Principal|-3.00",
    "03-03|Order|111-1|ItemFees|Commission|-6.00",
    "03-05|Order|111-1|ItemPrice|Principal|10.00",
    "03-04|Order|111-2|ItemPrice|Principal|20.00",
    "03-04|Order|111-2|ItemPrice|Tax|2.00",
    "03-04|Order|111-3|ItemPrice|Principal|11.00",
    "03-04|Order|111-3|ItemWithheldTax|LowValueGoodsTax-Principal|-1.00",
    "03-04|Order|S01-4|ItemPrice|Principal|0.00",
    "03-04|Order|S01-4|ItemFees|FBAPerUnitFulfillmentFee|-7.00",
    "03-09|Refund|111-1|ItemPrice|Principal|-10.00",
    "03-09|Refund|111-1|ItemPrice|Tax|-1.00",
    "03-09|Refund|111-1|Promotion|Principal|1.00",
    "03-09|Refund|111-1|ItemWithheldTax|MarketplaceFacilitatorTax-Principal|1.00",
    "03-09|Refund|111-1|ItemFees|Commission|2.00",
    "03-09|Chargeback Refund|111-0|ItemPrice|Principal|-8.00",
    "03-10|other-transaction||FBA Inventory Reimbursement|WAREHOUSE_LOST|9.00",
    "03-10|other-transaction||other-transaction|Levy|-0.50",
    "03-10|other-transaction||other-transaction|Current Reserve Amount|-30.00",
    "03-01|other-transaction||other-transaction|Payable to Amazon|-25.00",
  ];
  const FILE = settlement("7002", "03-12", ROWS);
  const EARLIER = settlement("7001", "03-01", [
    "02-27|other-transaction||other-transaction|Storage Fee|-25.00",
  ]);
  const withoutHeader = (file: string) => file.replace(/.*\n/, "");

  test("each settlement of a file is paid out on its own day, and leaves nothing owed", async () => {
    expect(await booksOf("amazon", EARLIER + withoutHeader(FILE))).toEqual({
      accounts: [
        "discount USD 300",
        "dispute USD 800",
        "fee USD 3600",
        "goods USD -108000",
        "other USD -850",
        "payout USD 100650",
        "reserve USD 3000",
        "returns USD 1000",
        "shipping USD -300",
        "tax USD -200",
      ],
      payouts: ["7001 2026-03-01 -2500", "7002 2026-03-12 100650"],
      months: ["2026-03 3 108100 900 0 200"],
    });
  });

  test.each([
    ["the older layout", settlement("7002", "03-12", ROWS, { isOlder: true })],
    [
      "German dates and numbers",
      FILE.replace(/(\d)\.(\d)/g, "$1,$2").replace(/2026-(..)-(..)/g, "$2.$1.2026"),
    ],
    [
      "Japanese times",
      FILE.replace(
        /2026-(..)-(..) 15:04:05 UTC/g,
        (_, month, day) => `2026/${month}/${Number(day) + 1} 00:04:05 JST`,
      ),
    ],
    [
      "a spreadsheet's copy",
      FILE.replaceAll(":05 UTC", "")
        .replaceAll(".00", "")
        .replaceAll("\t", ",")
        .replace("1040", '"1,040.00"'),
    ],
  ])("%s gives the same events", async (_name, file) => {
    expect(await hashesOf(file, settings)).toEqual(await hashesOf(FILE, settings));
  });

  test("as a check it is compared by order, unless another grain is asked for", async () => {
    const grainOf = async (by) => (await propose(FILE, { against: { source: "shop", by } })).settings.against;
    expect(await grainOf(undefined)).toEqual({ source: "shop", by: "order" });
    expect(await grainOf("day")).toEqual({ source: "shop", by: "day" });
  });

  test("a refund that comes to more than zero is a sale, and Amazon's adjustments are known", async () => {
    const file = settlement("7004", "03-12", [
      "03-09|Refund|111-1|ItemPrice|RestockingFee|4.00",
      "03-10|other-transaction||other-transaction|MiscAdjustment|1.00",
      "03-10|other-transaction||other-transaction|BuyerRecharge|2.00",
      "03-10|other-transaction||other-transaction|RE_EVALUATION|2.00",
      "03-10|other-transaction||other-transaction|Amazon Capital Services|-1.00",
      "03-11|other-transaction||other-transaction|WarehousePrep|-3.00",
    ]);
    const types = (await candidatesOf(file, settings)).map(({ optional }) => {
      const { type = "sale", unknown_type } = JSON.parse(optional.statement);
      return unknown_type ?? type;
    });
    expect(types.sort()).toEqual(["fee", "other", "payout", "sale"]);
  });

  test("a type that is not known is kept in Amazon's words, and can be mapped", async () => {
    const unknownIn = async (reading) =>
      (await candidatesOf(FILE, reading)).flatMap(
        (one) => JSON.parse(one.optional?.statement ?? "{}").unknown_type ?? [],
      );
    expect(await unknownIn(settings)).toEqual(["Levy"]);
    const mapped = readingOf(
      "name: shop\nextends: amazon-settlement\nfields: { type: { map: { levy: fee } } }",
    );
    expect(await unknownIn(mapped)).toEqual([]);
  });

  test.each([
    ["is cut", FILE.slice(0, -60), "Line 2 gives a total of 1006.50, but its rows add up to 1031.50"],
    ["lacks its first row", FILE.replace(/\n.*/, ""), "no row above it gives that payout's total"],
    ["is there twice", FILE + withoutHeader(FILE), "its rows would count twice"],
  ])("one that %s is refused", async (_name, file, message) => {
    await expect(hashesOf(file, settings)).rejects.toThrow(message);
  });

  test("a row is mended without the rest of its settlement", async () => {
    const { db } = database;
    const source = "mended";
    await apply(db, `name: ${source}\nextends: amazon-settlement\nrole: check\nposts: false`);
    const long = "x".repeat(300);
    const file = settlement("7003", "03-12", ["03-03|Order|111-9|ItemPrice|Principal|4.00"], {
      currency: "GBP",
    });
    expect(await load(db, file.replace("Amazon.com", long), { source })).toMatchObject({ quarantined: 1 });
    const { text } = fixFile((await draftFix(db, { source }, TESTER)).content);
    expect(await load(db, text.replace(long, "Amazon.com"), { source })).toMatchObject({ new: 1 });
    expect(await load(db, file, { source })).toMatchObject({ new: 0, quarantined: 0 });
  });
});

describe("paypal-activity", () => {
  const ROWS = [
    "03/13|Express Checkout Payment|A|100.00|-3.00",
    "03/13|Shopping Cart Item|A|100.00||||Memo",
    "03/13|Payment Hold|A|-97.00",
    "03/14|Payment Release|A|97.00",
    "03/14|Website Payment|B|50.00|-2.00|Pending||Memo",
    "03/15|Website Payment|B|50.00|-2.00",
    "03/15|Mobile Payment|C|20.00|-1.00||EUR",
    "03/15|General Currency Conversion|D|-19.00|||EUR",
    "03/15|General Currency Conversion|D|21.00",
    "03/16|Website Payment|E|-15.00",
    "03/16|Payment Refund|F|5.00",
    "03/17|Payment Refund|G|-10.00|0.30",
    "03/18|Chargeback|H|-50.00",
    "03/18|Dispute Fee|I|-8.00",
    "03/18|Levy|J|-1.00",
    "03/19|General Withdrawal|K|-60.00||Pending",
  ];

  test("the tender follows the file's balance, and a pending row that is completed later counts once", async () => {
    const first = activity(ROWS);
    expect(first).toContain('"#K","27.30"');
    const { accounts, payouts } = await booksOf(
      "paypal",
      first,
      activity(["03/20|General Withdrawal|K|-60.00"], "87.30"),
    );
    expect(accounts).toEqual([
      "dispute USD 5000",
      "fee EUR 100",
      "fee USD 1270",
      "goods:tax_unknown EUR -2000",
      "goods:tax_unknown USD -15000",
      "other EUR 1900",
      "other USD -1000",
      "payout USD 6000",
      "returns:tax_unknown USD 1000",
      "tender:paypal USD 2730",
    ]);
    // 18:30 in PST is the next day in UTC.
    expect(payouts).toEqual(["K 2026-03-21 6000"]);
  });

  describe("tax that a partner collects", () => {
    const ORDERS = [
      "03/13|eBay Auction Payment|A|107.00|||||7.00",
      "03/14|eBay Auction Payment|B|53.00|||||0.00",
      "03/15|Website Payment|C|22.00|||||2.00",
      "03/20|Payment Refund|D|-107.00|||||7.00|A",
      "03/22|Chargeback|E|-53.00||||||B",
    ];
    const TAXES = [
      "03/13|Tax collected by partner|TA|-7.00||||||A",
      "03/15|Tax collected by partner|TB|-3.00||||||B",
      "03/20|Tax collected by partner|TD|7.00||||||TA",
    ];
    // Two sources of sales may not share a file, so these open with another balance.
    const [orders, taxes] = [activity(ORDERS, "1"), activity(TAXES, "1")];
    const BOOKS = {
      accounts: [
        "dispute USD 5300",
        "goods USD -12000",
        "goods:tax_unknown USD -5000",
        "returns:tax_unknown USD 10000",
        "tax USD -200",
        "tender:paypal USD 1900",
      ],
      payouts: [],
      months: ["2026-03 3 17200 10000 0 null"],
    };

    test.each([
      ["one_file", [activity([...ORDERS, ...TAXES].sort())]],
      ["orders_first", [activity(ORDERS), activity(TAXES)]],
      ["taxes_first", [taxes, orders]],
    ])("is the marketplace's, and so is what a refund returns: %s", async (source, files) => {
      expect(await booksOf(source, ...files)).toEqual(BOOKS);
    });

    test("follows a revert of either file, and what a chargeback returns is no refund", async () => {
      const [{ db }, source] = [database, "taxes_first"];
      async function undo(file) {
        const { batch_id } = await load(db, file, { source });
        await revert(db, await requireBatch(db, batch_id), { actor: TESTER, preview: false, note: "A slip" });
        return await monthsOf(db, { source });
      }
      expect(await undo(orders)).toEqual([]);
      await load(db, orders, { source });
      expect(await undo(taxes)).toEqual(["2026-03 3 18200 10700 0 null"]);
      await load(db, activity([...TAXES, "03/22|Tax collected by partner|TE|3.00||||||B"]), { source });
      expect(await monthsOf(db, { source })).toEqual(BOOKS.months);
      expect((await readNamed(db, "accounts", { source, by: "year" })).rows[0]).toMatchObject({
        account: "dispute",
        amount_cents: 5000n,
      });
      expect(await differencesIn(db)).toEqual([]);
    });

    test("leaves a chargeback at what the shop lost, whichever file comes first, also in a closed month", async () => {
      const { db, sql } = await migratedDatabase();
      const [source, options] = ["paypal", { actor: TESTER, preview: false, note: "A test" }];
      await apply(db, "name: paypal\nextends: paypal-activity\ntime_zone: UTC\ndate_order: mdy\nrole: sales");
      const accounts = { dispute: "D", marketplace_tax: "M", "goods:tax_unknown": "G", "tender:*": "T" };
      await applyBooks(db, { currency: "USD", accounts }, options);
      const tax = (day, id, gross, named) => `${day}|Tax collected by partner|${id}|${gross}||||||${named}`;
      const add = (...rows: string[]) => load(db, activity(rows), { source });
      const undo = async ({ batch_id }) => revert(db, await requireBatch(db, batch_id), options);

      /** `dispute` and `marketplace_tax` are these in the view and in the list, read a row at a time. Then it exports. */
      async function expectBalances(...expected: number[]) {
        for (const [i, account] of ["dispute", "marketplace_tax"].entries()) {
          const [{ cents }] = await sql`
            select coalesce(sum(amount_cents), 0)::int as cents from countonce.accounts where account = ${account}`;
          let [listed, after] = [0, undefined];
          do {
            const page = await readPage(db, LISTS.entries, { account }, { limit: 1, after });
            [listed, after] = [listed + Number(page.rows[0]?.posted_cents ?? 0), page.next];
          } while (after);
          expect([cents, listed], account).toEqual([expected[i], expected[i]]);
        }
        await exportTo(db, "2026-04");
      }

      await add("03/02|eBay Auction Payment|A|107.00", tax("03/02", "TA", "-7.00", "A"));
      await add("03/05|Chargeback|B|-107.00||||||A");
      await expectBalances(10700, 0);
      await add(tax("03/05", "TB", "7.00", "A"));
      await expectBalances(10000, 0);
      // This names the sale again, and so passes for the sale's until its reversal is there.
      await add(tax("03/07", "TC", "-7.00", "A"));
      await add("03/07|Chargeback Reversal|C|107.00||||||B");
      await expectBalances(0, 0);
      await add(tax("03/20", "TD", "3.50", "A"), tax("03/25", "TE", "-3.50", "TD"));
      await add("03/20|Chargeback|D|-53.50||||||A");
      await expectBalances(5000, 350);
      await closePeriod(db, "2026-03", { ...options, accept: true });
      const reversal = await add("03/25|Chargeback Reversal|E|53.50||||||D");
      await expectBalances(0, 0);
      await undo(reversal);
      await expectBalances(5000, 350);

      expect(await monthsOf(db, { source })).toEqual(["2026-03 1 10000 0 0 null"]);
      expect(await sql`select order_id from countonce.entries order by 1`).toMatchObject([
        { order_id: "A" },
        { order_id: expect.stringMatching(/^TA/) },
      ]);
      expect(await differencesIn(db)).toEqual([]);
      const traced = [];
      for (const { export: number, lines } of await standingJournals(db))
        for (const { day } of lines.filter(({ account }) => account === "D")) {
          const { entries } = await traceLine(db, { export: String(number), day, account: "D" });
          traced.push(
            entries
              .map((one) => `${one.order_id.split("/")[0]} ${one.amount_cents}`)
              .sort()
              .join(),
          );
        }
      expect(traced).toEqual([
        "B 10700",
        "TB -700",
        "C -10700,TC 700",
        "D 5350,TD -350",
        "E -5350,TE 350",
        "E 5350,TE -350",
      ]);
      const { entries } = await traceOrdersNamed(db, "TC/withheld_tax/USD/-7", undefined);
      expect(entries).toMatchObject([{ export: 3, kind: "provider" }]);
    });

    test("is unclear if it names no sale", async () => {
      const file = activity(["03/13|Tax collected by partner|TA|-7.00"]);
      const [{ fault }] = await candidatesOf(file, readingOf("name: shop\nextends: paypal-activity"));
      expect(fault).toMatchObject({
        reason: "unclear_order",
        message: expect.stringContaining("Reference Txn ID"),
      });
    });
  });

  test("a monthly statement is recognised, and gives the events of the download", async () => {
    const settings = readingOf("name: shop\nextends: paypal-activity");
    const download = activity([ROWS[0], ROWS[11], "03/19|User Initiated Withdrawal|K|-60.00"]);
    const statement = download
      .replace('"TimeZone","Type"', '"Time Zone","Description"')
      .replace('"Gross","Fee"', '"Gross ","Fee "')
      .replace("Invoice Number", "Invoice ID")
      .replace(/,"(?:Status|Completed|Balance Impact|Credit|Debit)"/g, "")
      .replaceAll('"18:30:15","PST"', '"19:30:15","America/Los_Angeles"')
      .replace("User Initiated Withdrawal", "General Withdrawal - Bank Account");
    const proposal = await propose(statement, { time_zone: "UTC" });
    expect([proposal.preset, askedIn(proposal)]).toEqual(["paypal-activity", []]);
    expect(await hashesOf(statement, settings)).toEqual(await hashesOf(download, settings));
    await expect(hashesOf(download.replace("Type", "Kind"), settings)).rejects.toThrow(
      '"Type" or "Description"',
    );
  });

  test("a sale refers to its invoice, a spreadsheet's copy is the same, and a filtered download is refused", async () => {
    const settings = readingOf("name: shop\nextends: paypal-activity");
    const hashes = (file) => hashesOf(file, settings);
    const file = activity(ROWS);
    const [sale] = await candidatesOf(file, settings);
    expect([sale.fields.order_id, sale.optional.reference]).toEqual(["A", "#A"]);
    const copy = file
      .replaceAll('"', "")
      .replaceAll(".00", "")
      .replaceAll("18:30:15", "6:30 PM")
      .replaceAll("\n03/", "\n3/");
    expect(await hashes(copy)).toEqual(await hashes(file));
    await expect(hashes(file.replace(/.*Chargeback.*\n/, ""))).rejects.toThrow('remove the column "Balance"');
  });
});
