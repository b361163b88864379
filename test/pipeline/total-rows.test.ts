import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { readingOf, shopYaml } from "../support/shop.ts";
import { candidatesOf } from "../support/validate.ts";

const HEADER = "Receipt,When,Item,Total\n";
const ROWS = "A1,2026-03-01,mug,10.00\nA2,2026-03-01,pot,20.50\n";

async function outcomes(content: string, settings = "", fields = {}) {
  const candidates = await candidatesOf(content, readingOf(shopYaml(settings, fields)));
  return candidates
    .sort((a, b) => a.line - b.line)
    .map((one) => (one.kind === "invalid" ? one.fault.reason : one.kind))
    .join(" ");
}

test.each([
  ["labelled in the id, with a date", `${ROWS}TOTAL,2026-03-01,,30.50`, "valid valid filtered"],
  ["labelled in the date, beside a count", `${ROWS}2,Total:,,30.50`, "valid valid filtered"],
  ["labelled in another column", `${ROWS},,** Gesamtsumme **,30.50`, "valid valid filtered"],
  ["with no label", `${ROWS},,,30.50`, "valid valid filtered"],
  ["shorter than the others", `${ROWS}Total,30.50`, "valid valid filtered"],
  ["above the rows", `Grand Total,,,30.50\n${ROWS}`, "filtered valid valid"],
  [
    "for each shop and for all",
    `${ROWS}Bondi Total,,,30.50\nB1,2026-03-01,x,4\nManly Total,,,4.00\nGrand Total,,,34.50`,
    "valid valid filtered valid filtered filtered",
  ],
  [
    "followed by a total of something else",
    `${ROWS}Total,,,30.50\nTotal tax,,,2.77`,
    "valid valid filtered filtered",
  ],
  ["with no figure", `${ROWS}Total,,,`, "valid valid filtered"],
  ["that is really a damaged order", `,,mug,99.00\n${ROWS}`, "missing_order_id valid valid"],
  ["that is really an order", `${ROWS}TOTAL-7,2026-03-01,Total,5.00`, "valid valid valid"],
])("a row of totals %s", async (_name, rows, expected) => {
  expect(await outcomes(HEADER + rows)).toBe(expected);
});

test.each([`${ROWS}Total,,,45.50`, `${ROWS},,,45.50`, `Total,,,45.50\n${ROWS}`, `${ROWS}Total,2,45.50`])(
  "%j is refused with both sums",
  async (rows) => {
    await expect(outcomes(HEADER + rows)).rejects.toThrow("a total of 45.50, but its rows add up to 30.50");
  },
);

test.each(["30.50", "61.00", "20.00"])(
  "a total of %s may be of the lines, of every row, or of the payments",
  async (total) => {
    const payments = total === "20.00" ? "A1,,Paid,10\nA2,,Paid,10\n" : "A1,,Paid,10\nA2,,Paid,20.50\n";
    const settings = "lines: sum\npayments: { when: { Item: Paid }, tender: { value: cash }, amount: Total }";
    expect(await outcomes(`${HEADER}${ROWS}${payments}Total,,,${total}`, settings)).toBe(
      "valid valid filtered",
    );
  },
);

test("a total may leave out cancelled orders, and may be of a product", async () => {
  const statuses = "Receipt,When,State,Total\n1,2026-03-01,completed,5\n2,2026-03-01,cancelled,7\nTotal,,,5";
  expect(await outcomes(statuses, "", { status: "State" })).toBe("valid valid filtered");
  const product = (total: number) =>
    `Receipt,When,Qty,Price\n1,2026-03-01,2,5.00\n1,2026-03-01,1,3.00\nTotal,,,${total}`;
  const fields = { amount: { multiply: ["Qty", "Price"] } };
  expect(await outcomes(product(13), "lines: sum", fields)).toBe("valid filtered");
  await expect(outcomes(product(14), "lines: sum", fields)).rejects.toThrow("14.00");
});

test("`skip` leaves out a total of something else", async () => {
  expect(await outcomes(`${HEADER + ROWS}Total,,,45.50`, "skip: { Receipt: Total }")).toBe(
    "valid valid filtered",
  );
});

test("a source can require a total that covers the file's last row", async () => {
  const required = "total_row: required";
  expect(await outcomes(`${HEADER + ROWS}Total,,,30.50`, required)).toBe("valid valid filtered");
  for (const rows of [ROWS, `${ROWS}Subtotal,,,30.50\nB1,2026-03-01,x,4.00`])
    await expect(outcomes(HEADER + rows, required)).rejects.toThrow("`total_row: required`");
});

test.each([
  ["its own total among them", "A1,2026-03-01,mug,10.00\nA1,2026-03-01,pot,5.00\nA1,2026-03-01,Total,15.00"],
  ["two days", "A1,2026-03-01 18:00,mug,10.00\nA1,2026-03-02 09:00,pot,5.00"],
  ["two exports that overlap", `A1,2026-03-01,mug,10.00\n${HEADER}A1,2026-03-01,mug,10.00`],
])("the lines of an order are not summed over %s", async (_name, rows) => {
  expect(await outcomes(HEADER + rows, "lines: sum")).toBe("incomplete_order");
});

test("the run says that the total agreed", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml());
  expect(await load(db, `${HEADER + ROWS}Total,,,30.50`, { source: "shop" })).toMatchObject({
    filtered: 1,
    notes: [{ kind: "total_row", message: "The total on line 4, 30.50, agrees with the rows." }],
  });
});
