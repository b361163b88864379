import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { LISTS, readAll } from "@countonce/pipeline/lists";
import {
  applyBatch,
  closePeriod,
  dryRun,
  prune,
  rebuild,
  reload,
  reopenPeriod,
  revert,
  settlementRequest,
} from "@countonce/pipeline/operations";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect } from "vitest";
import { TESTER } from "./actors.ts";
import { csv as csvOf, type EventChanges, manyEvents } from "./events.ts";
import { apply, differencesIn, directRunner, load, totalsOf } from "./pipeline.ts";

/** Takes a source through every kind of write and long read, and checks where it ends. */
export async function liveWholeLife(db: Database, source: string) {
  await apply(db, `name: ${source}`);
  // Two sources of sales may not count the same bytes.
  const csv = (rows: EventChanges[]) =>
    csvOf(rows.map((row) => ({ ...row, order_id: `${source}-${row.order_id ?? 1}` })));
  const real = { actor: TESTER, preview: false };
  await load(db, csv([{}, { event_id: "bad", order_id: "bad", amount_cents: "x" }]), { source });
  await load(db, csv([{ event_id: "later", version: 2, amount_cents: 2000 }]), { source });

  const { run_id: runId } = await load(db, csv([{ amount_cents: 5 }]), { source });
  const take = await settlementRequest(db, { runId, choice: "take", note: "why", actor: TESTER });
  expect(await applyBatch(directRunner(db), take)).toMatchObject({ status: "committed", withdrawn: 1 });

  const mistake = csv(manyEvents(2, {}, "mistake"));
  const tried = {
    source: await requireSource(db, source),
    actor: TESTER,
    fileName: "a.csv",
    bytes: Readable.from([Buffer.from(mistake)]),
  };
  expect(await dryRun(db, [tried])).toMatchObject([{ summary: { new: 2 } }]);
  const { batch_id } = await load(db, mistake, { source });
  await revert(db, await requireBatch(db, batch_id ?? ""), real);

  const yaml = `name: ${source}\ntime_zone: Pacific/Honolulu`;
  await reload(db, parseSourceFile(yaml, "source.yaml"), yaml, real);
  await closePeriod(db, "2026-03", { ...real, accept: true, note: "why" });
  await reopenPeriod(db, "2026-03", { ...real, note: "why" });
  await rebuild(db, TESTER);
  await expect.poll(async () => (await prune(db, "1s", real)).files).toBeGreaterThan(0);

  const exported = await Readable.from(await readAll(db, LISTS.orders, { source })).toArray();
  expect(exported.flat()).toHaveLength(1);
  expect(await totalsOf(db, source)).toEqual(["2026-03-01 web AUD 1 2000"]);
  expect(await differencesIn(db)).toEqual([]);
}
