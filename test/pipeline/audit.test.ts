import { hostname, userInfo } from "node:os";
import { requireBatch } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import { downloadFile, pruneByRetention, removeSource, revert } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import { apply, load } from "../support/pipeline.ts";
import { liveWholeLife } from "../support/whole-life.ts";

const trailOf = async (db) =>
  (await readPage(db, LISTS.audit, {})).rows
    .reverse()
    .map(({ description, note }) => (note ? `${description}: ${note}` : description));

test("the audit trail has every change that was made, no preview, and outlives a removed source", async () => {
  const { db, url } = await migratedDatabase();
  await liveWholeLife(db, "shop");
  expect((await trailOf(db)).join("\n")).toMatch(
    /^added the source\nsettled 1 conflict of .*, by take \(run 4\): why\nreverted .*\(run 6\)/,
  );
  for (const word of ["reloaded", "closed", "reopened", "rebuilt", "pruned"])
    expect((await trailOf(db)).join("\n")).toContain(word);

  const { batch_id } = await load(db, csv([{ event_id: "late", order_id: "late" }]), {
    source: "shop",
    fileName: "late.csv",
  });
  const batch = await requireBatch(db, batch_id);
  const before = await trailOf(db);
  await revert(db, batch, { actor: ANN, preview: true });
  await downloadFile(db, batch, ANN).next();
  const cli = cliInProcess(url);
  await cli(["revert", batch_id, "--yes", "--note", "Wrong shop"]);
  expect((await trailOf(db)).slice(before.length)).toEqual([
    "downloaded late.csv",
    expect.stringMatching(/^reverted late.csv \(run \d+\): Wrong shop$/),
  ]);
  expect(await jsonOf(cli, "audit", "--actor", userInfo().username)).toMatchObject([
    { source: "shop", note: "Wrong shop", from: `command line on ${hostname()}` },
  ]);

  const actorsLike = async (part: string) =>
    new Set((await jsonOf(cli, "audit", "--actor", part)).map(({ actor }) => actor));
  await downloadFile(db, batch, { ...ANN, name: `jo${ANN.name}` }).next();
  expect(await actorsLike(ANN.name)).toEqual(new Set([ANN.name]));
  expect(await actorsLike(ANN.name.toUpperCase())).toEqual(new Set([ANN.name, `jo${ANN.name}`]));

  await removeSource(db, "shop", { actor: ANN, preview: false });
  expect(await trailOf(db)).toHaveLength(before.length + 4);
});

test("a source's files go when they are older than it keeps them, unless another source has them too", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: brief\nkeep_files: 30d");
  for (const [id, sources] of Object.entries({
    old: ["brief"],
    shared: ["brief", "default"],
    other: ["default"],
    recent: ["brief"],
  })) {
    if (id === "recent") {
      await sql`update countonce.files set stored_at = now() - interval '31 days'`;
      await sql`update countonce.runs set started_at = now() - interval '31 days'`;
    }
    for (const source of sources)
      await load(db, csv([{ event_id: id, order_id: id }]), { source, fileName: id });
  }
  await pruneByRetention(db);
  expect(
    await sql`select file_name from countonce.batches join countonce.files on files.id = file_id where pruned_at is not null`,
  ).toEqual([{ file_name: "old" }]);
});
