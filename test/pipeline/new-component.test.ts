import { afterAll, expect, test, vi } from "vitest";

const ACCOUNTS = "../../packages/pipeline-core/src/entries/accounts.ts";

afterAll(() => {
  vi.doUnmock(ACCOUNTS);
  vi.resetModules();
});

test("one more name in the list of components is read, hashed, posted, refunded, closed and verified", async () => {
  vi.resetModules();
  vi.doMock(ACCOUNTS, async (original) => {
    const { COMPONENTS, COMPONENT_NAMES, PLAIN_COMPONENTS, ...rest } =
      await original<Record<string, never>>();
    return {
      ...rest,
      COMPONENTS: { ...COMPONENTS, duty: { label: "Duty", isSales: true, is: "Import duty" } },
      COMPONENT_NAMES: [...COMPONENT_NAMES, "duty"],
      PLAIN_COMPONENTS: [...PLAIN_COMPONENTS, "duty"],
    };
  });
  const { closePeriod } = await import("@countonce/pipeline/operations");
  const { readReport } = await import("@countonce/pipeline/report");
  const { TESTER } = await import("../support/actors.ts");
  const { migratedDatabase } = await import("../support/database.ts");
  const { apply, differencesIn, load } = await import("../support/pipeline.ts");
  const { shopYaml } = await import("../support/shop.ts");

  const { db, sql } = await migratedDatabase();
  const fields = { updated_at: "Updated", tax: "Tax", refunded: "Back" };
  await apply(db, shopYaml("lines: sum\ndimensions: { item: Item }\ncomponents: { duty: Post }", fields));
  const deliver = (...rows: string[]) =>
    load(
      db,
      `When,Updated,Receipt,Item,Total,Tax,Post,Back\n${rows.map((row) => `2026-03-02,${row}\n`).join("")}`,
      {
        source: "shop",
      },
    );
  await deliver("2026-03-02,a,tea,110,10,20,", "2026-03-02,b,tea,11,1,,", "2026-03-02,b,pot,55,5,5,");
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false });
  await deliver("2026-04-03,a,tea,110,10,20,110", "2026-04-03,b,tea,11,1,,", "2026-04-03,b,pot,55,5,8,");

  const sums = await sql`
    select concat_ws(' ', day, kind, account, amount_cents, case when close_id > 0 then 'late' end) as line
    from countonce.sums where split = 'channel' order by day, close_id, account`;
  expect(sums.map(({ line }) => line)).toEqual([
    "2026-03-01 sale duty 2500",
    "2026-03-01 sale goods 13500",
    "2026-03-01 sale tax 1600",
    "2026-03-01 sale duty 300 late",
    "2026-03-01 sale goods -300 late",
    "2026-04-01 refund duty -2000",
    "2026-04-01 refund returns -8000",
    "2026-04-01 refund tax -1000",
  ]);
  const { rows } = await readReport(db, { per: "item", by: "year" });
  expect(rows.map(({ keys, net_cents, tax_cents }) => [...keys, net_cents, tax_cents])).toEqual([
    ["pot", 5500n, 500n],
    ["tea", 1100n, 100n],
  ]);
  expect(await differencesIn(db)).toEqual([]);
});
