import { closePeriod, removeSource, reopenPeriod } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { liveWholeLife } from "../support/whole-life.ts";

const NOW = { actor: ANN, preview: false };

test("a source that has been through everything leaves no row behind, and another with the same file is whole", async () => {
  const { db, sql } = await migratedDatabase();
  const tables =
    await sql`select tablename from pg_tables where schemaname = 'countonce' and tablename not in ('actions', 'files', 'closes', 'verifications') order by 1`;
  const counts = async () =>
    Object.fromEntries(
      await Promise.all(
        tables.map(async ({ tablename }) => [
          tablename,
          (await sql.unsafe(`select from countonce.${tablename}`)).count,
        ]),
      ),
    );
  await apply(db, "name: other");
  const empty = await counts();
  await liveWholeLife(db, "shop");
  await load(db, csv([{ amount_cents: 77 }]), { source: "shop" });
  await removeSource(db, "shop", NOW);
  expect(await counts()).toEqual(empty);

  await apply(db, "name: shop");
  for (const source of ["shop", "other"]) await load(db, csv([{}]), { source });
  const totals = await totalsOf(db, "other");
  await removeSource(db, "shop", NOW);
  expect(await totalsOf(db)).toEqual(totals);
  expect(await sql`select from countonce.files where pruned_at is null`).toHaveLength(1);
  expect(await differencesIn(db)).toEqual([]);
});

test("it shows what goes and asks first, and never changes a closed period", async () => {
  const { db, url } = await migratedDatabase();
  const cli = cliInProcess(url);
  await apply(db, "name: shop");
  await load(db, csv([{ ordered_at: "2026-03-02T10:00:00Z", amount_cents: 1250 }]), { source: "shop" });
  expect(await cli(["source", "remove", "shop"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("A$12.50 from 1 order"),
  });
  await closePeriod(db, "2026-03", NOW);
  await expect(removeSource(db, "shop", NOW)).rejects.toThrow("closed, up to 2026-03-31");
  await expect(removeSource(db, "default", NOW)).rejects.toThrow("Revert its runs instead");
  await reopenPeriod(db, "2026-03", { ...NOW, note: "Wrong shop" });
  expect(await cli(["source", "remove", "shop", "--yes"])).toMatchObject({ exitCode: 0 });
  expect(await totalsOf(db)).toEqual([]);
  expect(await differencesIn(db)).toEqual([]);
});
