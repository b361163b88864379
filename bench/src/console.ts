// Times every page of the console on a large ledger. Usage: npm run bench:console [-- EVENTS] [--keep FOLDER]
// With --keep, the database stays in that folder, and a later run times the pages without filling it again.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { freePort, waitUntil } from "@countonce/local-stack";
import { applySource, countonce, median, withBench } from "./bench.ts";
import { fillShops } from "./checks.ts";
import { timeCommand } from "./measure.ts";
import { fillPayouts } from "./payouts.ts";
import { splitSource, type WorkloadEvent, withSplits, workload, writeEvents } from "./workload.ts";

const { values: options, positionals } = parseArgs({
  options: { keep: { type: "string" } },
  allowPositionals: true,
});
const EVENTS = Number(positionals[0] ?? 5_000_000);
const FILES = 5;
const YEAR = "from=2025-01-01&to=2025-12-31";
const TARGET_MS = 300;
const REQUESTS = 3;
/** Links are followed this far from the overview, since filters combine without end. */
const CLICKS = 2;
/** Links of one shape are followed this many times, which reaches both small and large runs. */
const PAGES_PER_SHAPE = 2;
const NOT_A_PAGE = /^\/(?:_next|export|icon)|\/(?:file|download)$/;

/** The next export is December's: 200 shops, with their payouts. */
const BOOKS = `currency: AUD
track: channel
starts: 2025-12-01
accounts: { "goods*": "200", "returns*": "200", discount: "205", shipping: "210", fee: "404", payout: "090", tax: "820", tip: "825", gift_card: "830", "tender:*": "610" }`;

function* damaged(
  events: Iterable<WorkloadEvent>,
  changes: Partial<WorkloadEvent>,
  count: number,
): Generator<WorkloadEvent> {
  let left = count;
  for (const event of events) {
    if (left-- === 0) return;
    yield { ...event, ...changes };
  }
}

/** Large loads, a replay of one, many bad rows and many conflicts. */
async function fill(folder: string, env: Record<string, string>): Promise<void> {
  const perFile = Math.ceil(EVENTS / FILES);
  const files: [name: string, events: Iterable<WorkloadEvent>, exit: number][] = [
    ...Array.from({ length: FILES }, (_, i): [string, Iterable<WorkloadEvent>, number] => [
      `part-${i}.csv`,
      workload(perFile, `part ${i}`),
      0,
    ]),
    ["part-0-again.csv", workload(perFile, "part 0"), 0],
    ["invalid.csv", damaged(workload(perFile, "invalid"), { status: "lost" }, 50_000), 0],
    ["conflicting.csv", damaged(workload(perFile, "part 1"), { amount_cents: 1 }, 50_000), 3],
  ];
  await applySource(folder, splitSource("product"), env);
  for (const [name, events, exit] of files) {
    console.error(`Loading ${name}.`);
    const path = await writeEvents(join(folder, name), withSplits(events, "product"));
    const result = await countonce(["ingest", path], env);
    if (result.exitCode !== exit)
      throw new Error(`${name} did not load as it should: ${result.stdout}${result.stderr}`);
    rmSync(path);
  }
}

function shapeOf(path: string): string {
  const { pathname, searchParams } = new URL(path, "http://console");
  const kinds = ["outcome", "status", "state", "by", "per", "kind", "account"];
  const parameters = [...searchParams].map(([name, value]) =>
    kinds.includes(name) ? `${name}=${value}` : name,
  );
  return [pathname.replace(/\d[\d-]*/g, "N"), parameters.sort().join("&")].filter(Boolean).join("?");
}

async function timePage(url: string): Promise<{ first: number; usual: number; html: string }> {
  const times: number[] = [];
  let html = "";
  for (let i = 0; i < REQUESTS; i++) {
    const start = performance.now();
    const response = await fetch(url);
    html = await response.text();
    times.push(performance.now() - start);
    if (!response.ok || /This (?:page|link) cannot be|Postgres is unavailable/.test(html))
      throw new Error(`${url} shows an error.`);
  }
  return { first: times[0] as number, usual: median(times), html };
}

/** Follows the console's own links, so that a new page is timed without being listed here. */
async function crawl(base: string, starts: string[]): Promise<Map<string, { first: number; usual: number }>> {
  const slowest = new Map<string, { first: number; usual: number }>();
  const visits = new Map<string, number>();
  const queue = new Map(starts.map((path) => [path, path === "/" ? CLICKS : 0]));
  for (const [path, clicksLeft] of queue) {
    const shape = shapeOf(path);
    if (!starts.includes(path) && (visits.get(shape) ?? 0) >= PAGES_PER_SHAPE) continue;
    visits.set(shape, (visits.get(shape) ?? 0) + 1);
    const { first, usual, html } = await timePage(base + path);
    const before = slowest.get(shape) ?? { first: 0, usual: 0 };
    slowest.set(shape, { first: Math.max(before.first, first), usual: Math.max(before.usual, usual) });
    for (const [, href = ""] of html.matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
      const next = href.replaceAll("&amp;", "&");
      if (clicksLeft > 0 && !NOT_A_PAGE.test(next) && !queue.has(next)) queue.set(next, clicksLeft - 1);
    }
  }
  return slowest;
}

await withBench(async ({ folder, createDatabase, urlOf, machine }) => {
  const env = { DATABASE_URL: urlOf("console") };
  const filled = join(folder, `filled-${EVENTS}`);
  if (!existsSync(filled)) {
    await createDatabase("console");
    await fill(folder, env);
    await fillShops(folder, env);
    await fillPayouts(folder, 200, false, env);
    writeFileSync(filled, "");
  }
  writeFileSync(join(folder, "books.yaml"), BOOKS);
  await timeCommand(["books", "apply", join(folder, "books.yaml")], env);
  const [event] = JSON.parse(
    (await countonce(["ledger", "--run", "3", "--limit", "1", "--format", "json"], env)).stdout,
  );

  const port = await freePort([]);
  const base = `http://127.0.0.1:${port}`;
  const server = countonce(["console", "--port", String(port)], env);
  try {
    await waitUntil(
      () =>
        fetch(`${base}/how-it-works`).then(
          (response) => response.ok,
          () => false,
        ),
      60_000,
    );
    // What people type or choose in a filter is in no link. The filters that match nothing have the most to read.
    const typed = [
      ...[event.event_id, event.order_id, event.hash.slice(0, 12), "none"].map(
        (search) => `/ledger?search=${search}`,
      ),
      ...[
        "source=sample",
        "channel=none",
        "currency=USD",
        "status=refunded",
        "tied=true",
        `order=${event.order_id}`,
      ].map((filter) => `/orders?${filter}`),
      ...["by=year&per=product", "per=store", "by=week&per=channel"].map(
        (split) => `/api/report?${YEAR}&${split}`,
      ),
      ...["per=product", "by=month", "per=store&of_product=Product+7"].map(
        (split) => `/report?${YEAR}&${split}`,
      ),
      ...["source=shops", "source=shops&channel=shop+7", "of_product=Product+7"].map(
        (filter) => `/report/breakdown?${YEAR}&${filter}`,
      ),
      ...["by=month", "by=year", "by=year&per=channel"].map(
        (split) => `/api/accounts?${YEAR}&source=shops&${split}`,
      ),
      ...["tip", "gift_cards_spent", "tender:unknown", "net_before_tax"].map(
        (account) => `/report/entries?${YEAR}&source=shops&account=${account}`,
      ),
      `/api/findings?source=shops&${YEAR}`,
      "/reconcile?source=shops",
      "/month-end?month=2025-01",
      "/month-end/workbook?month=2025-12",
      "/books?to=2025-12-31",
      ...["to=2025-06-10", "state=unbanked", "state=accepted", "payout=none"].map(
        (filter) => `/payouts?${filter}`,
      ),
      ...["p2-0", "p200-7"].map((payout) => `/payouts/payout?source=pay&payout=${payout}`),
      "/orders/order?source=pay&id=s200-7",
      "/orders/order?source=bank&id=l200-7",
      ...["fee", "payout", "tender:card"].map((account) => `/report/entries?${YEAR}&account=${account}`),
      "/orders?order=none",
      "/groups/2025-06-10?run=1",
      "/ledger?source=sample",
      "/groups?from=2025-01-01&to=2025-12-31",
      "/groups?channel=web",
      "/quarantine?state=resolved",
      "/quarantine?source=sample",
      "/quarantine?reason=invalid_amount",
      ...[1, FILES + 1, FILES + 2, FILES + 3].map((run) => `/runs/${run}`),
    ];
    const pages = [...(await crawl(base, ["/", ...typed]))].sort(([, a], [, b]) => b.usual - a.usual);
    console.log(
      `${EVENTS.toLocaleString("en")} events; ${machine}. Milliseconds, for the slowest page of each kind.`,
    );
    console.table(
      Object.fromEntries(
        pages.map(([shape, { first, usual }]) => [
          shape,
          { median: Math.round(usual), first: Math.round(first) },
        ]),
      ),
    );
    console.log(
      `${pages.filter(([, { usual }]) => usual >= TARGET_MS).length} of ${pages.length} kinds of page take ${TARGET_MS} ms or more.`,
    );
  } finally {
    server.kill();
    await server;
  }
}, options.keep);
