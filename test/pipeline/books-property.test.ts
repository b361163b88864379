// Random histories with exports in between. Exports are frequent, so that each cause of a difference also comes alone.
import type { Database } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import { applyBooks, voidExport } from "@countonce/pipeline/books";
import { closePeriod, reload, removeSource, reopenPeriod, revert } from "@countonce/pipeline/operations";
import type { Books } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { verifyBooks } from "../../packages/pipeline/src/books/verify.ts";
import { TESTER } from "../support/actors.ts";
import {
  accountsAsLines,
  changedExports,
  exportTo,
  loadDollarRates,
  standingJournals,
  sumsOfBooks,
} from "../support/books.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { Dice } from "../support/report-feeds.ts";
import { runsOf, seedOr } from "../support/search.ts";
import { shopYaml } from "../support/shop.ts";

const seed = seedOr(20260501);
const numRuns = runsOf(1);

const NOW = { actor: TESTER, note: "A test", preview: false };
const DAYS = ["01-10", "01-31", "02-01", "02-14", "02-28", "03-15", "03-31", "04-20"].map(
  (day) => `2025-${day}`,
);
const ENDS = ["2025-01-31", "2025-02-28", "2025-03-31", "2025-04-30"];
const TRACKS = [undefined, "channel", "store", "source"];
const MAPS = [
  { "*": "999", "goods*": "200", "returns*": "200", tax: "820", "tender:*": "610" },
  { "*": "999", "goods*": "200", "returns*": "210", tax: "820", "tender:*": "610" },
  { "*": "999", "goods*": "200", "returns*": "200", tax: "820", "tender:*": "610", "tender:card": "620" },
];
/** What is rightly refused while a source has amounts on closed days. */
const IS_CLOSED = /Reopen/i;

interface Shop {
  zone: string;
  hasStore: boolean;
  /** A shop counts unless it is a check. A provider is always a check, and this says whether it posts. */
  isIn: boolean;
}

function yamlOf(name: string, { zone, hasStore, isIn }: Shop) {
  const shared = { event_id: "Event", version: "Version", channel: "Channel", currency: "Currency" };
  const yaml =
    name === "pay"
      ? shopYaml(`role: check\nsettles: card\nposts: ${isIn}`, {
          ...shared,
          type: { value: "sale" },
          fee: "Tax",
        })
      : shopYaml(`role: ${isIn ? "sales" : "check"}\n${hasStore ? "dimensions: { store: Store }" : ""}`, {
          ...shared,
          tax: "Tax",
          refunded: "Refunded",
        });
  return yaml.replace("name: shop", `name: ${name}`).replace("UTC", zone);
}

class Business {
  readonly #db: Database;
  readonly #dice: Dice;
  readonly #shops = new Map<string, Shop>();
  readonly #closes: string[] = [];
  /** `frozen` is the last day that has been closed ever since. */
  readonly #exports: { number: number; through: string; starts: string; frozen: string }[] = [];
  #books: Books = { currency: "AUD", track: "channel", starts: "2025-02-01", accounts: MAPS[0] };
  #events = 0;

  constructor(db: Database, dice: Dice) {
    [this.#db, this.#dice] = [db, dice];
  }

  get #closed() {
    return this.#closes.at(-1) ?? "";
  }

  async create() {
    for (const name of ["main", "side", "pay"]) {
      await this.#add(name);
      await this.load(name, 6);
    }
    // Each day takes the rate of three days before, until it gets one of its own.
    const before = (day: string) => new Date(Date.parse(day) - 3 * 86_400_000).toISOString().slice(0, 10);
    await loadDollarRates(this.#db, Object.fromEntries(DAYS.map((day) => [before(day), 1.537])));
    await applyBooks(this.#db, this.#books, NOW);
  }

  async #add(name: string) {
    this.#shops.set(name, { zone: "UTC", hasStore: name === "main", isIn: true });
    await apply(this.#db, yamlOf(name, this.#shops.get(name)));
  }

  /** Few orders, so that a file often moves one to another day. */
  async load(
    source = this.#dice.pick([...this.#shops.keys()]),
    count = 1 + this.#dice.below(2),
    days = DAYS,
  ) {
    const dice = this.#dice;
    const rows = Array.from({ length: count }, () => {
      const [event, when] = [++this.#events, `${dice.pick(days)} ${dice.pick(["10:00", "20:00"])}Z`];
      const place = [
        dice.pick(["web", "till"]),
        dice.pick(["Bondi", "Manly", ""]),
        dice.pick(["AUD", "USD"]),
      ];
      const amounts = [`${20 + dice.below(80)}.${10 + dice.below(90)}`, "1.25", dice.pick([0, 0, 5])];
      return [`e${event}`, event, `${source}${dice.below(12)}`, when, ...place, ...amounts];
    });
    const header = "Event,Version,Receipt,When,Channel,Store,Currency,Total,Tax,Refunded";
    const summary = await load(this.#db, [header, ...rows].join("\n"), { source });
    expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
  }

  /** An adjustment, which a reopening moves. */
  late = () =>
    this.load(
      "main",
      1,
      DAYS.filter((day) => day <= this.#closed),
    );

  async revert() {
    const standing = await this.#db
      .$client`select batch_id from countonce.runs where status = 'committed' and undone_by is null order by id`;
    await revert(this.#db, await requireBatch(this.#db, this.#dice.pick(standing).batch_id), NOW);
  }

  async #reload(name: string, change: Partial<Shop>) {
    const shop = { ...this.#shops.get(name), ...change };
    const yaml = yamlOf(name, shop);
    await ("isIn" in change
      ? apply(this.#db, yaml)
      : reload(this.#db, parseSourceFile(yaml, "source.yaml"), yaml, NOW));
    this.#shops.set(name, shop);
  }

  rezone() {
    return this.#reload("main", {
      zone: this.#shops.get("main").zone === "UTC" ? "Australia/Sydney" : "UTC",
    });
  }

  /** A new dimension applies to closed days too. */
  async split() {
    await this.#reload("side", { hasStore: !this.#shops.get("side").hasStore });
    for (const one of this.#exports) one.frozen = "";
  }

  /** Makes a change that closed days may forbid. */
  async #reopenFor(change: () => Promise<unknown>) {
    for (;;) {
      try {
        return await change();
      } catch (error) {
        if (!IS_CLOSED.test(error.message) || !this.#closed) throw error;
        await this.reopen();
      }
    }
  }

  role = (name = "side") => this.#reopenFor(() => this.#reload(name, { isIn: !this.#shops.get(name).isIn }));
  posts = () => this.role("pay");

  async remove() {
    const name = this.#dice.pick(["side", "pay"]);
    await this.#reopenFor(() => removeSource(this.#db, name, NOW));
    await this.#add(name);
  }

  async close() {
    const next = ENDS.slice(0, 3).find((day) => day > this.#closed);
    if (!next) return;
    await closePeriod(this.#db, next, { ...NOW, accept: true });
    this.#closes.push(next);
  }

  async reopen() {
    if (!this.#closes.pop()) return;
    await reopenPeriod(this.#db, undefined, NOW);
    for (const one of this.#exports) if (one.frozen > this.#closed) one.frozen = this.#closed;
  }

  /** A rate of a closed day is stored too, unless it contradicts one. It counts once the day is reopened. */
  async rates() {
    const rates = DAYS.filter(() => this.#dice.oneIn(2)).map((day) => {
      const dayBefore = new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
      return [dayBefore, 1.4 + this.#dice.below(200) / 1000];
    });
    for (const [day, rate] of rates.slice(0, 2))
      await loadDollarRates(this.#db, { [day]: rate.toFixed(3) }).catch((error) => {
        if (error.code !== "rate_closed") throw error;
      });
  }

  #change(name: keyof Books, choices: unknown[]) {
    const other = this.#dice.pick(choices.filter((choice) => choice !== this.#books[name]));
    this.#books = { ...this.#books, [name]: other };
    return applyBooks(this.#db, this.#books, NOW);
  }

  remap = () => this.#change("accounts", MAPS);
  retrack = () => this.#change("track", TRACKS);
  /** The first day cannot move past exported days. */
  restart = () => this.#change("starts", [this.#books.starts === "2025-02-01" ? "2025-01-20" : undefined]);

  async void() {
    const last = this.#exports.pop();
    if (last) await voidExport(this.#db, last.number, NOW);
  }

  /** Whether the concern shows. It must name the days of an export up to the same day, and `verify` must find no fault. */
  async expectConcern() {
    const last = this.#exports.at(-1);
    const lines = last ? (await exportTo(this.#db, last.through, true)).lines : [];
    const days = [...new Set(lines.map(({ day }) => day))];
    const concern = await changedExports(this.#db);
    expect(concern && [concern.from, concern.to, concern.count]).toEqual(
      days[0] && [days[0], days.at(-1), days.length],
    );
    expect((await inSnapshot(this.#db, verifyBooks)).examples).toEqual([]);
    return days.length > 0;
  }

  async export() {
    const last = this.#exports.at(-1);
    const later = ENDS.slice(1).filter((day) => day >= (last?.through ?? ""));
    const through = later[Number(this.#dice.oneIn(6))] ?? later[0];
    const { starts = "" } = this.#books;
    const made = await exportTo(this.#db, through);
    if (made.export) this.#exports.push({ number: made.export, through, starts, frozen: this.#closed });
    const isFrozen = ({ day }) => day >= last?.starts && day <= last.through && day <= last.frozen;
    expect(made.lines.filter(isFrozen), "lines on days that were closed and exported").toEqual([]);
    expect(await exportTo(this.#db, through)).toMatchObject({ export: null, lines: [] });
    expect(await changedExports(this.#db)).toBeUndefined();

    const journals = await standingJournals(this.#db);
    const posted = journals.flatMap(({ lines }) => lines);
    const versions = new Map([...journals, { books: this.#books }].map(({ books }) => [books.track, books]));
    const isOpen = ({ day }) => day > this.#closed && day >= starts;
    const accounts = await accountsAsLines(this.#db, this.#books, through);
    expect(sumsOfBooks(posted.filter(isOpen))).toEqual(sumsOfBooks(accounts.filter(isOpen)));

    // A closed day is under one of the tracks that there have been. The maps differ only within 2xx and within 6xx.
    const coarse = (lines, day) =>
      sumsOfBooks(
        lines.filter((line) => line.day === day).map((line) => ({ ...line, account: line.account[0] })),
      );
    if (!this.#closed) return;
    const byTrack = await Promise.all(
      [...versions.values()].map((books) =>
        accountsAsLines(this.#db, { ...books, starts: undefined }, through),
      ),
    );
    for (const day of new Set([...posted, ...accounts].map(({ day }) => day)))
      if (day <= this.#closed && day >= starts)
        expect(byTrack.map((lines) => coarse(lines, day))).toContainEqual(coarse(posted, day));
  }
}

const CAUSES = ["load", "revert", "rezone", "rates", "remap", "retrack", "restart", "void"];
const OF_SOURCES = ["role", "posts", "remove"];

test(
  "the exports come to the accounts, and what has changed since needs attention, whatever happens in between",
  async () => {
    const seen = new Set<string>();
    for (let run = 0; run < numRuns; run++) {
      const { db } = await migratedDatabase();
      const dice = new Dice(seed + run);
      const business = new Business(db, dice);
      await business.create();
      await business.export();
      const actions = [
        ...dice.shuffled([...OF_SOURCES, ...CAUSES, "restart", "role", "posts"]),
        ...["close", ...dice.shuffled([...CAUSES, "load", "split", "close", "rates"]), "late", "reopen"],
        ...dice.shuffled(["load", "close", "reopen", "remap", dice.pick(OF_SOURCES)]),
      ];
      let isPending = false;
      for (const [at, action] of actions.entries()) {
        try {
          await business[action]();
          const shows = await business.expectConcern();
          if (shows && !isPending) seen.add(action);
          isPending = shows && action !== "late" && dice.oneIn(4);
          if (shows && !isPending) await business.export();
        } catch (error) {
          throw new Error(`Seed ${seed + run}, after ${actions.slice(0, at + 1).join(", ")}`, {
            cause: error,
          });
        }
      }
      await business.export();
      expect(await differencesIn(db)).toEqual([]);
    }
    // Or the history was too tame: each of these must once have been the only cause of a difference.
    expect([...CAUSES, ...OF_SOURCES, "reopen"].filter((cause) => !seen.has(cause))).toEqual([]);
  },
  numRuns * 120_000,
);
