import { closeDatabase, type Database, openDatabase } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, reload, reopenPeriod, revert } from "@countonce/pipeline/operations";
import { parseReportQuery, readReportIn } from "@countonce/pipeline/report";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { bySocket, migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import {
  asRead,
  Dice,
  fileOf,
  KINDS,
  type Kind,
  type Reading,
  randomOrder,
  settingsOf,
} from "../support/report-feeds.ts";
import {
  Books,
  type Entry,
  type Query,
  type ReportEvent,
  STATUSES,
  sum,
  worthOf,
} from "../support/report-model.ts";
import { runsOf, seedOr } from "../support/search.ts";

const seed = seedOr(20260401);
const numRuns = runsOf(2);

const options = { actor: TESTER, note: "A test", preview: false };
const CLOSES = ["2025-02-28", "2025-03-15", "2025-03-31", "2025-04-01", "2025-04-30"];
const ZONES = ["Australia/Sydney", "America/Los_Angeles", "UTC"];

/** Whole months under one dimension come from one table, and the other splits from another. */
const SPLITS: Query[] = [
  { by: "month" },
  { by: "day", per: "source,channel" },
  { by: "month", per: "category" },
  { by: "month", per: "source,store" },
  { by: "day", per: "category" },
  { by: "month", per: "store,category" },
];
const FILTERED: Query[] = [
  { by: "month", per: "category", from: "2025-03-02", to: "2025-05-01" },
  { by: "month", per: "store", from: "2025-03", to: "2025-04", source: "till" },
  { by: "month", where: "store=Bondi" },
  { by: "month", per: "channel", where: "category=" },
  { by: "day", per: "store", where: "category=Food" },
  { by: "month", per: "category", where: "store=" },
];
const QUERIES = [...SPLITS, ...FILTERED];

type Row = ReturnType<Books["report"]>[number];

const FIGURES = [
  "orders",
  "sales_cents",
  "refunds_cents",
  "adjustments_cents",
  "net_cents",
  "tax_cents",
] as const;
const linesOf = (rows: Row[]) =>
  rows
    .map(
      (row) =>
        `${row.period} ${row.keys} ${row.currency} ${FIGURES.map((name) => String(row[name])).join(" ")} ${row.closed}`,
    )
    .sort();

/** Sums by key, without those of 0. */
function added(pairs: [string, unknown][]) {
  const sums = new Map<string, number>();
  for (const [key, value] of pairs) sums.set(key, (sums.get(key) ?? 0) + Number(value));
  return Object.fromEntries([...sums].filter(([, value]) => value !== 0));
}

const moneyOf = (rows: Row[], keyOf: (row: Row) => string) =>
  added(
    rows.flatMap((row): [string, unknown][] => [
      [`${keyOf(row)} sale`, row.sales_cents],
      [`${keyOf(row)} refund`, -Number(row.refunds_cents)],
      [`${keyOf(row)} adjustment`, row.adjustments_cents],
    ]),
  );

interface Delivery {
  kind: Kind;
  events: ReportEvent[];
  stands?: boolean;
}

/** The product and its model, side by side. */
class Business {
  readonly books = new Books();
  readonly #readings: Record<Kind, Reading>;
  readonly #files: Delivery[];
  readonly #history: { run: number; query: Query; lines: string[] }[] = [];
  /** For each close that stands, what each query gave for its days. */
  readonly #frozen: { to: string; lines: string[][] }[] = [];
  readonly #db: Database;
  readonly #dice: Dice;
  readonly #seen: Set<string>;
  #reloads = 0;
  #checks = 0;

  constructor(db: Database, dice: Dice, seen: Set<string>) {
    [this.#db, this.#dice, this.#seen] = [db, dice, seen];
    this.#readings = {
      web: { zone: ZONES[0], store: dice.oneIn(2), tax: true },
      till: { zone: ZONES[1], store: true, tax: true },
      default: { zone: "UTC", store: false, tax: false },
    };
    this.#files = KINDS.flatMap((kind) => {
      const orders = Array.from({ length: kind === "default" ? 3 : 14 }, (_, n) =>
        randomOrder(dice, kind, `o${n}`),
      );
      // Under `lines`, a file states an order once. Files overlap, so that a revert leaves some of its events.
      const spread = orders.map((events) =>
        dice.shuffled([0, 1, 2, 3, 4]).map((at) => events[at] ?? (dice.oneIn(4) ? dice.pick(events) : null)),
      );
      const files = [0, 1, 2, 3, 4].map((at) => spread.flatMap((events) => events[at] ?? []));
      const joined = kind === "till" ? files : [[...files[0], ...files[1]], ...files.slice(2)];
      const distinct = new Map(joined.map((events) => [JSON.stringify(events), events]));
      return [...distinct.values()].filter((events) => events.length > 0).map((events) => ({ kind, events }));
    });
  }

  async create() {
    for (const kind of ["web", "till"] as const)
      await apply(this.#db, settingsOf(kind, this.#readings[kind]));
  }

  async load() {
    const waiting = this.#files.filter(({ stands }) => !stands);
    const file = this.#dice.pick(waiting.length === 0 || this.#dice.oneIn(10) ? this.#files : waiting);
    const summary = await this.#deliver(file, file.kind);
    file.stands = true;
    return this.#committed(summary.run_id);
  }

  async revert() {
    const file = this.#dice.pick(this.#files.filter(({ stands }) => stands));
    if (!file) return false;
    const [{ id }] = await this.#db.$client`
      select batches.id from countonce.batches join countonce.files on files.id = file_id
      where sha256 = encode(sha256(convert_to(${fileOf(file.kind, file.events).content}, 'UTF8')), 'hex')
        and batches.id in (select batch_id from countonce.runs where status = 'committed' and undone_by is null)`;
    const { summary } = await revert(this.#db, await requireBatch(this.#db, id), options);
    file.stands = false;
    if (this.books.closedThrough && summary.withdrawn > 0) this.#seen.add("revert after a close");
    return this.#committed(summary.run_id);
  }

  async reload() {
    const kind = this.#dice.pick(["web", "till"] as const);
    if (!this.#files.some((file) => file.stands && file.kind === kind)) return false;
    const now = this.#readings[kind];
    const zone = this.#dice.pick(ZONES.filter((other) => other !== now.zone));
    const change = [{ zone }, { store: !now.store }, { tax: !now.tax }, {}][this.#reloads++ % 4];
    this.#readings[kind] = { ...now, ...change };
    const yaml = settingsOf(kind, this.#readings[kind]);
    const { summary } = await reload(this.#db, parseSourceFile(yaml, "source.yaml"), yaml, options);
    if (this.books.closedThrough)
      this.#seen.add(`reload of ${Object.keys(change)[0] ?? "nothing"} after a close`);
    if (change.store && this.books.closedThrough) await this.#addStore(kind);
    return this.#committed(summary.run_id);
  }

  /** The closed days gain the store, and no figure that leaves it aside moves. */
  async #addStore(kind: Kind) {
    const events = this.#events().filter(({ source }) => source === kind);
    this.books.addDimension("store", events, this.#readings[kind].zone);
    this.#seen.add("a new dimension after a close");
    const queries = QUERIES.filter((query) => !query.to);
    for (const frozen of this.#frozen) {
      const now = await this.#linesThrough(frozen.to);
      frozen.lines = frozen.lines.map((lines, at) =>
        JSON.stringify(queries[at]).includes("store") ? now[at] : lines,
      );
    }
  }

  async close() {
    const to = this.#dice.pick(CLOSES.filter((day) => day > this.books.closedThrough).slice(0, 3));
    if (!to) return false;
    const endsMonth = to.slice(8) >= "28";
    const lines = await this.#linesThrough(to);
    await closePeriod(this.#db, endsMonth ? to.slice(0, 7) : to, { ...options, accept: true });
    this.books.close(to);
    this.#frozen.push({ to, lines });
    this.#seen.add(endsMonth ? "close of a month" : "close of a day");
    return true;
  }

  async reopen() {
    if (!this.books.closedThrough) return false;
    const adjustments = () =>
      JSON.stringify(this.books.entries().filter(({ kind }) => kind === "adjustment"));
    const before = adjustments();
    await reopenPeriod(this.#db, undefined, options);
    this.books.reopen();
    this.#frozen.pop();
    if (adjustments() !== before)
      this.#seen.add(`reopen with ${this.books.closedThrough ? "an" : "no"} earlier close`);
    return true;
  }

  async expectAgreement() {
    // The splits read every stored sum. The filters read the same sums, so they take turns.
    const turn = this.#checks++ % 3;
    const queries = [...SPLITS, ...FILTERED.filter((_, at) => at % 3 === turn)];
    const reports = await this.#reports(queries);
    for (const [at, query] of queries.entries())
      expect(linesOf(reports[at]), JSON.stringify(query)).toEqual(linesOf(this.books.report(query)));

    const byMonth = (rows: Row[]) => moneyOf(rows, (row) => `${row.period.slice(0, 7)} ${row.currency}`);
    for (const rows of reports.slice(1, SPLITS.length)) expect(byMonth(rows)).toEqual(byMonth(reports[0]));

    const worth = added(worthOf(this.#events()));
    expect(added(reports[1].map((row) => [`${row.keys.join(" ")} ${row.currency}`, row.net_cents]))).toEqual(
      worth,
    );
    const totals: [string, string][] = [];
    for (const kind of KINDS)
      for (const [, channel, currency, , amount] of (await totalsOf(this.#db, kind)).map((group) =>
        group.split(" "),
      ))
        totals.push([`${kind} ${channel} ${currency}`, amount]);
    expect(added(totals)).toEqual(worth);

    this.#noteCoverage();
  }

  #noteCoverage() {
    const entries = this.books.entries();
    const note = (what: string, happened: boolean) => happened && this.#seen.add(what);
    const amountOf = ({ parts }: Entry) => sum(parts.map(({ amount }) => amount));
    for (const entry of entries) {
      const { source, order, kind, parts } = entry;
      note(`${kind} of several parts`, parts.length > 1);
      note(`${kind} of unknown tax`, parts[0].tax === null);
      const sale = entries.find(
        (other) => other.source === source && other.order === order && other.kind === "sale",
      );
      if (kind !== "refund" || !sale) continue;
      note("refund taken back", amountOf(entry) > 0);
      note("refund in a later month", entry.day.slice(0, 7) > sale.day.slice(0, 7));
      note(
        `partial refund of a split ${source} order`,
        sale.parts.length > 1 && -amountOf(entry) < amountOf(sale),
      );
    }
    for (const { status, amount, refunds } of this.#events()) {
      note(status, true);
      note("order below zero", amount < 0);
      note(
        "refund with its own time and tax",
        refunds.some(({ tax }) => tax !== null),
      );
    }
  }

  async expectClosedDaysUnmoved() {
    for (const { to, lines } of this.#frozen) expect(await this.#linesThrough(to)).toEqual(lines);
  }

  async expectEntriesAddUp() {
    for (const where of [undefined, "category=Food", "category="]) {
      const filters = where ? { where } : {};
      const { rows } = await readPage(this.#db, LISTS.entries, filters, { limit: 10_000 });
      const [report] = await this.#reports([{ by: "day", per: "source,channel", ...filters }]);
      expect(
        added(
          rows.map((row) => [
            `${row.day} ${row.source},${row.channel} ${row.currency} ${row.kind}`,
            row.amount_cents,
          ]),
        ),
      ).toEqual(moneyOf(report, (row) => `${row.period} ${row.keys} ${row.currency}`));
      if (where === "category=") continue;
      const paged = [];
      let after: string | undefined;
      do {
        const page = await readPage(this.#db, LISTS.entries, filters, { limit: 7, after });
        paged.push(...page.rows);
        after = page.next;
      } while (after);
      expect(paged).toEqual(rows);
    }

    const entries = this.books.entries();
    for (const view of ["entries", "order_lines"]) {
      const rows = await this.#db.$client.unsafe(
        `select source, order_id, kind, day::text, channel, currency, dimensions, amount_cents, tax_cents from countonce.${view}`,
      );
      const figuresOf = (
        key: unknown[],
        values: object,
        amount: unknown,
        tax: unknown,
      ): [string, unknown][] => {
        const name = [
          ...key,
          ...(view === "entries"
            ? []
            : Object.entries(values ?? {})
                .filter(([, value]) => value)
                .sort()),
        ].join(" ");
        return [
          [name, amount],
          [`${name} tax`, tax],
        ];
      };
      expect(
        added(
          rows.flatMap((row) =>
            figuresOf(
              [row.source, row.order_id, row.kind, row.day, row.channel, row.currency],
              row.dimensions,
              row.amount_cents,
              row.tax_cents,
            ),
          ),
        ),
        view,
      ).toEqual(
        added(
          entries.flatMap(({ source, order, kind, day, channel, currency, parts }) =>
            parts.flatMap(({ values, amount, tax }) =>
              figuresOf([source, order, kind, day, channel, currency], values, amount, tax),
            ),
          ),
        ),
      );
    }
    expect(await differencesIn(this.#db)).toEqual([]);
  }

  async expectHistoryKept() {
    const reports = await this.#reports(
      this.#history.map(({ run, query }) => ({ ...query, as_of: String(run) })),
    );
    for (const [at, { run, query, lines }] of this.#history.entries())
      expect(linesOf(reports[at]), `${JSON.stringify(query)} as of ${run}`).toEqual(lines);
  }

  /** Gives the standing files to new sources in another order, with no repairs between them. */
  async expectArrivalIrrelevant() {
    while (await this.reopen());
    const entriesOf = async (source: string) => [
      ...(await this.#db.$client`
        select order_id, kind, day, channel, currency, dimensions, sum(amount_cents) as amount, sum(tax_cents) as tax
        from countonce.order_lines where source = ${source} group by 1, 2, 3, 4, 5, 6
        having kind = 'sale' or sum(amount_cents) <> 0 or sum(tax_cents) <> 0 order by 1, 2, 3, 4, 5, 6`),
    ];
    for (const kind of KINDS) {
      await apply(this.#db, settingsOf(kind, this.#readings[kind], `${kind}-twin`));
      for (const file of this.#dice.shuffled(this.#files))
        if (file.stands && file.kind === kind) await this.#deliver(file, `${kind}-twin`);
      expect(await entriesOf(`${kind}-twin`)).toEqual(await entriesOf(kind));
    }
  }

  async #deliver({ kind, events }: Delivery, source: string) {
    const { content, fileName } = fileOf(kind, events);
    // Two sources of sales may not count the same bytes, so a twin's file ends in an empty line.
    const summary = await load(this.#db, source === kind ? content : `${content}\n`, { source, fileName });
    expect(summary, content).toMatchObject({ status: "committed", quarantined: 0 });
    return summary;
  }

  #events() {
    return KINDS.flatMap((kind) => {
      const standing = this.#files.flatMap((file) => (file.stands && file.kind === kind ? file.events : []));
      return [...new Set(standing)].map((event) => asRead(event, this.#readings[kind]));
    });
  }

  #committed(run: number) {
    this.books.commit(this.#events(), (kind) => this.#readings[kind].zone);
    for (const query of this.#dice.shuffled(QUERIES).slice(0, 3))
      this.#history.push({ run, query, lines: linesOf(this.books.report(query)) });
    return true;
  }

  /** In turn and in one transaction: side by side, each would first have a connection to warm up. */
  #reports(queries: (Query & { as_of?: string })[]) {
    return inSnapshot(this.#db, async (tx) => {
      const reports: Row[][] = [];
      for (const query of queries) {
        const parsed = await parseReportQuery(this.#db, { ...query });
        // The notices would cost as much again, and the model has none.
        reports.push((await readReportIn(tx, parsed, false)).rows as unknown as Row[]);
      }
      return reports;
    });
  }

  async #linesThrough(to: string) {
    const reports = await this.#reports(
      QUERIES.filter((query) => !query.to).map((query) => ({ ...query, to })),
    );
    return reports.map((rows) => linesOf(rows.map((row) => ({ ...row, closed: true }))));
  }
}

const WEIGHTS = { load: 20, revert: 7, reload: 8, close: 6, reopen: 4 };
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) =>
  Array<keyof typeof WEIGHTS>(weight).fill(action as keyof typeof WEIGHTS),
);

test(
  "under each plan, the report agrees with an independent model through loads, repairs and closes",
  async () => {
    const seen = new Set<string>();
    for (let run = 0; run < numRuns; run++) {
      // With the lowest threshold, these small files take the plans of large ones: a source's first, and a scan.
      const scanFromRows = run % 2 === 0 ? "" : "1";
      const { name, sql, url } = await migratedDatabase();
      await sql.unsafe(`alter database ${name} set countonce.scan_from_rows = '${scanFromRows}'`);
      const db = openDatabase(bySocket(url));
      onTestFinished(() => closeDatabase(db, 0));
      db.$transactions.$client.options.debug = (_connection, text) => {
        if (text.includes("_judged as")) seen.add(`a scan from ${scanFromRows || "many"}`);
      };
      const dice = new Dice(seed + run);
      const business = new Business(db, dice, seen);
      await business.create();
      const actions = ["load", "load", "load", ...dice.shuffled(ACTIONS)] as const;
      for (let step = 1; step <= actions.length; step++) {
        if (await business[actions[step - 1]]()) await business.expectAgreement();
        if (step % 6 === 0) await business.expectClosedDaysUnmoved();
        if (step % 12 === 0) await business.expectEntriesAddUp();
      }
      await business.expectHistoryKept();
      await business.expectArrivalIrrelevant();
    }

    // Or the sequences were too tame to prove anything.
    expect([...seen].filter((what) => what.startsWith("a scan"))).toEqual(["a scan from 1"]);
    const wanted = [
      ...STATUSES,
      ...["sale", "refund", "adjustment"].flatMap((kind) => [
        `${kind} of several parts`,
        `${kind} of unknown tax`,
      ]),
      "order below zero",
      "refund with its own time and tax",
      "refund taken back",
      "refund in a later month",
      "partial refund of a split web order",
      "partial refund of a split till order",
      "close of a month",
      "close of a day",
      "reopen with an earlier close",
      "reopen with no earlier close",
      "revert after a close",
      "reload of zone after a close",
      "reload of store after a close",
      "a new dimension after a close",
    ];
    expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
  },
  120_000 + numRuns * 120_000,
);
