// Whole histories through Postgres, against the accounts' model.
import { closeDatabase, type Database, openDatabase } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, reload, reopenPeriod, revert } from "@countonce/pipeline/operations";
import { readNamed } from "@countonce/pipeline/report";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, onTestFinished, test } from "vitest";
import { AccountBooks, bookedAccount, centsOf, FIGURES, sumsBy } from "../support/accounts-books.ts";
import {
  asRead,
  fileOf,
  filesOf,
  KINDS,
  type Kind,
  type Reading,
  randomOrder,
  settingsOf,
} from "../support/accounts-feeds.ts";
import { type AccountsEvent, COMPONENTS, unbalanced } from "../support/accounts-model.ts";
import { TESTER } from "../support/actors.ts";
import { bySocket, migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { Dice } from "../support/report-feeds.ts";
import type { Query } from "../support/report-model.ts";
import { runsOf, seedOr } from "../support/search.ts";

const seed = seedOr(20260401);
const numRuns = runsOf(1);

const options = { actor: TESTER, note: "A test", preview: false };
const CLOSES = ["2025-03-15", "2025-03-31", "2025-04-01", "2025-04-30"];
const ACCOUNTS = [
  ...["goods", "returns"].flatMap((name) => [name, `${name}:tax_unknown`]),
  ...["card", "cash", "unknown"].map((name) => `tender:${name}`),
  ...COMPONENTS,
  "tax",
];

/** Whole months come from one table, and parts of months from another. */
const QUERIES: Query[] = [
  { by: "month" },
  { by: "day", per: "source,channel" },
  { by: "month", per: "store" },
  { by: "month", per: "channel", from: "2025-03-02", to: "2025-04-20" },
  { by: "day", per: "store", from: "2025-03-16", to: "2025-04" },
  { by: "month", per: "store,channel", from: "2025-04", source: "web" },
];
const BY_ITEM: Query[] = [
  { by: "month", per: "category" },
  { by: "day", per: "store,category", from: "2025-03-02", to: "2025-05-01" },
];
const REPORTED = [
  "orders",
  "sales",
  "refunds",
  "adjustments",
  "net",
  "tax",
  "net_before_tax",
  "not_sales",
].map((name) => (name === "orders" ? name : `${name}_cents`));

type Reader = "accounts" | "report";
const READINGS: [Reader, Query][] = [
  ...QUERIES.map((query): [Reader, Query] => ["accounts", query]),
  ...[...QUERIES.slice(0, 4), ...BY_ITEM].map((query): [Reader, Query] => ["report", query]),
];

/** The model's rows or the product's. */
function linesOf(reader: Reader, { per }: Query, rows: object[]) {
  // The report's own model has the count of orders by item.
  const reported = REPORTED.slice(per?.includes("category") ? 1 : 0);
  const names = reader === "report" ? reported : ["account", "amount_cents", "balance_cents"];
  return rows
    .map((row: Record<string, unknown>) => [
      `${row.period} ${row.keys} ${row.currency}`,
      ...names.map((name) => String(row[name])),
    ])
    .filter(([, ...figures]) => figures.some((figure) => figure !== "0"))
    .map((cells) => cells.join(" "))
    .sort();
}

interface Delivery {
  kind: Kind;
  events: AccountsEvent[];
  /** While it stands. */
  batch?: string;
}

/** The product and its model, side by side. */
class Business {
  readonly #books = new AccountBooks();
  readonly #readings: Record<string, Reading>;
  readonly #files: Delivery[];
  readonly #history: { run: number; reader: Reader; query: Query; lines: string[] }[] = [];
  readonly #db: Database;
  readonly #dice: Dice;
  readonly #seen: Set<string>;
  #reloads = 0;

  constructor(db: Database, dice: Dice, seen: Set<string>) {
    [this.#db, this.#dice, this.#seen] = [db, dice, seen];
    this.#readings = Object.fromEntries(
      dice
        .shuffled([...KINDS])
        .map((kind, at) => [kind, { components: at !== 0, tenders: at !== 1, edits: at % 2 === 0 }]),
    );
    this.#files = KINDS.flatMap((kind) => {
      const orders = Array.from({ length: 20 }, (_, n) => randomOrder(dice, kind, `o${n}`));
      return filesOf(dice, orders).map((events) => ({ kind, events }));
    });
  }

  async create() {
    for (const kind of KINDS) await apply(this.#db, settingsOf(kind, this.#readings[kind]));
  }

  async load() {
    const file = this.#dice.pick(this.#files.filter(({ batch }) => !batch));
    const { content, fileName } = fileOf(file.kind, file.events);
    const summary = await load(this.#db, content, { source: file.kind, fileName });
    expect(summary, content).toMatchObject({ status: "committed", quarantined: 0 });
    file.batch = summary.batch_id;
    this.#committed(summary.run_id, "load");
  }

  async revert() {
    const file = this.#dice.pick(this.#files.filter(({ batch }) => batch));
    const { summary } = await revert(this.#db, await requireBatch(this.#db, file.batch), options);
    file.batch = undefined;
    this.#committed(summary.run_id, "revert");
  }

  /** Each setting is turned on and off in turn. */
  async reload() {
    const setting = (["components", "tenders", "edits"] as const)[this.#reloads % 3];
    const to = this.#reloads % 2 === 0;
    const changeable = this.#files.filter(({ kind, batch }) => batch && this.#readings[kind][setting] !== to);
    if (changeable.length === 0) return;
    const { kind } = this.#dice.pick(changeable);
    this.#reloads++;
    this.#readings[kind][setting] = to;
    const yaml = settingsOf(kind, this.#readings[kind]);
    const { summary } = await reload(this.#db, parseSourceFile(yaml, "source.yaml"), yaml, options);
    // A file that is read in another way is another batch.
    for (const file of this.#files.filter((file) => file.batch && file.kind === kind))
      [{ id: file.batch }] = await this.#db.$client`
        select batches.id from countonce.batches join countonce.files on files.id = file_id
        where sha256 = encode(sha256(convert_to(${fileOf(kind, file.events).content}, 'UTF8')), 'hex')
          and batches.id in (select batch_id from countonce.runs where status = 'committed' and undone_by is null)`;
    this.#committed(summary.run_id, `reload that ${to ? "adds" : "drops"} ${setting}`);
  }

  async close() {
    const to = this.#dice.pick(CLOSES.filter((day) => day > this.#books.closedThrough).slice(0, 2));
    await closePeriod(this.#db, to, { ...options, accept: true });
    this.#books.close(to);
  }

  async reopen() {
    await reopenPeriod(this.#db, undefined, options);
    this.#books.reopen();
    this.#seen.add(`reopening with ${this.#books.closedThrough ? "an" : "no"} earlier close`);
  }

  async expectFiguresAgree() {
    expect(unbalanced(this.#books.postings())).toEqual([]);
    for (const [reader, query] of READINGS)
      expect(await this.#read(reader, query), `${reader} ${JSON.stringify(query)}`).toEqual(
        linesOf(reader, query, this.#books[reader](query)),
      );
  }

  /** The figures, the entries behind them and the views. */
  async expectAgreement() {
    await this.expectFiguresAgree();
    const postings = this.#books.postings();
    const entryOf = ({ source, order, order_id = order, kind, day, channel, currency }) => [
      source,
      order_id,
      kind,
      day,
      channel,
      currency,
    ];
    for (const account of ACCOUNTS) {
      const { rows } = await readPage(this.#db, LISTS.entries, { account }, { limit: 10_000 });
      const own = postings.filter((posting) => bookedAccount(posting) === account);
      const expected = sumsBy(own, entryOf, centsOf);
      expect(
        sumsBy(rows, entryOf, (row) => row.posted_cents),
        account,
      ).toEqual(expected);
      if (Object.keys(expected).some((key) => key.includes("adjustment")))
        this.#seen.add(`adjustment of ${account}`);
    }

    const view = async (name: string) =>
      (await this.#db.$client.unsafe(`select to_json(view) as row from countonce.${name} view`)).map(
        ({ row }) => row,
      );
    const placeOf = ({ source, day, channel, currency }, values) => [
      source,
      day,
      channel,
      currency,
      values.store,
    ];
    expect(
      sumsBy(
        await view("accounts"),
        (row) => [...placeOf(row, row.dimensions), row.account],
        (row) => row.amount_cents,
      ),
    ).toEqual(sumsBy(postings, (row) => [...placeOf(row, row.values), bookedAccount(row)], centsOf));
    for (const [name, dimension] of [
      ["entries", "store"],
      ["order_lines", "category"],
    ]) {
      const rows = await view(name);
      const keyOf = (row) => [...entryOf(row), (row.values ?? row.dimensions)[dimension] ?? null];
      for (const [column, figure] of Object.entries(FIGURES))
        expect(
          sumsBy(rows, keyOf, (row) => row[column]),
          `${name}.${column}`,
        ).toEqual(sumsBy(postings, keyOf, figure));
    }
    expect(await differencesIn(this.#db)).toEqual([]);
  }

  async expectHistoryKept() {
    for (const { run, reader, query, lines } of this.#history)
      expect(
        await this.#read(reader, { ...query, as_of: String(run) }),
        `${reader} ${JSON.stringify(query)} as of ${run}`,
      ).toEqual(lines);
  }

  #committed(run: number, what: string) {
    const events = this.#files.flatMap(({ batch, events }) => (batch ? events : []));
    this.#books.commit(
      [...new Set(events)].map((event) => asRead(event, this.#readings[event.source])),
      (source) => this.#readings[source].edits,
    );
    for (const [reader, query] of this.#dice.shuffled(READINGS).slice(0, 2))
      this.#history.push({ run, reader, query, lines: linesOf(reader, query, this.#books[reader](query)) });
    if (this.#books.closedThrough) this.#seen.add(`${what} after a close`);
  }

  async #read(reader: Reader, query: Query & { as_of?: string }) {
    return linesOf(reader, query, (await readNamed(this.#db, reader, { ...query })).rows);
  }
}

const times = <Action>(count: number, action: Action) => Array<Action>(count).fill(action);

test(
  "the accounts agree with an independent model through loads, repairs and closes",
  async () => {
    const seen = new Set<string>();
    for (let run = 0; run < numRuns; run++) {
      // With the lowest threshold, these small files take the plans of large ones. Most other tests take the look-ups.
      const scanFromRows = run % 2 === 0 ? "1" : "";
      const { name, sql, url } = await migratedDatabase();
      await sql.unsafe(`alter database ${name} set countonce.scan_from_rows = '${scanFromRows}'`);
      const db = openDatabase(bySocket(url));
      onTestFinished(() => closeDatabase(db, 0));
      const dice = new Dice(seed + run);
      const business = new Business(db, dice, seen);
      await business.create();
      const between = () => dice.shuffled([...times(3, "load"), ...times(3, "reload"), "revert"]);
      // Each close is followed by changes, so that each reopening has adjustments to move.
      const actions = [
        ...times(8, "load"),
        ...["close", ...between(), "expectAgreement", "close", ...between(), "expectAgreement"],
        ...["reopen", "expectFiguresAgree", "load", "revert", "reopen"],
      ];
      for (const action of actions) await business[action]();
      await business.expectAgreement();
      await business.expectHistoryKept();
    }

    // Or the history was too tame to prove anything.
    const reloads = ["components", "tenders", "edits"].flatMap((name) => [`adds ${name}`, `drops ${name}`]);
    const wanted = [
      ...["load", "revert", ...reloads.map((change) => `reload that ${change}`)].map(
        (what) => `${what} after a close`,
      ),
      ...ACCOUNTS.map((account) => `adjustment of ${account}`),
      "reopening with an earlier close",
      "reopening with no earlier close",
    ];
    expect(wanted.filter((what) => !seen.has(what))).toEqual([]);
  },
  120_000 + numRuns * 120_000,
);
