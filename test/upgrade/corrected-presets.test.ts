// Release 0.2.0 loaded these sources by its presets. It also let `till` and `twin` count one file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "@countonce/db/migrate";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import {
  applyBatch,
  reload,
  revert,
  settlementRequest,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { noticesOf, readReport } from "@countonce/pipeline/report";
import { definitionToday } from "@countonce/pipeline/sources";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { REPO } from "../support/cli.ts";
import { monthsOf } from "../support/months.ts";
import { differencesIn, directRunner, load } from "../support/pipeline.ts";
import { restored } from "./support.ts";

async function upgraded() {
  const { db, sql, url } = await restored("misread/0.2.0.sql");
  await migrate(db, url);
  return {
    db,
    sql,
    async named() {
      const concerns = await readConcerns(db, TESTER);
      return concerns.filter(({ kind }) => kind === "outdated_reading").map(({ source }) => source);
    },
    async reloadToday(name: string, preview = false) {
      const source = await requireSource(db, name);
      return reload(db, definitionToday(source), source.yaml, { actor: TESTER, preview });
    },
  };
}

/** Each source's report by the earlier preset, and by the corrected one. */
const MONTHS = {
  export: [["2026-03 2 66110 0 0 6010"], ["2026-03 4 46310 0 0 4210", "2026-04 0 0 11000 0 -1000"]],
  holds: [["2026-03 2 50700 0 0 null", "2026-04 0 0 50000 0 null"], ["2026-03 1 700 0 0 null"]],
  woo: [["2026-03 2 11500 0 0 0"], ["2026-03 1 500 0 0 0", "2026-04 1 11000 0 0 0"]],
  etsy: [["2026-03 1 11000 2200 0 800"], ["2026-03 2 22000 13200 0 800"]],
};

test("each source whose preset is corrected reads as before, is named, and shows its change to the report", async () => {
  const { db, sql, named, reloadToday } = await upgraded();
  expect(await named()).toEqual(["amazon", "api", "etsy", "export", "holds", "pruned", "woo"]);
  expect(await differencesIn(db)).toEqual([]);
  expect(noticesOf(await readReport(db, { source: "etsy" }))[0].message).toMatch(
    /day of US\$22\.00 .* tax within US\$22\.00/,
  );

  const stored =
    await sql`select batches.id from countonce.batches join countonce.files on files.id = file_id where pruned_at is null`;
  for (const { id } of stored) {
    const summary = await applyBatch(directRunner(db), { batch: await requireBatch(db, id), actor: TESTER });
    expect(summary).toMatchObject({ status: "committed", new: 0, quarantined: 0 });
  }

  for (const [source, [before, after]] of Object.entries(MONTHS)) {
    expect((await reloadToday(source, true)).report_changes).not.toEqual([]);
    expect(await monthsOf(db, { source })).toEqual(before);
    await reloadToday(source);
    expect(await monthsOf(db, { source })).toEqual(after);
  }
  // Its totals stay as they are, and only the report shows the difference.
  const { changes, report_changes } = await reloadToday("api");
  expect([changes, report_changes.map(({ period }) => period)]).toEqual([
    [],
    ["2026-03", "2026-04", "2026-05", "2026-06"],
  ]);
  expect((await reloadToday("amazon")).changes).toEqual([]);
  expect(await named()).toEqual(["pruned"]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a source whose files are pruned takes the corrected preset for what arrives next", async () => {
  const { db, named, reloadToday } = await upgraded();
  const source = "pruned";
  expect(await reloadToday(source)).toMatchObject({ pruned_files: 2, files: 0, events: 2 });
  expect(await named()).not.toContain(source);
  // The exchange's two events are as they were read, and now count as an edit.
  expect((await monthsOf(db, { source }))[0]).toMatch(/^2026-03 1 11000 /);

  const cancelled = readFileSync(join(REPO, "test/cases/life/paid-then-cancelled/a.jsonl"), "utf8");
  await load(db, cancelled.replace(/^\{"id": /gm, '{"id": 7'), { source });
  // An export of an order that it has gives a conflict where the reading differs. Taking it corrects the order.
  const again = await load(db, `${readFileSync(join(REPO, "test/cases/life/exchange/april.jsonl"))}\n`, {
    source,
  });
  expect(again.conflicts).toBe(1);
  await applyBatch(
    directRunner(db),
    await settlementRequest(db, { runId: again.run_id, choice: "take", note: "Corrected", actor: TESTER }),
  );
  expect(await monthsOf(db, { source })).toEqual(["2026-03 2 22000 0 0 2000", "2026-04 0 27500 22000 0 500"]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a verification names the sources that count one file, until one of them reverts it", async () => {
  const { db, sql, named, reloadToday } = await upgraded();
  await verifyAndRecord(db, TESTER);
  expect(await named()).toEqual(expect.arrayContaining(["till", "twin"]));
  await expect(reloadToday("twin")).rejects.toThrow('Source "till" already counts 1 row of till.csv');

  const [{ id }] =
    await sql`select batches.id from countonce.batches join countonce.sources on sources.id = source_id where name = 'twin'`;
  await revert(db, await requireBatch(db, id), { actor: TESTER, preview: false });
  await reloadToday("till");
  expect((await named()).filter((source) => source.startsWith("t"))).toEqual([]);
});
