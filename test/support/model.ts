// The rules again, in memory. It shares no code with the product, so that the two can disagree. It stores only what has
// become of each line of each standing file: the ledger is simply the lines that count.

export interface ModelRow {
  event_id: string;
  order_id: string;
  ordered_at: string;
  updated_at: string;
  version: string;
  channel: string;
  status: string;
  amount_cents: string;
  currency: string;
  /** For a fix: the key of the problem that it names. */
  fixes?: string;
}

/** `hashing` stands for a setting that gives every row another hash, and changes nothing else. */
export interface Reading {
  hashing: string;
  allowsNegative: boolean;
}

interface Decision {
  kind: "dismiss" | "keep" | "take" | "fix";
  number: number;
}

interface Problem {
  row: ModelRow;
  reason: string;
  state: "open" | "resolved" | "dismissed";
  decision?: Decision;
}

interface Line {
  row: ModelRow;
  line: number;
  /** An attempt is a fix that is still invalid. */
  fate: "counts" | "held" | "attempt" | "left out";
  /** The key of its problem, if it is held or an attempt. */
  problem?: string;
  fix?: { decision?: Decision; lapsed: boolean };
  /** For a fix that is held and has never counted: the key of the problem that it goes with. */
  mends?: string;
}

/** A line while its run decides on it. */
interface Candidate extends Line {
  fault: string | null;
  /** Why it stays out even if it is valid. */
  bar?: { decision?: Decision; reason: string };
}

export interface ModelConflict {
  row: ModelRow;
  line: number;
  /** The ledger's event that it met, if any. */
  met: ModelRow | undefined;
}

interface Terms {
  policy: string;
  settlement?: { choice: "keep" | "take"; lines: number[] };
  /** In a reload: what kept each of the file's lines out before, and the problems that there were. */
  again?: { bars: Candidate["bar"][]; earlier: Set<Problem> };
}

const RANKS = ["placed", "completed", "cancelled", "refunded"];
export const payloadOf = ({ fixes: _, ...row }: ModelRow) => JSON.stringify(Object.entries(row).sort());
const same = (a: ModelRow | undefined, b: ModelRow | undefined) =>
  !!a && !!b && payloadOf(a) === payloadOf(b);
const revisionOf = (row: ModelRow) => `${row.version.padStart(9, "0")} ${row.updated_at.padEnd(20, " ")}`;
const rankOf = (row: ModelRow) => `${revisionOf(row)} ${RANKS.indexOf(row.status)} ${row.event_id}`;

/** The same rows are the same file. */
export const batchOf = (rows: ModelRow[]) => rows.map((row) => payloadOf(row) + (row.fixes ?? "")).join("\n");

/** The first of the lines by these tests, in each of which false comes first. */
function firstBy<Item>(items: Item[], ...tests: ((item: Item) => unknown)[]) {
  const keyOf = (item: Item) => tests.map((test) => Number(Boolean(test(item)))).join();
  return items.reduce<Item | undefined>(
    (best, item) => (!best || keyOf(item) < keyOf(best) ? item : best),
    undefined,
  );
}

/** One source. */
export class Model {
  reading: Reading = { hashing: "", allowsNegative: false };
  /** The standing files, in the order in which they first committed. */
  files = new Map<string, Line[]>();
  problems = new Map<string, Problem>();
  decisions = 0;
  /** Those of the latest run. */
  conflicts: ModelConflict[] = [];

  copy(): Model {
    return Object.assign(new Model(), structuredClone({ ...this }));
  }

  keyOf(row: ModelRow) {
    return `${this.reading.hashing} ${payloadOf(row)}`;
  }

  /** Applies a batch, and returns what its summary must say. */
  apply(rows: ModelRow[], policy: string) {
    return this.#load(rows, { policy });
  }

  settle(rows: ModelRow[], settlement: NonNullable<Terms["settlement"]>) {
    return this.#load(rows, { policy: "quarantine-row", settlement });
  }

  dismiss(key: string) {
    this.#decide(key, "dismiss");
    this.#review();
  }

  reopen(key: string) {
    (this.problems.get(key) as Problem).decision = undefined;
    this.#review();
  }

  /** Null if there is nothing to revert. */
  revert(rows: ModelRow[]) {
    const own = this.files.get(batchOf(rows));
    if (!own) return null;
    const before = this.ledger();
    this.files.delete(batchOf(rows));
    this.#lapse(this.#forget());
    for (const problem of this.problems.values()) {
      const isFixedBy = ({ fix }: Line) => fix?.decision && fix.decision === problem.decision;
      if (own.some(isFixedBy) && !this.#lines().some((line) => isFixedBy(line) && !line.fix?.lapsed))
        problem.decision = undefined;
    }

    const left = this.ledger();
    const freed = [...before.keys()].filter((id) => !left.has(id));
    const restored = freed.filter((id) => {
      const lines = this.#lines().filter(
        ({ fate, row, fix }) => fate === "held" && row.event_id === id && !fix?.lapsed,
      );
      const [latest] = lines
        .map((line) => this.problems.get(line.problem as string) as Problem)
        .filter(({ decision }) => decision?.kind === "take")
        .sort((a, b) => (b.decision?.number ?? 0) - (a.decision?.number ?? 0));
      if (!latest) return false;
      latest.decision = undefined;
      for (const line of lines)
        if (same(line.row, latest.row)) Object.assign(line, { fate: "counts", problem: undefined });
      return true;
    });
    this.#forget();
    const reopened = this.#reopenUnopposed(before);
    this.#review(new Set(restored));
    return { withdrawn: freed.length, restored: restored.length, reopened };
  }

  reload(reading = this.reading) {
    const ledger = this.ledger();
    const barOf = ({ fate, problem, row }: Line) => {
      if (fate !== "held") return undefined;
      const { decision, reason } = this.problems.get(problem as string) as Problem;
      const rival = ledger.get(row.event_id);
      return decision || (rival ? !same(rival, row) : !this.#faultOf(row)) ? { decision, reason } : undefined;
    };
    const files = [...this.files.values()].map((lines) => ({
      rows: lines.map(({ row }) => row),
      bars: lines.map(barOf),
    }));
    const earlier = new Set(this.problems.values());
    for (const line of this.#lines()) Object.assign(line, { fate: "left out", problem: undefined });
    this.reading = reading;
    for (const { rows, bars } of files)
      this.#load(rows, { policy: "quarantine-row", again: { bars, earlier } });
    this.#lapse(this.#forget());
    this.#reopenUnopposed(ledger);
    this.#review();
  }

  /** By event id. */
  ledger() {
    const events = new Map<string, ModelRow>();
    for (const {
      fate,
      row: { fixes: _, ...row },
    } of this.#lines()) {
      if (fate !== "counts") continue;
      if (events.has(row.event_id) && !same(events.get(row.event_id), row))
        throw new Error(`${row.event_id} counts twice.`);
      events.set(row.event_id, row);
    }
    return events;
  }

  events() {
    return [...this.ledger().values()];
  }

  /** Each order's winning event. */
  facts() {
    const winners = new Map<string, ModelRow>();
    for (const row of this.events()) {
      const best = winners.get(row.order_id);
      if (!best || rankOf(row) > rankOf(best)) winners.set(row.order_id, row);
    }
    return [...winners.values()];
  }

  /** Each group as `day channel currency orders amount_cents`. */
  totals() {
    const groups = new Map<string, [number, bigint]>();
    for (const row of this.facts()) {
      if (RANKS.indexOf(row.status) > 1) continue;
      const key = `${row.ordered_at.slice(0, 10)} ${row.channel} ${row.currency}`;
      const [orders, cents] = groups.get(key) ?? [0, 0n];
      groups.set(key, [orders + 1, cents + BigInt(row.amount_cents)]);
    }
    return [...groups].map(([key, sums]) => `${key} ${sums.join(" ")}`).sort();
  }

  openProblems() {
    return [...this.problems.values()].filter((problem) => problem.state === "open").length;
  }

  /** Each problem as `event_id reason state decision records`. A row may be so many lines of its file. */
  quarantine(linesPerRow = 1) {
    const records = new Map<string | undefined, number>();
    for (const { problem } of this.#lines()) records.set(problem, (records.get(problem) ?? 0) + linesPerRow);
    return [...this.problems]
      .map(
        ([key, { row, reason, state, decision }]) =>
          `${row.event_id} ${reason} ${state} ${decision?.kind ?? "-"} ${records.get(key)}`,
      )
      .sort();
  }

  #lines() {
    return [...this.files.values()].flat();
  }

  #faultOf(row: ModelRow) {
    if (row.event_id === "") return "missing_event_id";
    if (!/^-?\d+$/.test(row.amount_cents)) return "invalid_amount";
    const isRefused =
      row.amount_cents.startsWith("-") && RANKS.indexOf(row.status) < 2 && !this.reading.allowsNegative;
    return isRefused ? "negative_amount" : null;
  }

  #isStaleFix({ row, fault, fix }: Candidate, ledger: Map<string, ModelRow>, isAgain: boolean) {
    if (!row.fixes) return false;
    const named = this.problems.get(row.fixes);
    if (fault) return !named && fix?.lapsed !== false;
    if (isAgain) return fix?.lapsed === true;
    if (named?.state === "open") return false;
    return fix ? fix.lapsed : named?.state === "dismissed" || !same(ledger.get(row.event_id), row);
  }

  /** Under reject-batch: the rows that are not in quarantine yet, and differ from the ledger's or the first such row. */
  #gate(lines: Candidate[], ledger: Map<string, ModelRow>): ModelConflict[] {
    const fresh = lines.filter((line) => line.row.event_id !== "" && !this.#isKnown(line));
    return fresh.flatMap(({ row, line }) => {
      const met = ledger.get(row.event_id);
      return same(met ?? fresh.find((other) => other.row.event_id === row.event_id)?.row, row)
        ? []
        : [{ row, line, met }];
    });
  }

  #isKnown({ row, bar }: Candidate) {
    return Boolean(bar || (row.fixes && this.#faultOf(row)) || this.problems.has(this.keyOf(row)));
  }

  /** Each taken payload puts out the one that has its id, wherever that counts. Returns how many did. */
  #take(taken: Candidate[]) {
    const ledger = this.ledger();
    const replaced = taken.flatMap(({ row }) =>
      same(ledger.get(row.event_id), row) ? [] : (ledger.get(row.event_id) ?? []),
    );
    for (const { row } of taken)
      Object.assign(this.problems.get(this.keyOf(row)) ?? {}, { decision: undefined });
    for (const row of replaced) {
      const problem = this.keyOf(row);
      if (!this.problems.has(problem))
        this.problems.set(problem, { row, reason: "payload_conflict", state: "open" });
      this.#decide(problem, "take");
      for (const line of this.#lines())
        if (line.fate === "counts" && same(line.row, row)) Object.assign(line, { fate: "held", problem });
    }
    return replaced.length;
  }

  #load(rows: ModelRow[], { policy, settlement, again }: Terms) {
    const before = this.files.get(batchOf(rows));
    const all: Candidate[] = rows.map((row, i) => ({
      row,
      line: i + 2,
      fate: "left out",
      fix: before?.[i]?.fix,
      fault: this.#faultOf(row),
    }));
    this.conflicts = [];
    const stale = all.filter((line) => this.#isStaleFix(line, this.ledger(), Boolean(again)));
    if (stale.length > 0 && !before) return { status: "refused", new: 0 };
    const lines = all.filter((line) => !stale.includes(line));

    const settled = lines.filter(({ line }) => settlement?.lines.includes(line));
    const takeable = settlement?.choice === "take" ? settled.filter(({ fault }) => !fault) : [];
    const taken = takeable.filter(
      (line) => line === takeable.find(({ row }) => row.event_id === line.row.event_id),
    );
    const withdrawn = this.#take(taken);
    const ledger = this.ledger();

    for (const line of lines.filter((line) => !taken.includes(line))) {
      const known = this.problems.get(this.keyOf(line.row));
      const isBarred = !line.fault && known?.decision && !(line.row.fixes && known.decision.kind === "fix");
      line.bar = isBarred ? { decision: known.decision, reason: known.reason } : again?.bars[line.line - 2];
    }
    const hasRival = ({ row }: Candidate) =>
      ledger.has(row.event_id) ||
      lines.some((other) => !other.fault && !other.bar && other.row.event_id === row.event_id);
    for (const line of lines)
      if (line.bar && (line.bar.decision?.kind === "fix" || !hasRival(line))) line.fault ??= line.bar.reason;

    this.conflicts = policy === "reject-batch" ? this.#gate(lines, ledger) : [];
    if (this.conflicts.length > 0) return { status: "rejected", conflicts: this.#conflictingIds(), new: 0 };

    const summary = {
      status: "committed",
      input_rows: rows.length,
      filtered: stale.length,
      new: 0,
      ignored: 0,
      duplicates: 0,
      quarantined: 0,
    };
    const reasons: Record<string, number> = {};
    const firsts = new Map(
      lines.map(({ row }) => [
        row.event_id,
        firstBy(
          lines.filter((other) => !other.fault && other.row.event_id === row.event_id),
          (other) => ledger.has(row.event_id) && !same(ledger.get(row.event_id), other.row),
          (other) => !taken.includes(other),
          (other) => other.bar,
          (other) => this.#isKnown(other),
        ),
      ]),
    );
    const landed = new Set<string>();
    for (const line of lines) {
      const { row, fault } = line;
      const [met, first] = [ledger.get(row.event_id), firsts.get(row.event_id)];
      if (!fault && same(met ?? first?.row, row)) {
        line.fate = "counts";
        summary[line !== first ? "duplicates" : met ? "ignored" : "new"]++;
        if (!met) landed.add(row.event_id);
        continue;
      }
      const reason = fault ?? "payload_conflict";
      summary.quarantined++;
      reasons[reason] = (reasons[reason] ?? 0) + 1;
      if (!fault) this.conflicts.push({ row, line: line.line, met });
      this.#quarantine(line, reason);
    }
    for (const line of stale) if (!line.fault) line.fix ??= { lapsed: true };
    this.files.set(batchOf(rows), all);

    for (const { fate, problem, row } of lines) {
      const { decision, state, reason } = this.problems.get(problem ?? "") ?? {};
      const lost =
        settled.some((other) => same(other.row, row)) ||
        taken.some((other) => other.row.event_id === row.event_id);
      if (fate === "held" && lost && !decision && (state === "open" || reason === "payload_conflict"))
        this.#decide(problem as string, "keep");
    }
    for (const line of lines.filter(({ fate, row }) => fate === "counts" && row.fixes)) {
      const named = this.problems.get(line.row.fixes as string);
      if (named && !named.decision) this.#decide(line.row.fixes as string, "fix");
      line.fix = {
        decision: named?.decision?.kind === "fix" ? named.decision : line.fix?.decision,
        lapsed: false,
      };
    }
    if (!again) this.#forget();
    this.#review(landed, again?.earlier);

    const events = this.events();
    const tied = new Set(
      lines
        .filter(({ fate, row }) => fate === "counts" && isTied(row, events))
        .map(({ row }) => row.order_id),
    );
    const accepted = summary.new + summary.ignored;
    return {
      ...summary,
      accepted,
      withdrawn,
      conflicts: this.#conflictingIds(),
      tied_revisions: tied.size,
      reasons,
    };
  }

  #quarantine(line: Candidate, reason: string) {
    const { row, fix, bar } = line;
    if (row.fixes && this.#faultOf(row) && fix?.lapsed !== false) {
      Object.assign(line, { fate: "attempt", problem: row.fixes });
      return;
    }
    const key = this.keyOf(row);
    const problem = this.problems.get(key) ?? { row, reason, state: "open" };
    this.problems.set(key, Object.assign(problem, { reason, decision: problem.decision ?? bar?.decision }));
    Object.assign(line, { fate: "held", problem: key, mends: fix?.lapsed === false ? undefined : row.fixes });
  }

  /** A settlement ends when the event id that it was about leaves the ledger. Returns how many do. */
  #reopenUnopposed(before: Map<string, ModelRow>) {
    const ledger = this.ledger();
    const unopposed = [...this.problems.values()].filter(
      ({ decision, row }) =>
        ["keep", "take"].includes(decision?.kind) && before.has(row.event_id) && !ledger.has(row.event_id),
    );
    for (const problem of unopposed) problem.decision = undefined;
    return unopposed.length;
  }

  #decide(key: string, kind: Decision["kind"]) {
    (this.problems.get(key) as Problem).decision = { kind, number: ++this.decisions };
  }

  /** A problem goes with the last line that has it, and attempts to fix it go too. Returns those problems' decisions. */
  #forget(): Decision[] {
    const lines = this.#lines();
    const held = new Set(
      lines
        .filter(({ fate, problem, mends }) => fate === "held" && mends !== problem)
        .map(({ problem }) => problem),
    );
    const gone = new Map([...this.problems].filter(([key]) => !held.has(key)));
    if (gone.size === 0) return [];
    for (const key of gone.keys()) this.problems.delete(key);
    for (const line of lines) {
      const goes =
        line.fate === "held" ? gone.has(line.mends) : line.fate === "attempt" && !held.has(line.problem);
      if (goes && line.fate === "held") line.fix ??= { lapsed: true };
      if (goes) Object.assign(line, { fate: "left out", problem: undefined });
    }
    return [...[...gone.values()].flatMap(({ decision }) => decision ?? []), ...this.#forget()];
  }

  /** A fix stands while some standing file has the line that it fixes. */
  #lapse(decisions: Decision[]) {
    const inForce = new Set([...this.problems.values()].map(({ decision }) => decision));
    for (const line of this.#lines()) {
      const decision = line.fix?.decision;
      if (!decision || !decisions.includes(decision) || inForce.has(decision)) continue;
      line.fix = { decision, lapsed: true };
      if (line.fate === "counts") line.fate = "left out";
    }
  }

  /** `landed` are the event ids that have just entered the ledger. */
  #review(landed = new Set<string>(), except = new Set<Problem>()) {
    const ledger = this.ledger();
    for (const [key, problem] of this.problems) {
      if (except.has(problem)) continue;
      const event = ledger.get(problem.row.event_id);
      const isMended =
        event &&
        (this.keyOf(event) === key ||
          (problem.reason !== "payload_conflict" &&
            (problem.state === "resolved" || landed.has(event.event_id))));
      const kind = problem.decision?.kind;
      problem.state = kind && kind !== "fix" ? "dismissed" : kind || isMended ? "resolved" : "open";
    }
  }

  #conflictingIds() {
    return new Set(this.conflicts.map(({ row }) => row.event_id)).size;
  }
}

function isTied(row: ModelRow, events: ModelRow[]) {
  return events.some(
    (other) =>
      other.order_id === row.order_id &&
      revisionOf(other) === revisionOf(row) &&
      !same({ ...other, event_id: "" }, { ...row, event_id: "" }),
  );
}
