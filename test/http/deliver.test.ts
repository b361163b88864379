import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LIMITS } from "@countonce/pipeline-core";
import { execa } from "execa";
import { expect, test } from "vitest";
import { consoleWithoutWorker, ownConsole } from "../console/harness.ts";
import { folderWith } from "../support/cli.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, holdCommits, totalsOf } from "../support/pipeline.ts";
import { runnerWithWorker } from "../support/worker.ts";
import { beginUpload, clientOf, requestsIn } from "./client.ts";

const BATCHES = "/api/sources/default/batches";

async function curl(...args: string[]) {
  const flags = ["--disable", "--silent", "--noproxy", "*", "--write-out", "%{http_code} %{size_upload}"];
  const { stdout } = await execa("curl", [...flags, ...args]);
  const [body = "", outcome = ""] = stdout.split("\n");
  const [status, sent] = outcome.split(" ").map(Number);
  return { status, sent, body: JSON.parse(body) };
}

test("each outcome has its status, and a file sent again has one effect", async () => {
  const { db, url } = await consoleWithoutWorker();
  await runnerWithWorker(db);
  const api = await clientOf(url);
  const send = (body: string | Buffer, query = "", path = BATCHES) =>
    api(`${path}?${query}`, { method: "POST", body: new Uint8Array(Buffer.from(body)) });

  const file = `@${join(folderWith({ "a.csv": csv(manyEvents(2)) }), "a.csv")}`;
  expect(await curl("--data-binary", file, `${url}${BATCHES}?name=a.csv`)).toMatchObject({
    status: 200,
    body: { status: "committed", new: 2, file_name: "a.csv" },
  });
  // If the console never asked for the body, curl would wait for longer than it may take.
  const expecting = ["-H", "Expect: 100-continue", "--expect100-timeout", "60", "--max-time", "50"];
  expect(await curl(...expecting, "--data-binary", file, url + BATCHES)).toMatchObject({
    status: 200,
    body: { new: 0, ignored: 2, replay: true },
  });
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 2 2000"]);

  const changed = csv([{ amount_cents: 5 }]);
  expect(await send(changed)).toMatchObject({
    status: 409,
    body: { code: "conflict", run_status: "rejected", conflicts: 1, new: 0 },
  });
  expect(await send(changed, "on_conflict=quarantine-row")).toMatchObject({
    status: 200,
    body: { quarantined: 1 },
  });
  expect(await send("a,b\n1,2\n")).toMatchObject({
    status: 422,
    body: { code: "missing_column", run_status: "refused" },
  });
  expect(await send(gzipSync(csv([{ channel: "x".repeat(2 * LIMITS.rowBytes) }])))).toMatchObject({
    status: 413,
    body: { code: "past_limit", run_status: "refused" },
  });
  expect((await send("")).status).toBe(422);

  const release = await holdCommits(db);
  const late = csv(manyEvents(1, {}, "late"));
  const [first, again] = [await send(late, "wait=0"), await send(late, "wait=0")];
  await release();
  expect([first.status, again.status, again.body.run_id]).toEqual([202, 202, first.body.run_id]);
  await expect
    .poll(async () => (await api(first.headers.get("location") ?? "")).body)
    .toMatchObject({ status: "committed", new: 1, origin: "http 127.0.0.1" });
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3 3000"]);

  await apply(
    db,
    `name: shop
role: check
snapshot: true
fields: { order_id: order_id, ordered_at: ordered_at, channel: channel, status: status, currency: currency, amount_cents: amount_cents }`,
  );
  const shop = "/api/sources/shop/batches";
  expect(await send(late, "", shop)).toMatchObject({ status: 422, body: { code: "missing_setting" } });
  expect(await send(late, "snapshot_at=2026-03-02T00:00:00Z", shop)).toMatchObject({
    status: 200,
    body: { new: 1 },
  });
});

test("a body that is not a whole file stores nothing", async () => {
  const { sql, url, log } = await ownConsole();
  const file = `@${join(folderWith({ "a.csv": csv(manyEvents(2)) }), "a.csv")}`;
  const advice = { detail: expect.stringContaining("--data-binary @FILE") };
  expect(await curl("-F", `file=${file}`, url + BATCHES)).toMatchObject({ status: 415, body: advice });
  expect(await curl("--data", file, url + BATCHES)).toMatchObject({ status: 400, body: advice });
  const tooLong = [
    "-H",
    `Content-Length: ${LIMITS.fileBytes + 1}`,
    "-H",
    "Expect: 100-continue",
    "--expect100-timeout",
    "60",
  ];
  expect(await curl(...tooLong, "--data-binary", file, url + BATCHES)).toMatchObject({
    status: 413,
    sent: 0,
  });

  for (const headers of [{ "content-length": "99999" }, { "transfer-encoding": "chunked" }]) {
    const { upload } = await beginUpload(url + BATCHES, headers);
    upload.write(csv(manyEvents(2)), () => upload.destroy());
  }
  await expect
    .poll(() => requestsIn(log()).slice(3))
    .toEqual(Array(2).fill(`Request not answered: POST ${BATCHES} null`));
  expect(await sql`select from countonce.files union all select from countonce.runs`).toHaveLength(0);
  expect(log()).not.toContain("Run requested");
});
