import { LISTS, listNamed } from "@countonce/pipeline/lists";
import { submitJob } from "@countonce/pipeline/operations";
import { addPerson, createKey } from "@countonce/pipeline/people";
import { notePresence } from "@countonce/pipeline/runs";
import { ACCESS_ROLES } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { BOOKS, exportMarch } from "./books-files.ts";
import { openConsole } from "./harness.ts";
import { ROUTES } from "./routes.ts";

/** It stands only in a column that the source keeps and does not map. */
const UNMAPPED = "only-for-operators";
const file = (...rows: string[]) =>
  `Receipt,When,Total,Note\n${rows.map((row) => `${row},${UNMAPPED}\n`).join("")}`;
const NOTE = JSON.stringify({ note: "why" });
const FIX = JSON.stringify({ columns: ["Receipt", "When", "Total"], rows: [["B", "2026-03-02", "1"]] });
const EDIT = JSON.stringify({ yaml: shopYaml() });

type Least = "nobody" | (typeof ACCESS_ROLES)[number];
type Row = [least: Least, request: string, body?: string];

/** The least role that each request needs. Each is sound, so that only the role can refuse it. */
const TABLE: Row[] = [
  ["nobody", "GET /readyz"],
  ...[
    "/",
    "/account",
    "/month-end",
    "/books",
    "/books/map",
    "/books/export?number=1",
    "/groups",
    "/groups/2026-03-02",
    "/groups/restatement?since=1",
    "/health",
    "/how-it-works",
    "/ledger",
    "/ledger/event?source=shop&id={event}",
    "/ledger/withdrawn",
    "/orders",
    "/orders/order?source=shop&id=A",
    "/orders/order?source=shop&id=B",
    "/payouts",
    "/payouts/payout?payout=1",
    "/reconcile",
    "/reconcile/day?source=shop&day=2026-03-02",
    "/report",
    "/report/breakdown",
    "/report/entries",
    "/report/rates",
    "/report/rates/used?in=AUD",
    "/runs",
    "/runs/1",
    "/runs/2",
    "/runs/3",
    "/api/runs/3",
    "/runs/1/changes",
    "/runs/1/rows?outcome=ignored",
    "/runs/1/workflow",
    "/sources",
    "/live/health",
    "/live/hooks?source=shop",
    "/live/inbox?source=shop",
    "/live/runs/1",
    "/metrics",
    "/export/report",
    "/export/accounts",
    "/export/totals",
    "/export/entries",
    "/export/findings",
    "/export/payouts",
    "/export/payout_rows?source=shop",
    "/export/runs",
    "/export/ledger",
    "/export/orders",
    "/export/groups",
    "/export/changes?run=1",
    "/export/rows?run=1&outcome=ignored",
    "/export/restatement?since=1",
    "/export/withdrawn",
    "/api/runs",
    "/api/runs/2",
    "/api/totals",
    "/api/report",
    "/api/accounts",
    "/api/entries",
    "/api/periods",
    "/api/rates?in=AUD",
    "/api/rates/stored",
    "/api/exports",
    "/api/exports/1",
    "/api/findings",
    "/api/payouts",
    "/api/payout_rows?source=shop",
    "/api/payouts/owed",
    "/api/payouts/show?payout=1",
    "/api/orders",
    "/books/line?export=1&day=2026-03-02&track=web&account=200",
    "/export/line?export=1&day=2026-03-02&track=web&account=200",
    "/api/journal/line?export=1&day=2026-03-02&track=web&account=200",
    "/api/journal/order?order=A",
    "/api/openapi.json",
  ].map((path): Row => ["viewer", `GET ${path}`]),
  ["viewer", "POST /actions/password", JSON.stringify({ present: "wrong", wanted: "long enough, and new" })],

  ...[
    "/audit",
    "/upload",
    "/quarantine",
    "/quarantine/fix?problem=1",
    "/runs/2/conflicts",
    "/runs/1/file",
    "/runs/1/lines/2",
    "/export/quarantine",
    "/export/conflicts",
    "/export/audit",
    "/month-end/workbook?month=2026-03",
    "/api/quarantine",
    "/api/conflicts",
  ].map((path): Row => ["operator", `GET ${path}`]),
  ["operator", "POST /api/sources/shop/batches?name=a.csv", file("C,2026-03-02,1")],
  ["operator", "POST /actions/upload?source=shop&name=a.csv", file("D,2026-03-02,1")],
  ["operator", "POST /actions/dry-run?source=shop&name=a.csv", file("E,2026-03-02,1")],
  ["operator", "POST /actions/source/fitting", file("F,2026-03-02,1")],
  ["operator", "POST /actions/replay?run=1"],
  ["operator", "POST /actions/demo-step?round=1&step=load"],
  ["operator", "POST /actions/fix/draft?source=shop"],
  ["operator", "POST /actions/fix/file?source=shop"],
  ["operator", "POST /actions/fix/check?source=shop", FIX],
  ["operator", "POST /actions/dismiss?problem=1", NOTE],
  ["operator", "POST /actions/reopen?problem=1"],
  ["operator", "POST /actions/fix?source=shop&problem=1", FIX],
  ["operator", "POST /actions/runs/dismiss?run=2", NOTE],
  ["operator", "POST /actions/runs/reopen?run=2"],
  ["operator", "POST /actions/settle?run=2&choice=keep", NOTE],
  ["operator", "POST /actions/findings/accept?id=1", NOTE],
  ["operator", "POST /actions/findings/accept-kind?period=2026-03&kind=differs", NOTE],
  ["operator", "POST /actions/findings/reopen?id=1"],
  ["operator", "POST /actions/payouts/tie?source=shop&payout=1&line=1", NOTE],
  ["operator", "POST /actions/payouts/untie?source=shop&payout=1", NOTE],
  ["operator", "POST /api/payouts/tie?payout=1&line=1&note=why"],
  ["operator", "POST /api/payouts/untie?payout=1"],
  ["operator", "POST /actions/revert?run=1", NOTE],
  ["operator", "POST /actions/webhooks/dismiss?source=shop"],
  ["operator", "POST /actions/webhooks/decide?source=shop&order=1&as=deleted", NOTE],
  ["operator", "POST /actions/inbox?source=shop&command=pause"],
  ["operator", "POST /actions/verify"],

  ...["/erase", "/people", "/sources/new", "/sources/reload?source=shop"].map(
    (path): Row => ["admin", `GET ${path}`],
  ),
  ["admin", "POST /actions/job?id={job}"],
  ["admin", "POST /actions/source/set-up", JSON.stringify({ source: "shop", options: {} })],
  ["admin", "POST /actions/source/save?source=shop&version=1", EDIT],
  ["admin", "POST /actions/reload?source=shop&version=1", EDIT],
  [
    "admin",
    "POST /actions/source/secret?source=shop",
    JSON.stringify({ secret: "long enough to be a secret" }),
  ],
  ["admin", "POST /actions/source/remove?source=shop"],
  ["admin", "POST /api/rates/load", "Date,USD\n2026-03-02,1.2\n"],
  ["admin", "POST /actions/rates/load?name=a.csv", "date,from,to,rate\n2026-03-02,USD,AUD,1.5\n"],
  ["admin", "POST /actions/rebuild"],
  ["admin", "POST /actions/prune?older_than=90d"],
  ["admin", "POST /actions/erase", JSON.stringify({ values: ["ann@example.com"] })],
  ["admin", "POST /actions/period/close?period=2026-01", NOTE],
  ["admin", "POST /actions/period/reopen?period=2026-01", NOTE],
  ["admin", "GET /books/export/file?number=1&format=xero&file=1"],
  ["admin", "POST /actions/books/map?version=1", JSON.stringify(BOOKS)],
  ["admin", "POST /actions/books/export?to=2026-03&format=xero"],
  ["admin", "POST /actions/books/void?number=1", NOTE],
  ["admin", "POST /actions/people/add?email=new@shop.example&role=viewer"],
  ["admin", "POST /actions/people/role?email=new@shop.example&role=admin"],
  ["admin", "POST /actions/people/openid?email=new@shop.example"],
  ["admin", "POST /actions/people/reset?email=new@shop.example"],
  ["admin", "POST /actions/people/remove?email=new@shop.example"],
  ["admin", "POST /actions/keys/create?name=new&role=admin"],
  ["admin", "POST /actions/keys/revoke?name=new"],
];

const patternOf = (route: string) =>
  new RegExp(`^${route.replace(/\[\[.*/, ".+").replace(/\[\w+\]|\{\w+\}/g, "[^/]+")}$`);

/**
 * Serving a page costs far more than refusing it. A key gives the same actor as a session, so it is served only the API
 * and files. An admin is served only those, and what no other role may have.
 */
function isRepeat(role: Least, headers: Record<string, string>, least: Least, path: string) {
  if (/^\/api\/|\/file\b/.test(path)) return role === "admin" && least === "viewer";
  return "authorization" in headers || (role === "admin" && least !== "admin");
}

test("every route is served to its least role, and refused to all below, with a key and with a session", async () => {
  const { db, sql, url } = await openConsole();
  // While no worker is present, the console does its jobs itself. That spares a workflow for each.
  await notePresence(db, false);
  await apply(db, shopYaml("keep: [Note]"));
  await load(db, file("A,2026-03-02,5", "B,2026-03-02,x"), { source: "shop" });
  await load(db, file("A,2026-03-02,6").replace(UNMAPPED, `${UNMAPPED} too`), {
    source: "shop",
  });
  // With no header, a refusal takes the first row for the columns, and names them.
  await load(db, file("G,2026-03-02,7").split("\n")[1], { source: "shop" });
  await exportMarch(db);
  const [{ event_id }] = await sql`select event_id from countonce.ledger`;
  const filled = {
    event: encodeURIComponent(event_id),
    job: await submitJob(db, { operation: "rebuild", actor: TESTER }),
  };

  const callers: [Least, Record<string, string>][] = [["nobody", {}]];
  for (const role of ACCESS_ROLES) {
    const { email, password } = await addPerson(db, { email: `${role}@shop.example`, role }, TESTER);
    const signedIn = await fetch(`${url}/sign-in`, {
      method: "POST",
      body: new URLSearchParams({ email, password }),
      redirect: "manual",
    });
    callers.push(
      [role, { cookie: signedIn.headers.getSetCookie()[0].split(";")[0] }],
      [role, { authorization: `Bearer ${await createKey(db, role, role, TESTER)}` }],
    );
  }

  const api = await (await fetch(`${url}/api/openapi.json`, { headers: callers[1][1] })).json();
  const known = [
    ...ROUTES,
    ...Object.keys(api.paths),
    ...Object.keys(LISTS).map((name) => `/export/${listNamed(name).name}`),
  ];
  const tried = TABLE.map(([, request]) => request.split(/[ ?]/)[1]);
  // A path counts for the route that Next would give it, so a fixed one never stands in for one with a placeholder.
  const isTried = (route: string) =>
    tried.some((path) => path === route || (!ROUTES.includes(path) && patternOf(route).test(path)));
  expect(
    known.filter((route) => !isTried(route)),
    "routes that the table lacks",
  ).toEqual([]);

  const rank = (role: Least) => ["nobody", ...ACCESS_ROLES].indexOf(role);
  const stored = () =>
    sql`select ${sql.unsafe(["runs", "files", "batches", "jobs", "actions", "decisions", "people", "keys", "books", "exports"].map((table) => `(select count(*) from countonce.${table}) as ${table}`).join())}`;
  const sawUnmapped = new Set<string>();
  // The lowest role goes first, so that whatever has changed before an operator's turn is a fault.
  for (const [role, headers] of callers) {
    const before = await stored();
    for (const [least, request, body] of TABLE) {
      const [method, path] = request.replace(/\{(\w+)\}/, (_, name) => filled[name]).split(" ");
      if (rank(role) >= rank(least) && isRepeat(role, headers, least, path)) continue;
      const answer = await fetch(url + path, {
        method,
        headers: { "content-type": "text/csv", ...headers },
        body,
        redirect: "manual",
      });
      const text = await answer.text();
      const about = `${request} as ${role}: ${answer.status} ${text.slice(0, 200)}`;
      if (rank(role) < rank(least)) expect.soft(answer.status, about).toBe(role === "nobody" ? 401 : 403);
      else
        expect
          .soft(answer.status, about)
          .toBeOneOf(
            method === "GET" && !/workflow|fix|exports\/1|payouts\/(?:show|payout)/.test(path)
              ? [200]
              : [200, 202, 204, 400, 404, 422],
          );
      if (text.includes(UNMAPPED)) sawUnmapped.add(`${role} ${path.split("?")[0]}`);
    }
    if (rank(role) < rank("operator")) expect(await stored(), role).toEqual(before);
  }
  expect([...sawUnmapped].filter((seen) => /^(nobody|viewer)/.test(seen))).toEqual([]);
  expect([...sawUnmapped]).toEqual(
    expect.arrayContaining([
      "operator /ledger/event",
      "operator /runs/2",
      "operator /runs/3",
      "operator /api/runs",
      "operator /",
      "operator /quarantine",
      "operator /orders/order",
    ]),
  );
  expect(
    await sql`select distinct actor, asked_from from countonce.actions where description like 'downloaded%' order by 1`,
  ).toEqual(
    ["admin@shop.example", "key admin", "key operator", "operator@shop.example"].map((actor) => ({
      actor,
      asked_from: "console 127.0.0.1",
    })),
  );
});
