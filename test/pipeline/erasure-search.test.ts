// What an erasure finds, and what it says of that.
import { PreviewChanged } from "@countonce/pipeline/operations";
import { describeOutcome, describeUnfound } from "@countonce/pipeline-core/display";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { MASKED_COLUMNS } from "../../packages/pipeline/src/erasure/texts.ts";
import { apply, differencesIn } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { shopifyOrder } from "../support/webhooks.ts";
import { workbookOf } from "../support/workbook.ts";
import { EMAIL, file, HEADER, hers, his, shop } from "./erasure-shop.ts";

const PHONE = "0491570156";
const PHONE_CELL = { value: Number(PHONE), format: "0000000000" };
const PREVIEW = { preview: true };

test("a workbook's cells are searched as they are read, so no reload or later delivery brings her back", async () => {
  const it = await shop();
  const book = (receipt: string, contact) =>
    workbookOf([HEADER.split(","), [receipt, "2026-03-02", 10, contact, "Zoë", "9 Wattlebird Lane"]]);
  await it.deliver(await book("A", PHONE_CELL), { fileName: "phone.xlsx" });
  await it.deliver(await book("B", `Write to_x000D_${EMAIL}`), { fileName: "lines.xlsx" });
  // A sheet that no source reads yet.
  const parts = unzipSync(await book("C", PHONE_CELL));
  const edit = (name: string, from: string, to: string) => {
    parts[name] = strToU8(Buffer.from(parts[name]).toString().replace(from, to));
  };
  const cells = his("C", 10).split(",");
  const rowOf = (texts: string[]) =>
    `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("")}</row>`;
  parts["xl/orders.xml"] = strToU8(
    `<worksheet><sheetData>${rowOf(HEADER.split(","))}${rowOf(cells)}</sheetData></worksheet>`,
  );
  edit("xl/workbook.xml", "</sheets>", '<sheet name="Orders" r:id="orders"/></sheets>');
  edit(
    "xl/_rels/workbook.xml.rels",
    "</Relationships>",
    '<Relationship Id="orders" Type="relationships/worksheet" Target="orders.xml"/></Relationships>',
  );
  await apply(it.db, shopYaml("sheet: Orders", { channel: { value: "till" } }).replace("shop", "till"));
  await it.deliver(zipSync(parts), { fileName: "sheets.xlsx", source: "till" });

  expect((await it.erase([PHONE, EMAIL])).files).toMatchObject([
    { file_name: "phone.xlsx", rows: 1 },
    { file_name: "lines.xlsx", rows: 1 },
    { file_name: "sheets.xlsx", rows: 0, dropped: false },
  ]);
  expect(await it.deliver(await book("D", PHONE_CELL))).toMatchObject({ new: 1 });
  expect((await it.reload(shopYaml())).changes).toEqual([]);
  expect(await it.traces(/quillfeather|wattlebird|491570156/i)).toEqual([]);
});

test("every spelling of her name is erased from files and tables", async () => {
  const it = await shop();
  const spellings = [
    "Zoë+Quillfeather",
    "Zoë  Quillfeather",
    "Zo%25C3%25AB%2520Quillfeather",
    "Zo&euml; Quillfeather",
    JSON.stringify(JSON.stringify({ name: "Zoë Quillfeather" }).replace("ë", "\\u00eb")),
  ];
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  for (const [i, name] of spellings.entries())
    await it.deliver(file(`R${i},2026-03-02,1,,${quoted(name)},9 Wattlebird Lane`));
  expect((await it.erase(["Zoë Quillfeather"])).events).toBe(spellings.length);
  expect(await it.traces()).toEqual([]);
});

test("a name that only a new encoding shows is erased by the reload that brings it", async () => {
  const it = await shop(shopYaml("encoding: windows-1252"));
  const name = Buffer.from([0xc8, 0xe2, 0xe0, 0xed, 0xee, 0xe2, 0xe0]).toString("latin1");
  await it.deliver(Buffer.from(file(`A,2026-03-02,1,,${name},9 Wattlebird Lane`), "latin1"));
  expect((await it.erase(["Иванова"])).values_found).toEqual([false]);
  await it.reload(shopYaml("encoding: windows-1251"));
  expect(await it.traces(/Иванова|wattlebird/i)).toEqual([]);
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 1 100"]);
  expect(await differencesIn(it.db)).toEqual([]);
});

test("an order of 200 items is erased, down to one item's note", async () => {
  const it = await shop("name: shop\nextends: shopify-json");
  const line_items = Array.from({ length: 200 }, (_, i) => ({
    id: i,
    title: "Tea",
    price: "1.00",
    quantity: 1,
    properties: [{ name: "For", value: i === 190 ? "Zoë" : "Someone" }],
  }));
  const order = JSON.stringify(shopifyOrder(1, { email: EMAIL, total_price: "200.00", line_items }));
  const { batch_id } = await it.deliver(order, { fileName: "large.jsonl" });
  expect(await it.erase()).toMatchObject({ files: [{ rows: 1, dropped: false }] });
  expect(await it.traces()).toEqual([]);
  expect(await it.replay(batch_id)).toMatchObject({ ignored: 1 });
});

test("the preview lists her orders, and no order that came after it is erased unseen", async () => {
  const it = await shop();
  await it.deliver(file(hers("B", 20), hers("BAD", "ten"), hers("A", 10, "", "2026-03-01"), his("C", 5)));
  const { orders, token } = await it.erase([EMAIL], PREVIEW);
  expect(orders).toEqual([
    { source: "shop", order_id: "A", day: "2026-03-01", amount_cents: 1000n, currency: "AUD" },
    { source: "shop", order_id: "B", day: "2026-03-02", amount_cents: 2000n, currency: "AUD" },
    { source: "shop", order_id: "BAD", day: null, amount_cents: null, currency: null },
  ]);
  await expect(it.erase(["bob@example.com"], { token })).rejects.toBeInstanceOf(PreviewChanged);

  await it.deliver(file(hers("D", 1)));
  const { preview } = await it.erase([EMAIL], { token }).catch((error) => error);
  expect(preview.orders.map(({ order_id }) => order_id)).toEqual(["A", "B", "D", "BAD"]);
  expect(await it.traces(/\[erased\]/)).toEqual([]);
  expect(await it.sql`select from countonce.erased_values`).toHaveLength(0);

  await it.deliver(file(his("E", 1)));
  expect(await it.erase([EMAIL], { token: preview.token })).toMatchObject({ events: 3 });
  expect(await it.traces()).toEqual([]);
});

test('it says "Erased" only of what it erased', async () => {
  const it = await shop(shopYaml("dimensions: { buyer: Email }"));
  await it.deliver(`Orders of Ann Titleholder\n${file(hers("A", 10), hers("BAD", "ten"), his("B", 5))}`);
  await it.deliver(file(hers("A", 11)));
  expect(describeOutcome(await it.erase(["nobody@example.com"]))).toMatch(/^Nothing was erased/);
  await expect(it.erase([`${EMAIL} Zoë Quillfeather`])).rejects.toThrow("has an e-mail address and more");

  const partly = await it.erase([EMAIL, "Zoe Quilfeather", "Ann Titleholder"]);
  expect(describeOutcome(partly)).toMatch(/^Erased 2 of 3 values/);
  expect(describeUnfound(partly)).toMatch(/^Nothing that is stored holds value 2\./);

  const again = await it.erase();
  expect(again).toMatchObject({
    orders: [],
    files: [],
    conflicts: 0,
    texts: 0,
    quarantine_records: 0,
    stays_in: ["dimensions"],
  });
  expect(describeOutcome(again)).toMatch(/^Nothing was erased/);
  const trail = await it.sql`select description from countonce.actions where source_id is null order by id`;
  expect(trail.map(({ description }) => description.split(" ", 3).join(" "))).toEqual([
    "kept 1 value",
    "erased 2 values",
    "kept 1 value",
  ]);
});

test("Postgres samples no column that an erasure rewrites, and no secret", async () => {
  const { sql } = await shop();
  const sampled = await sql`
    select relname || '.' || attname as name from pg_attribute join pg_class on pg_class.oid = attrelid
    where relnamespace = 'countonce'::regnamespace and relkind in ('r', 'p') and attstattarget is distinct from 0
      and attname = any (${[...MASKED_COLUMNS, "details", "original", "message", "fields", "packed", "body", "request", "secret"]})`;
  expect([...sampled], "Give a new column of this kind SET STATISTICS 0 in its migration").toEqual([]);
});
