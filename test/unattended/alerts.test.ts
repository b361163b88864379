import { json } from "node:stream/consumers";
import { readAlertTrouble } from "@countonce/db/reads";
import { claimAlerts } from "@countonce/db/writes";
import { freePort } from "@countonce/local-stack";
import {
  postAlert,
  readSummaryTime,
  readWebhook,
  recordAlerts,
  recordSummary,
} from "@countonce/pipeline/alerts";
import { expect, onTestFinished, test, vi } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, directRunner, load } from "../support/pipeline.ts";
import { TILLS, tillFile, trade, zFile, zReports } from "../support/tills.ts";
import { startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { serve } from "./support.ts";

const kindsOf = async (sql) =>
  (await sql`select kind from countonce.alerts order by created_at`).map((alert) => alert.kind);
const withBadRows = (bad: number, prefix: string) =>
  csv([...manyEvents(100 - bad, {}, prefix), ...manyEvents(bad, { status: "private" }, `bad${prefix}`)]);

test("an alert reaches a receiver that was down at first, and holds up no load", async () => {
  const [{ db, url }, port] = await Promise.all([migratedDatabase(), freePort()]);
  const worker = startBuiltWorker(url, {
    COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}/hook/secret`,
    COUNTONCE_CONSOLE_URL: "https://orders.example/",
  });
  const runner = await temporalRunner(db);
  await load(db, csv([{}]));
  const rejected = await load(runner, csv([{ channel: "private" }]), { fileName: "night.csv" });
  await expect
    .poll(() => readAlertTrouble(db))
    .toMatchObject({ unsent: 1, failure: expect.stringContaining("ECONNREFUSED") });
  expect(await load(runner, csv(manyEvents(1, {}, "later")))).toMatchObject({ status: "committed" });

  const received = [];
  await serve(port, async (request, response) => {
    received.push({ key: request.headers["idempotency-key"], body: await json(request) });
    response.writeHead(received.length === 1 ? 503 : 200).end();
  });
  await expect.poll(() => readAlertTrouble(db)).toBeUndefined();
  expect(received).toEqual([received[0], received[0]]);
  expect(received[0].body).toEqual({
    id: received[0].key,
    kind: "rejected",
    source: "default",
    created_at: expect.any(String),
    run_id: 2,
    batch_id: rejected.batch_id,
    file_name: "night.csv",
    input_rows: 1,
    quarantined: 0,
    conflicts: 1,
    text: "night.csv from default (run 2) was rejected: 1 event id has more than one payload. Nothing was loaded.",
    url: "https://orders.example/runs/2",
  });
  worker.kill("SIGTERM");
  expect((await worker).all).not.toMatch(/secret|private/);
});

test("refusals, failures and high quarantine rates raise one alert each, with no row's contents", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: strict\nmax_quarantine_rate: 0.5%");
  await load(db, withBadRows(5, "a"));
  await load(db, withBadRows(50, "b"), { source: "sample" });
  expect(await kindsOf(sql)).toEqual([]);

  for (const _ of ["first", "replay"]) await load(db, withBadRows(6, "c"));
  await load(db, withBadRows(1, "d"), { source: "strict" });
  await load(db, "private,columns\n1,2\n");
  await load(
    { db, steps: { ...directRunner(db).steps, gate: () => Promise.reject(new Error("private")) } },
    csv([{}]),
  );
  expect(await kindsOf(sql)).toEqual(["quarantine", "quarantine", "refused", "failed"]);
  expect(JSON.stringify(await sql`select * from countonce.alerts`)).not.toContain("private");
});

test("the morning summary goes out once a day from its time on, and never for the sample", async () => {
  const [{ db, sql }, port] = await Promise.all([migratedDatabase(), freePort()]);
  const env = {
    COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}`,
    COUNTONCE_MORNING_SUMMARY: "7:30 Australia/Sydney",
  };
  expect(readSummaryTime({})).toBeNull();
  for (const wrong of ["07:30", "25:00 UTC", "07:30 Sydney"])
    expect(() => readSummaryTime({ ...env, COUNTONCE_MORNING_SUMMARY: wrong })).toThrow(
      "a time and its zone",
    );
  expect(() => readSummaryTime({ ...env, COUNTONCE_ALERT_WEBHOOK: "" })).toThrow(
    "needs COUNTONCE_ALERT_WEBHOOK",
  );

  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  async function countAt(time: string) {
    vi.setSystemTime(time);
    await Promise.all([1, 2, 3].map(() => recordSummary(db, readSummaryTime(env))));
    return (await kindsOf(sql)).length;
  }
  await load(db, csv([{}]), { source: "sample" });
  expect(await countAt("2026-03-10T08:00+11:00")).toBe(0);
  await apply(db, TILLS.replace("UTC", "Australia/Sydney"));
  const receipts = trade(["bondi"], ["2026-03-03", "2026-03-10"], (_store, day) =>
    day.endsWith("10") ? 5 : 4,
  );
  await load(db, tillFile(receipts), { source: "shop" });
  expect(await countAt("2026-03-11T07:29+11:00")).toBe(0);
  expect(await countAt("2026-03-11T07:30+11:00")).toBe(1);
  expect(await countAt("2026-03-11T23:59+11:00")).toBe(1);

  const received = [];
  await serve(port, async (request, response) => {
    received.push(await json(request));
    response.end();
  });
  for (const id of await claimAlerts(db)) await postAlert(db, readWebhook(env), id);
  expect(received).toMatchObject([
    {
      kind: "summary",
      complete: true,
      sales: [{ net_cents: "5000" }, { from: "2026-03-01", net_cents: "9000" }],
    },
  ]);
  expect(received[0].text.split("\n")).toEqual([
    "Yesterday, Tue 2026-03-10, looks complete: 1 channel has sales as usual, and a check confirms none.",
    "Net sales in AUD, Tue 2026-03-10: A$50.00. +25.0% against Tue 2026-03-03 (A$40.00).",
    "Net sales in AUD, 1 to 10 March 2026: A$90.00. Not compared with 1 to 10 February 2026.",
  ]);

  await load(db, `${tillFile([])}bad,2026-03-05,bondi,lots`, { source: "shop" });
  await countAt("2026-03-12T15:00+11:00");
  const [, next] = await sql`select * from countonce.alerts where kind = 'summary' order by created_at`;
  expect(JSON.stringify(next)).toMatch(
    /These figures may be incomplete: .*1 open quarantine problem \(source shop\)/,
  );
});

test("a run cannot end without its alert", async () => {
  const { db, sql } = await migratedDatabase();
  await sql`alter table countonce.alerts add constraint breaks check (kind <> 'quarantine')`;

  expect(await load(db, withBadRows(50, "a"))).toMatchObject({ status: "failed" });
  expect(await sql`select from countonce.ledger`).toHaveLength(0);
});

test("each silence that outlasts expect_every raises one alert, and a replay does not end it", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: shop\nexpect_every: 26h");
  const afterHours = async (hours: number) => {
    await sql`update countonce.runs set started_at = started_at - ${hours} * interval '1 h'`;
    await recordAlerts(db);
    return (await kindsOf(sql)).length;
  };
  await load(db, csv([{}]), { source: "shop" });
  expect(await afterHours(25)).toBe(0);
  await load(db, csv([{}]), { source: "shop" });
  expect([await afterHours(2), await afterHours(50)]).toEqual([1, 1]);
  await load(db, csv([{ event_id: "e2" }]), { source: "shop" });
  expect([await afterHours(1), await afterHours(26)]).toEqual([1, 2]);
});

test("in Slack's form a file's name stays text, and a redirect is no delivery", async () => {
  const [{ db, sql }, port] = await Promise.all([migratedDatabase(), freePort()]);
  await load(db, "a,b\n1,2\n", { fileName: "<!channel>.csv" });
  const [{ id }] = await sql`select id from countonce.alerts`;
  const bodies = [];
  await serve(port, async (request, response) => {
    bodies.push(await json(request));
    response.writeHead(bodies.length === 1 ? 302 : 200, { location: "/" }).end();
  });
  const webhook = readWebhook({
    COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}`,
    COUNTONCE_ALERT_FORMAT: "slack",
  });
  await expect(postAlert(db, webhook, id)).rejects.toThrow("answered 302");
  for (const _ of ["sent", "already sent"]) await postAlert(db, webhook, id);

  expect(bodies).toHaveLength(2);
  expect(bodies[1].text).toMatch(/^&lt;!channel&gt;\.csv from default/);
  expect(bodies[1].blocks[0].text.type).toBe("plain_text");
});

async function raiseAlerts(db, count: number) {
  await db.$client`
    insert into countonce.alerts (subject, kind, details, created_at)
    select n, 'verify', '{}', now() - n * interval '1 s' from generate_series(1, ${count}::int) n`;
}

test("Slack gets one alert a second, and none during the pause that it asks for", async () => {
  const [{ db, sql, url }, port] = await Promise.all([migratedDatabase(), freePort()]);
  await raiseAlerts(db, 4);
  const arrivals: number[] = [];
  await serve(port, (_, response) => {
    if (arrivals.push(performance.now()) === 1) response.writeHead(429, { "retry-after": "4" });
    response.end();
  });
  const settings = { COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}`, COUNTONCE_ALERT_FORMAT: "slack" };
  startBuiltWorker(url, settings);

  await expect.poll(() => sql`select from countonce.alerts where sent_at is null`).toHaveLength(0);
  // A slow machine can have posted a second alert before the first was answered.
  expect(arrivals.filter((at) => at - arrivals[0] < 4000).length).toBeLessThanOrEqual(2);
  expect(arrivals).toHaveLength(5);
  const [{ least }] = await sql`
    select extract(epoch from min(b.dispatched_at - a.dispatched_at))::float8 as least
    from countonce.alerts a join countonce.alerts b on a.created_at < b.created_at`;
  expect(least).toBeGreaterThanOrEqual(1);
});

test.each([
  ["seconds", () => "600"],
  ["a date", () => new Date(Date.now() + 600_000).toUTCString()],
])("a Retry-After in %s holds back every alert, and they return one by one", async (_, retryAfter) => {
  const [{ db }, port] = await Promise.all([migratedDatabase(), freePort()]);
  await raiseAlerts(db, 50);
  let posts = 0;
  await serve(port, (_, response) => {
    posts++;
    response.writeHead(429, { "retry-after": retryAfter() }).end();
  });
  const webhook = readWebhook({ COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}` });
  const waits: number[] = [];
  for (const id of await claimAlerts(db))
    await postAlert(db, webhook, id).catch(({ waitMs }) => waits.push(waitMs));

  expect([posts, waits.length]).toEqual([1, 50]);
  expect(Math.min(...waits)).toBeGreaterThan(570_000);
  expect(Math.max(...waits) - Math.min(...waits)).toBeGreaterThan(30_000);
});

test("a day's findings reach a receiver as one alert, after the grace time, and none that clears within it", async () => {
  const [{ db, url, sql }, port] = await Promise.all([migratedDatabase(), freePort()]);
  const received = [];
  await serve(port, async (request, response) => {
    received.push(await json(request));
    response.end();
  });
  await apply(db, TILLS);
  await apply(db, zReports());
  const receipts = trade(["bondi", "manly"], ["2026-03-02", "2026-03-03"], () => 1);
  await load(db, zFile(receipts), { source: "z" });
  await recordAlerts(db);
  expect(await kindsOf(sql)).toEqual([]);

  await load(db, tillFile(receipts.filter(({ day }) => day === "2026-03-02")), { source: "shop" });
  await apply(db, `${TILLS}\nalert_grace: 1s`);
  startBuiltWorker(url, {
    COUNTONCE_ALERT_WEBHOOK: `http://127.0.0.1:${port}/`,
    COUNTONCE_CONSOLE_URL: "https://orders.example",
  });
  await expect
    .poll(() => received)
    .toMatchObject([
      {
        kind: "findings",
        source: "shop",
        day: "2026-03-03",
        findings: { missing: 2 },
        text: "2026-03-03 may be incomplete for shop: 2 missing.",
        url: "https://orders.example/reconcile/day?source=shop&day=2026-03-03",
      },
    ]);
  await recordAlerts(db);
  expect(await kindsOf(sql)).toEqual(["findings"]);
});
