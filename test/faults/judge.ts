import { isDeepStrictEqual } from "node:util";
import { Model, type ModelRow } from "../support/model.ts";
import { SourceBooks } from "./books.ts";
import type { Journal } from "./clients.ts";
import type { State, Tables } from "./state.ts";
import { Violation } from "./violation.ts";
import { type Delivery, PADDING, shapeOf } from "./workload.ts";

type Run = State["runs"][number];

/** Of any kind. The loads that are part of a repair are the repair's own business. */
const isCommit = (run: Run) => run.commit_number !== null && run.part_of === null;
const lineOf = (row: ModelRow) => Object.values(row).join(" ");
const agrees = (run: Run, expected: object) =>
  Object.entries(expected).every(([key, value]) => isDeepStrictEqual(run[key], value));

/** The only failures that these faults excuse. A direct run has no retries, so an outage may end it too. */
const isExcused = ({ error, executor }: Run) =>
  ["owner_lost", "temporal_unreachable", "staging_lost", "already_decided"].includes(error.code) ||
  (executor === "direct" && error.code === "database_unreachable");

export function requireSameLines(what: string, found: string[], expected: string[]) {
  if (isDeepStrictEqual(found.toSorted(), expected.toSorted())) return;
  const only = (these: string[], those: string[]) =>
    these.filter((line) => !those.includes(line)).slice(0, 3);
  throw new Violation(
    `${what} has ${found.length} rows and the model ${expected.length}. ` +
      `Only in Postgres: [${only(found, expected)}]. Only in the model: [${only(expected, found)}].`,
  );
}

interface KnownSource {
  model: Model;
  books: SourceBooks;
  /** `report` is there if that commit was the latest in a state that was judged. */
  commits: { id: number; summary: object; report?: string[] }[];
  /** How many closes and reopenings the books have had. */
  periodChanges: number;
}

/** Holds each state that it is shown against the models, fed the source's commits, the closes and the reopenings in their order. */
export class Judge {
  /** How many of the judged states had each figure in their report. A figure that is always 0 proves nothing. */
  readonly seen = { with_sales: 0, with_refunds: 0, with_adjustments: 0, with_tax: 0, with_not_sales: 0 };
  readonly #journal: Journal;
  readonly #sources = new Map<string, KnownSource>();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  check({ source, tables, runs, periodChanges, numbers }: State) {
    const known = this.#sources.get(source) ?? {
      model: new Model(),
      books: new SourceBooks(source),
      commits: [],
      periodChanges: 0,
    };
    this.#sources.set(source, known);
    const { model, books, commits } = known;
    const shape = shapeOf(source);
    const isPadded = () => shape === "large" && model.files.size > 0;

    const landed = periodChanges.map(({ kind, through }) => ({ kind, through }));
    const asked = this.#journal.periodChanges.slice(0, Math.max(landed.length, known.periodChanges));
    if (!isDeepStrictEqual(landed, asked))
      throw new Violation(`Periods changed as ${JSON.stringify(landed)}, not ${JSON.stringify(asked)}.`);
    const changePeriodsBefore = (commit: number) => {
      while (periodChanges[known.periodChanges]?.commit_number < commit)
        books.change(asked[known.periodChanges++]);
    };

    const committed = runs.filter(isCommit);
    if (commits.some(({ id }, i) => committed[i]?.id !== id))
      throw new Violation(`A commit of ${source} that had been seen has gone or moved.`);
    for (const run of committed.slice(commits.length)) {
      changePeriodsBefore(run.commit_number);
      commits.push({ id: run.id, summary: this.#apply(model, run) });
      books.commit(model.events(), isPadded());
      if (run === committed.at(-1)) commits.at(-1).report = books.lines();
    }
    changePeriodsBefore(Number.POSITIVE_INFINITY);

    for (const [i, { id, summary }] of commits.entries()) {
      if (agrees(committed[i], summary)) continue;
      const stored = JSON.stringify(committed[i], Object.keys(summary));
      throw new Violation(`Run ${id} says ${stored}, and the model ${JSON.stringify(summary)}.`);
    }
    const expected: Tables = {
      ledger: model.events().map(lineOf),
      facts: model.facts().map(lineOf),
      groups: [...model.totals(), ...(isPadded() ? [`2026-02-01 web AUD ${PADDING} ${PADDING * 1000}`] : [])],
      quarantine: model.quarantine(shape === "lines" ? 2 : 1),
      report: books.lines(),
    };
    for (const [name, lines] of Object.entries(expected))
      requireSameLines(`After ${commits.length} commits, the ${name} of ${source}`, tables[name], lines);

    for (const figure of ["sales", "refunds", "adjustments", "tax", "not_sales"])
      this.seen[`with_${figure}`] += Number(books.rows().some((row) => row[`${figure}_cents`]));

    const numbered = numbers.runs + numbers.rate_loads + periodChanges.length;
    if (numbers.taken !== numbered)
      throw new Violation(
        `${numbers.taken} commits have landed, but ${numbered} runs, loads of rates, closes and reopenings have one.`,
      );
    const stopped = runs.find((run) => run.error && !isExcused(run));
    if (stopped) throw new Violation(`Run ${stopped.id} ${stopped.status}: ${stopped.error.message}`);
  }

  /** What the model's report was just after some of the source's commits. */
  pastReportsOf(source: string) {
    return this.#sources.get(source).commits.filter(({ report }) => report);
  }

  /** The model's accounts by day, of every source as it was last judged. */
  accountsBySource() {
    return [...this.#sources.values()].flatMap(({ books }) => books.accounts());
  }

  /** A rejection has no commit number, so the model must give it in some state that the run could have seen. */
  checkRejections({ runs }: State) {
    const committed = runs.filter(isCommit);
    const commitsBy = (time: number) => committed.filter((run) => run.finished <= time).length;
    for (const run of runs.filter(({ status }) => status === "rejected")) {
      const isRejectedAfter = (commits: number) => {
        const model = new Model();
        for (const earlier of committed.slice(0, commits)) this.#apply(model, earlier);
        return agrees(run, this.#apply(model, run));
      };
      // A commit is stamped just before it can be seen.
      const earliest = Math.max(commitsBy(run.started) - 1, 0);
      let commits = commitsBy(run.finished);
      while (commits >= earliest && !isRejectedAfter(commits)) commits--;
      if (commits < earliest) throw new Violation(`The model never rejects run ${run.id} as Postgres did.`);
    }
  }

  /** Takes the run's step in the model, and gives what the run must say. */
  #apply(model: Model, run: Run) {
    if (run.kind === "reload") {
      model.reload();
      return { status: "reloaded" };
    }
    const { source, rows } = this.#journal.deliveries.get(run.file_name) as Delivery;
    const shape = shapeOf(source);
    if (run.kind === "revert") {
      const { withdrawn } = model.revert(rows) ?? { withdrawn: Number.NaN };
      return {
        status: "reverted",
        withdrawn: withdrawn + (shape === "large" && model.files.size === 0 ? PADDING : 0),
      };
    }
    const padded = model.files.size > 0 ? "ignored" : "new";
    const said = {
      input_rows: rows.length,
      ...(run.settlement ? model.settle(rows, run.settlement) : model.apply(rows, run.on_conflict)),
    };
    if (shape === "large") {
      for (const count of said.status === "committed" ? ["input_rows", "accepted", padded] : ["input_rows"])
        said[count] += PADDING;
    }
    if (shape !== "lines") return said;
    const { reasons: _, input_rows, quarantined = 0, accepted = 0, ...rest } = said;
    return {
      ...rest,
      accepted,
      input_rows: 2 * input_rows,
      quarantined: 2 * quarantined,
      merged_lines: accepted,
    };
  }
}
