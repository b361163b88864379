import { applyBooks, exportJournal } from "@countonce/pipeline/books";
import { expect, test } from "vitest";
import { consoleWithoutWorker, startConsole } from "../console/harness.ts";
import { TESTER } from "../support/actors.ts";
import { emptyDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { bank, provider } from "../support/payouts.ts";
import { apply, load } from "../support/pipeline.ts";
import { clientOf } from "./client.ts";

const TOKEN = "the-token-of-this-console";
const headers = { authorization: `Bearer ${TOKEN}` };

test("lists, errors and metrics, behind the token", async () => {
  const { db, url } = await consoleWithoutWorker({ COUNTONCE_TOKEN: TOKEN });
  const api = await clientOf(url, headers);
  await load(
    db,
    csv([...manyEvents(1001, { amount_cents: 9_999_999_999_999 }), { event_id: "bad", amount_cents: "x" }]),
  );
  await load(db, csv([{ amount_cents: 5 }]));

  expect((await api("/api/totals?from=2026-03-01&to=9999-12-31&currency=aud")).text).toContain(
    '"amount_cents":10009999999998999}',
  );
  const first = (await api("/api/orders?counted=true")).body;
  const second = (await api(`/api/orders?counted=true&after=${first.next}`)).body;
  expect([first.rows.length, second.rows.length, second.next]).toEqual([1000, 1, null]);
  expect(new Set([...first.rows, ...second.rows].map((row) => row.order_id)).size).toBe(1001);
  expect((await api("/api/runs?status=rejected")).body.rows).toMatchObject([{ run_id: 2 }]);
  expect((await api("/api/runs/1")).body).toMatchObject({ new: 1001, reasons: { invalid_amount: 1 } });
  expect((await api("/api/quarantine")).body.rows).toMatchObject([{ event_id: "bad", line: 1003 }]);
  expect((await api("/api/conflicts?run=2")).body.rows).toMatchObject([{ fields: "amount_cents" }]);

  const errors: [string, RequestInit, number, string][] = [
    ["/api/totals?form=2026-03-01", {}, 400, "This route takes: source, from"],
    ["/api/totals?source=", {}, 400, "is empty"],
    ["/api/totals?channel=a&channel=b", {}, 400, "more than once"],
    ["/api/totals?from=March", {}, 400, "must be a date"],
    ["/api/totals?limit=0", {}, 400, "from 1 to 10000"],
    ["/api/totals?after=x", {}, 400, "first page"],
    ["/api/totals?source=shop", {}, 404, "There is no source"],
    ["/api/sources/shop/batches", { method: "POST", body: "x" }, 404, "There is no source"],
    ["/api/sources/default/batches?policy=x", { method: "POST", body: "x" }, 400, "on_conflict"],
    ["/api/runs/9", {}, 404, "There is no run 9"],
    ["/api/runs/%zz", {}, 400, "%25"],
    ["/api", {}, 404, "GET /api/totals"],
    ["/api/total", {}, 404, "GET /api/totals"],
    ["/api/totals", { method: "DELETE" }, 405, "Use GET"],
    ["/api/totals", { method: "PROPFIND" }, 501, "Use GET"],
    ["/api/sources/default/batches", {}, 405, "Use POST"],
    ["/api/totals", { headers: { accept: "text/html" } }, 401, "Bearer"],
    ["/api/totals", { headers: { ...headers, origin: "https://shop.example" } }, 403, "another site"],
  ];
  for (const [path, init, status, detail] of errors) {
    expect((await api(path, init)).body, path).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
    });
  }

  await apply(db, "name: drop\ninbox: { path: /inbox, every: 15m }");
  const statuses = ["/healthz", "/readyz", "/metrics"].map(async (path) => (await fetch(url + path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 401]);
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      'countonce_runs_total{source="default",status="rejected"} 1',
      'countonce_runs_total{source="default",status="failed"} 0',
      'countonce_rows_total{source="default",outcome="new"} 1001',
      'countonce_open_quarantine{source="default"} 1',
      'countonce_running_runs{source="default"} 0',
      expect.stringMatching(/^countonce_last_commit_timestamp_seconds\{source="default"\} \d{10}/),
      'countonce_unsent_alerts{source="default"} 1',
      'countonce_inbox_backlog{source="drop"} 0',
      "countonce_workers 0",
    ]),
  );

  for (const yaml of [provider("card"), bank("bank")]) await apply(db, yaml);
  await load(db, "Id,Day,Type,Amount,Fee,Payout,Paid\n1,2026-03-01,sale,103,3,p1,2026-03-02", {
    source: "card",
  });
  await load(db, "Id,Day,Amount\na,2026-03-02,99\nb,2026-03-31,-5", { source: "bank" });
  expect((await api("/api/payouts?from=2026-03")).body.rows).toMatchObject([
    { amount_cents: 10000, state: "unbanked" },
  ]);
  expect((await api("/api/payouts/show?payout=p1")).body.near_lines).toMatchObject([{ line: "a" }]);
  expect((await api("/api/payout_rows?source=card&payout=p1")).body.rows).toMatchObject([{ fee_cents: 300 }]);
  expect((await api("/api/payouts/owed?to=2026-03-01")).body.rows).toMatchObject([{ stated_cents: 10000 }]);
  const post = async (path: string) => (await api(`/api/payouts/${path}`, { method: "POST" })).body.payouts;
  expect(await post("tie?payout=p1&line=a&note=A+fee")).toMatchObject([
    { state: "tied", difference_cents: -100 },
  ]);
  expect(await post("untie?payout=p1")).toMatchObject([{ state: "unbanked" }]);

  const loadRates = (body: string) => api("/api/rates/load?name=a.csv", { method: "POST", body });
  expect((await api("/api/report?in=EUR")).body).toMatchObject({ status: 400, code: "missing_rate" });
  expect((await loadRates("Date,AUD\n2026-03-01,0\n")).body).toMatchObject({
    status: 422,
    code: "invalid_rates",
  });
  expect((await loadRates("Date,AUD\n2026-03-01,2\n")).body).toMatchObject({ new: 1, file_name: "a.csv" });
  expect((await api("/api/rates/stored")).body).toMatchObject({
    pairs: [{ to: "AUD" }],
    loads: [{ rates: 1 }],
  });
  for (const name of ["report", "accounts"]) {
    const { rows, notices } = (await api(`/api/${name}?in=eur`)).body;
    expect(rows[0].currency).toBe("EUR");
    expect((await api(notices[0].split("See ")[1])).body.rows[0]).toMatchObject({
      currency: "AUD",
      rate: "0.5",
    });
  }
  expect((await api("/api/rates")).body.detail).toContain("`in`");

  await applyBooks(db, { currency: "EUR", accounts: { "*": "200", fee: "400" } }, { actor: TESTER });
  await exportJournal(db, "2026-03", { actor: TESTER, preview: false });
  expect((await api("/api/journal/line?export=1&day=2026-03-01&account=400")).body).toMatchObject({
    entries: [{ order_id: "1", amount_cents: 300 }],
    steps: [{ rate: "0.5", amount_cents: 150 }],
  });
  expect((await api("/api/journal/order?order=1")).body.rows).toMatchObject([
    { export: 1, kind: "provider" },
  ]);
});

test("a console that cannot use its database is alive, and not ready", async () => {
  const { url } = await startConsole({ DATABASE_URL: (await emptyDatabase()).url });
  expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([200, 503]);
  const api = await clientOf(url);
  expect((await api("/api/totals")).body.detail).toContain("countonce migrate");
});

test("pages of totals add up, though an order moves between them", async () => {
  const { db, url } = await consoleWithoutWorker();
  const api = await clientOf(url);
  const onDay = (day: number) => ({ ordered_at: `2026-03-0${day}T10:00:00Z` });
  await load(db, csv([1, 2, 3].map((day) => ({ event_id: `e${day}`, order_id: `o${day}`, ...onDay(day) }))));
  const orders: number[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const { rows, next } = (await api(`/api/totals?limit=1${after && `&after=${after}`}`)).body;
    orders.push(rows[0].orders);
    after = next;
    await load(db, csv([{ event_id: "moved", order_id: "o1", version: 2, ...onDay(3) }]));
  }
  expect(orders).toEqual([1, 1, 1]);
  expect((await api("/api/totals")).body.rows).toMatchObject([{ orders: 1 }, { orders: 2 }]);
});
