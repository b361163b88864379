import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MINOR_DIGITS } from "@countonce/pipeline-core";
import { majorUnits } from "@countonce/pipeline-core/display";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { REPO } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

test("the documented role reads exact amounts in every currency, and nothing else", async () => {
  const { db, sql, url } = await migratedDatabase();
  const page = readFileSync(join(REPO, "docs/sql.md"), "utf8");
  const [example = "", recipe = ""] = page.match(/(?<=```sql\n)[^`]+/g) ?? [];
  const currencies = [...MINOR_DIGITS.keys()].sort();
  const cents = "9999999999999";
  await load(
    db,
    csv(
      currencies.map((currency) => ({
        event_id: currency,
        order_id: currency,
        currency,
        amount_cents: cents,
      })),
    ),
  );
  await load(db, csv([{ status: "cancelled" }]));
  await load(db, csv(manyEvents(3)), { source: "sample" });

  await sql.unsafe(recipe);
  const reader = postgres(url, { user: "countonce_reader", password: "CHOOSE-A-PASSWORD" });
  onTestFinished(() => reader.end());
  const expected = currencies.map((currency) => ({ currency, amount: majorUnits(cents, currency) }));
  expect(await reader.unsafe(example)).toMatchObject(expected);
  expect(await reader.unsafe(example.replace("daily_groups", "order_facts"))).toMatchObject(expected);
  expect(await reader`select * from countonce.order_facts where not counted`).toMatchObject([
    { source: "default", status: "cancelled", amount_cents: null, uncounted_amount_cents: "1000" },
  ]);

  for (const view of ["entries", "order_lines"])
    expect(await reader.unsafe(example.replace("daily_groups", view))).toMatchObject(expected);
  expect(
    await reader.unsafe(example.replace("daily_groups", "accounts where account = 'tender:unknown'")),
  ).toMatchObject(expected);
  for (const view of [
    "daily_groups",
    "order_facts",
    "entries",
    "order_lines",
    "accounts",
    "findings",
    "payouts",
  ]) {
    const { columns } = await reader.unsafe(`select * from countonce.${view} limit 0`);
    for (const { name } of columns) expect(page).toContain(`\`${name}\``);
  }
  await expect(reader`select from countonce.file_chunks`).rejects.toThrow("permission denied");
  await expect(reader`delete from countonce.facts`).rejects.toThrow("permission denied");
});
