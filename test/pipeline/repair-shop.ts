// One source and its model, side by side, with each thing that an operator can do to them.

import { hash } from "node:crypto";
import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  type DryEffect,
  dismiss,
  dryRun,
  prune,
  reload,
  reopen,
  revert,
  settlementRequest,
} from "@countonce/pipeline/operations";
import type { ConflictPolicy, Summary } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect } from "vitest";
import { TESTER } from "../support/actors.ts";
import { EVENT } from "../support/events.ts";
import { readPage } from "../support/lists.ts";
import {
  batchOf,
  Model,
  type ModelConflict,
  type ModelRow,
  payloadOf,
  type Reading,
} from "../support/model.ts";
import { PROBLEM_LINES } from "../support/model-rows.ts";
import { apply, directRunner, load, receive } from "../support/pipeline.ts";

export interface Step {
  action: keyof Pick<
    Shop,
    "ingest" | "replay" | "revert" | "keep" | "take" | "fix" | "dismiss" | "reopen" | "reload" | "prune"
  >;
  policy: ConflictPolicy;
  pick: number;
  /** Chooses between an action's two forms. */
  flip: boolean;
  preview: boolean;
}

const actor = TESTER;
const pickFrom = <Item>(items: Item[], pick: number) => items[pick % items.length];
const withoutRun = <Row extends { run_id: number }>({ run_id: _, ...rest }: Row) => rest;
const linesOf = (found: readonly object[]) => found.map((values) => Object.values(values).join(" ")).sort();

/** The hash of the model's problem, worked out as docs/rules.md says. */
function hashOf(key: string) {
  const at = key.indexOf(" ");
  const fields = JSON.parse(key.slice(at + 1)).filter(
    ([name, value]) => name !== "updated_at" || value !== "",
  );
  const details = at === 0 ? [["details", { columns: { note: "n" } }]] : [];
  return hash(
    "sha256",
    JSON.stringify(Object.fromEntries([...fields, ...details].sort(([a], [b]) => (a < b ? -1 : 1)))),
  );
}

function fileOf(rows: ModelRow[]) {
  const columns = Object.keys(EVENT);
  const lines = rows.map((row) => [
    ...columns.map((name) => row[name]),
    "n",
    ...(row.fixes ? [`fix-1line-${hashOf(row.fixes)}`] : []),
  ]);
  return `${[[...columns, "note", ...(rows[0]?.fixes ? ["countonce_fix"] : [])], ...lines].join("\n")}\n`;
}

/** What two lists of totals imply, as `day channel currency before after`. */
export function changesBetween(before: string[], after: string[]) {
  const keyOf = (group: string) => group.split(" ", 3).join(" ");
  const sums = (groups: string[], key: string) =>
    groups.find((group) => keyOf(group) === key)?.slice(key.length + 1) ?? "0 0";
  return [...new Set([...before, ...after].map(keyOf))]
    .filter((key) => sums(before, key) !== sums(after, key))
    .map((key) => `${key} ${sums(before, key)} ${sums(after, key)}`)
    .sort();
}

export const describeChanges = (changes: DryEffect["changes"]) =>
  changes.map(
    (c) =>
      `${c.day} ${c.channel} ${c.currency} ${c.orders_before} ${c.amount_cents_before} ${c.orders_after} ${c.amount_cents_after}`,
  );

/** Each action gives the summary of the run that it made, or else a word for what it did, or null if it had nothing to do. */
export class Shop {
  readonly model = new Model();
  readonly #runs: { summary: Summary; rows: ModelRow[]; conflicts: ModelConflict[] }[] = [];
  readonly db: Database;
  readonly source: string;
  readonly #pool: ModelRow[][];
  #wasPruned = false;

  constructor(db: Database, source: string, pool: ModelRow[][]) {
    [this.db, this.source, this.#pool] = [db, source, pool];
  }

  /** A check, since the shops deliver the same files, which two sources of sales may not. */
  yaml({ hashing, allowsNegative }: Reading = this.model.reading) {
    return `name: ${this.source}\nrole: check\n${hashing ? "ignore: [note]\n" : ""}allow_negative_amounts: ${allowsNegative}`;
  }

  create() {
    return apply(this.db, this.yaml());
  }

  async ingest(step: Step, rows = pickFrom(this.#pool, step.pick)) {
    const dry = step.preview && (await this.#dryRun([rows, this.#pool[0]], step.policy));
    const summary = await load(this.db, fileOf(rows), { source: this.source, policy: step.policy });
    expect(summary).toMatchObject(this.model.apply(rows, step.policy));
    if (dry && summary.status !== "refused") expect(withoutRun(dry.summary)).toEqual(withoutRun(summary));
    return this.#note(summary, rows);
  }

  /** Any earlier file again, a file of fixes too. */
  async replay(step: Step) {
    const run = pickFrom(this.#runs, step.pick);
    return run ? await this.ingest({ ...step, preview: false }, run.rows) : null;
  }

  /** Mends one or two rows, wholly or by half. With `flip` they need not be open, as when a colleague was quicker. */
  async fix(step: Step) {
    const problems = [...this.model.problems].filter(
      ([, { reason, state }]) => reason !== "payload_conflict" && (step.flip || state === "open"),
    );
    const rows = [...new Set([step.pick, step.pick >> 2].map((pick) => pickFrom(problems, pick)))].flatMap(
      (problem, i) => {
        if (!problem) return [];
        const [fixes, { row }] = problem;
        const event_id = row.event_id || pickFrom([..."axy"], (step.pick >> 3) + i);
        return {
          ...row,
          event_id,
          amount_cents: pickFrom(["100", "100", "7", "7", "oops"], (step.pick >> 5) + i),
          fixes,
        };
      },
    );
    return rows.length > 0 ? await this.ingest(step, rows) : null;
  }

  dismiss(step: Step) {
    return this.#decide(step, "open", (problem) => dismiss(this.db, { problem }, "A test", actor));
  }

  reopen(step: Step) {
    return this.#decide(step, "dismissed", (problem) => reopen(this.db, { problem }, actor));
  }

  async revert(step: Step) {
    const rows = pickFrom([...this.model.files.values()], step.pick)?.map(({ row }) => row);
    if (!rows) return null;
    const batch = await requireBatch(this.db, await this.#standingBatch(rows));
    const attempt = (preview: boolean, token?: string) => revert(this.db, batch, { actor, preview, token });
    const preview = step.preview && (await this.#leavingNoTrace(() => attempt(true)));
    const real = await attempt(false, preview ? preview.token : undefined);
    const { withdrawn, restored, reopened } = this.model.revert(rows);
    expect(real).toMatchObject({ summary: { status: "reverted", withdrawn }, restored, reopened });
    const comparable = ({ summary, changes, token: _, ...rest }: typeof real) => [
      withoutRun(summary),
      changes.map(withoutRun),
      rest,
    ];
    if (preview) expect(comparable(preview)).toEqual(comparable(real));
    await expect(attempt(false)).rejects.toThrow("nothing to revert");
    return { ...real.summary, restored };
  }

  keep(step: Step) {
    return this.#settle(step, "keep");
  }

  take(step: Step) {
    return this.#settle(step, "take");
  }

  /** Under the same settings, or with `flip` under ones that change every hash, or that make negative rows valid. */
  async reload({ flip, pick }: Step) {
    const { reading } = this.model;
    const next = flip
      ? {
          hashing: pick % 3 > 0 === !reading.hashing ? "other" : "",
          allowsNegative: reading.allowsNegative || pick % 2 === 0,
        }
      : reading;
    await this.#deliverPruned();
    const kept = async () => [
      await this.#stored("ledger"),
      (await this.#problems())
        .filter((line) => !line.includes(" resolved "))
        .map((line) => line.replace(/ \d+$/, "")),
    ];
    const before = await kept();
    const done = await reload(this.db, parseSourceFile(this.yaml(next), "shop.yaml"), this.yaml(next), {
      actor,
      preview: false,
    });
    if (!flip)
      expect([done.changes, await kept()], "A reload that changes no reading changes nothing").toEqual([
        [],
        before,
      ]);
    this.model.reload(next);
    for (const run of this.#runs) run.conflicts = [];
    return done.summary;
  }

  async prune() {
    await prune(this.db, "0s", { actor, preview: false });
    return "pruned";
  }

  notePrune() {
    this.#wasPruned = true;
  }

  async totalsAt(run?: number) {
    const { rows } = await readPage(this.db, LISTS.totals, { source: this.source, as_of: run?.toString() });
    return rows.map((group) => Object.values(group).join(" "));
  }

  async expectAgreement() {
    const { model } = this;
    const modelled = (rows: ModelRow[]) =>
      linesOf(rows.map(({ updated_at: _, ...row }) => ({ ...row, ordered_at: row.ordered_at.slice(0, 10) })));
    expect(await this.#stored("ledger")).toEqual(modelled(model.events()));
    expect(await this.#stored("facts")).toEqual(modelled(model.facts()));
    expect(await this.totalsAt()).toEqual(model.totals());
    expect(await this.#problems()).toEqual(model.quarantine());
    const open = await readPage(this.db, LISTS.quarantine, { source: this.source });
    expect(new Set(open.rows.map((record) => record.problem_id)).size).toBe(model.openProblems());
    await this.#expectOneStateForEachLine();
  }

  /** Every line of every standing file is in the ledger, or in quarantine, or left out; and never two of those. */
  async #expectOneStateForEachLine() {
    const sql = this.db.$client;
    const states = await sql`
      with standing as (
        select runs.id, batch_id, sha256 from countonce.runs join countonce.batches on batches.id = batch_id join countonce.files on files.id = file_id
        where status = 'committed' and undone_by is null and runs.source_id = (select id from countonce.sources where name = ${this.source}))
      select sha256, line, 'counts' as state from standing join countonce.ledger on run_id = id
      union
      select sha256, own, 'counts' from standing join countonce.run_rows on run_id = id, unnest(lines, ledger_lines) pair (own, theirs)
      where exists (select from countonce.ledger where (run_id, line) = (ledger_run_id, theirs))
      union
      select sha256, line, 'quarantined' from standing join countonce.quarantine_records using (batch_id)`;
    const stateOf = { counts: "counts", held: "quarantined", attempt: "quarantined" };
    for (const lines of this.model.files.values()) {
      const sha256 = hash("sha256", fileOf(lines.map(({ row }) => row)));
      for (const { line, fate, fix } of lines) {
        const found = states
          .filter((one) => one.sha256 === sha256 && one.line === line)
          .map(({ state }) => state);
        // A lapsed fix's old acceptance stays on record, and vouches for nothing.
        expect(found.filter((state) => !(fix?.lapsed && state === "counts"))).toEqual(
          stateOf[fate] ? [stateOf[fate]] : [],
        );
      }
    }
  }

  #note(summary: Summary, rows: ModelRow[]) {
    this.#runs.push({ summary, rows, conflicts: this.model.conflicts });
    return summary;
  }

  #ofSource() {
    return `source_id = (select id from countonce.sources where name = '${this.source}')`;
  }

  async #stored(table: string) {
    const columns = "event_id, order_id, day::text, version, channel, status, amount_cents, currency";
    return linesOf(
      await this.db.$client.unsafe(`select ${columns} from countonce.${table} where ${this.#ofSource()}`),
    );
  }

  async #problems() {
    return linesOf(await this.db.$client.unsafe(`${PROBLEM_LINES} where ${this.#ofSource()}`));
  }

  async #standingBatch(rows: ModelRow[]) {
    const [{ id }] = await this.db.$client.unsafe(`
      select id from countonce.batches where ${this.#ofSource()}
        and file_id = (select id from countonce.files where sha256 = '${hash("sha256", fileOf(rows))}')
        and id in (select batch_id from countonce.runs where status = 'committed' and undone_by is null)`);
    return id;
  }

  /** The shop can send its own files again. Nobody has the files of fixes, so a prune must keep those that stand. */
  async #deliverPruned() {
    if (this.#wasPruned)
      for (const rows of this.#pool) await receive(this.db, fileOf(rows), { source: this.source });
    this.#wasPruned = false;
  }

  async #decide({ pick }: Step, state: string, act: (problem: string) => Promise<object>) {
    const key = pickFrom(
      [...this.model.problems].filter(([, problem]) => problem.state === state),
      pick,
    )?.[0];
    if (!key) return null;
    const [{ id }] = await this.db.$client.unsafe(
      `select id::text from countonce.quarantine_problems where hash = '\\x${hashOf(key)}' and ${this.#ofSource()}`,
    );
    expect(await act(id)).toMatchObject({ problems: 1 });
    await expect(act(id)).rejects.toThrow(
      `Problem ${id} ${state === "open" ? "was dismissed by test" : "is"}`,
    );
    this.model[state === "open" ? "dismiss" : "reopen"](key);
    return "decided";
  }

  async #settle({ pick, flip }: Step, choice: "keep" | "take") {
    const run = pickFrom(this.#runs.filter(({ conflicts }) => conflicts.length > 0).slice(-3), pick);
    if (!run) return null;
    const { model } = this;
    const lineAt = ({ line }: ModelConflict) => model.files.get(batchOf(run.rows))?.[line - 2];
    const isOpen = (conflict: ModelConflict) =>
      !lineAt(conflict) ||
      (lineAt(conflict).problem && model.problems.get(lineAt(conflict).problem).state !== "dismissed");
    const chosen = flip ? run.conflicts.slice(-1) : run.conflicts.filter(isOpen);
    const lines = chosen.map(({ line }) => line);
    await receive(this.db, fileOf(run.rows), { source: this.source });
    const order = {
      runId: run.summary.run_id,
      choice,
      lines: flip ? lines : undefined,
      note: "Agreed",
      actor,
    };
    const request = await settlementRequest(this.db, order).catch((error: Error) => error);
    if (request instanceof Error) {
      const standing = (row?: ModelRow) => row && payloadOf(row);
      const causes = {
        "no conflict left": chosen.length === 0,
        "has changed in the ledger": chosen.some(
          ({ row, met }) => standing(model.ledger().get(row.event_id)) !== standing(met),
        ),
        "is invalid": choice === "take" && chosen.some(({ row }) => !/^\d+$/.test(row.amount_cents)),
        already:
          choice === "keep" && chosen.some((conflict) => lineAt(conflict) && !lineAt(conflict).problem),
      };
      expect(
        Object.entries(causes).some(([words, holds]) => holds && request.message.includes(words)),
        request.message,
      ).toBe(true);
      return "refused";
    }
    expect(request.settlement.lines).toEqual(lines);
    const summary = await applyBatch(directRunner(this.db), request);
    expect(summary).toMatchObject(model.settle(run.rows, { choice, lines }));
    return this.#note(summary, run.rows);
  }

  async #leavingNoTrace<Result>(work: () => Promise<Result>) {
    const fingerprints = async () => [
      ...(await this.db.$client`
        select tablename, md5(query_to_xml(format('select t::text from countonce.%I t order by 1', tablename), true, false, '')::text)
        from pg_tables where schemaname = 'countonce' and tablename !~ '_\\d+$' order by 1`),
    ];
    const before = await fingerprints();
    const result = await work();
    expect(await fingerprints()).toEqual(before);
    return result;
  }

  /** Tries the files in one dry run, where each must see the effect of those before it. */
  async #dryRun(tried: ModelRow[][], policy: ConflictPolicy) {
    const source = await requireSource(this.db, this.source);
    const model = this.model.copy();
    const deliveries = tried.map((rows) => ({
      source,
      actor,
      fileName: "orders.csv",
      bytes: Readable.from([Buffer.from(fileOf(rows))]),
    }));
    const effects = await this.#leavingNoTrace(() => dryRun(this.db, deliveries, { policy }));
    for (const [position, effect] of effects.entries()) {
      const before = model.totals();
      const expected = model.apply(tried[position], policy);
      expect(effect instanceof Error ? { status: "refused", new: 0 } : effect.summary).toMatchObject(
        expected,
      );
      if (effect instanceof Error) continue;
      expect(describeChanges(effect.changes)).toEqual(changesBetween(before, model.totals()));
      expect(effect.conflicts.map(({ line }) => line)).toEqual(model.conflicts.map(({ line }) => line));
    }
    return effects[0] as DryEffect;
  }
}
