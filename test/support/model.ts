// The rules again, in memory and row by row. It shares no code with the product, so that the two can disagree.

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
}

interface Event {
  row: ModelRow;
  /** The batch that brought it, and where. */
  origin: { batch: string; line: number };
  acceptedBy: Set<string>;
  /** The batches that it kept out, or took the place of. */
  keptOut: Set<string>;
}

interface Problem {
  event_id: string;
  reason: string;
  state: "open" | "resolved" | "dismissed";
  /** Its lines in each batch. */
  records: Map<string, Set<number>>;
}

interface Line {
  row: ModelRow;
  line: number;
}

export interface ModelConflict extends Line {
  /** The ledger's event that it met, if any. */
  met: Event | undefined;
}

const RANKS = ["placed", "completed", "cancelled", "refunded"];
const payloadOf = (row: ModelRow) => JSON.stringify(Object.entries(row).sort());
const revisionOf = (row: ModelRow) => `${row.version.padStart(9, "0")} ${row.updated_at.padEnd(20, " ")}`;
const rankOf = (row: ModelRow) => `${revisionOf(row)} ${RANKS.indexOf(row.status)} ${row.event_id}`;
const linesOf = (rows: ModelRow[]): Line[] => rows.map((row, i) => ({ row, line: i + 2 }));

/** The same rows are the same batch. */
export const batchOf = (rows: ModelRow[]) => rows.map(payloadOf).join("\n");

function reasonOf(row: ModelRow) {
  if (row.event_id === "") return "missing_event_id";
  return /^\d+$/.test(row.amount_cents) ? null : "invalid_amount";
}

/** One source. */
export class Model {
  ledger = new Map<string, Event>();
  /** By payload. */
  problems = new Map<string, Problem>();
  /** The batches that are committed and not reverted. */
  standing = new Set<string>();
  /** Those of the latest run. */
  conflicts: ModelConflict[] = [];

  copy(): Model {
    return Object.assign(new Model(), structuredClone({ ...this }));
  }

  /** Applies a batch, and returns what its summary must say. */
  apply(rows: ModelRow[], policy: string) {
    this.conflicts = policy === "reject-batch" ? this.#gate(rows) : [];
    if (this.conflicts.length === 0) return this.#commit(rows, []);
    for (const { met } of this.conflicts) met?.keptOut.add(batchOf(rows));
    return { status: "rejected", conflicts: this.#conflictingIds(), new: 0 };
  }

  /** Null if it must be refused: an invalid row cannot be taken, and nobody may decide on a difference that is gone. */
  settle(rows: ModelRow[], choice: "keep" | "take", chosen: ModelConflict[]) {
    const isStale = ({ row, met }: ModelConflict) => {
      const now = this.ledger.get(row.event_id);
      return now && now !== met && now.origin.batch !== batchOf(rows);
    };
    if (chosen.some((conflict) => isStale(conflict) || (choice === "take" && reasonOf(conflict.row))))
      return null;

    // Of several payloads for one id, the first is taken.
    const taken = (choice === "take" ? chosen : []).filter(
      ({ row }, i) => chosen.findIndex((other) => other.row.event_id === row.event_id) === i,
    );
    const replaced = taken.flatMap(({ row }) => {
      const old = this.ledger.get(row.event_id);
      return old && payloadOf(old.row) !== payloadOf(row) ? [old] : [];
    });
    for (const { row } of replaced) this.ledger.delete(row.event_id);
    const losers = rows.filter(
      (row) =>
        chosen.some((conflict) => payloadOf(conflict.row) === payloadOf(row)) ||
        taken.some((conflict) => conflict.row.event_id === row.event_id),
    );
    const summary = this.#commit(rows, taken, losers);
    for (const { row, origin, acceptedBy } of replaced) {
      if (!rows.some((other) => payloadOf(other) === payloadOf(row)))
        this.#record(row, "payload_conflict", origin.batch, origin.line).state = "dismissed";
      for (const batch of acceptedBy) this.ledger.get(row.event_id)?.keptOut.add(batch);
    }
    return { ...summary, withdrawn: replaced.length };
  }

  /** Null if there is nothing to revert. */
  revert(rows: ModelRow[]) {
    const batch = batchOf(rows);
    if (!this.standing.delete(batch)) return null;
    const result = { withdrawn: 0, kept: 0, records_withdrawn: 0, needs_replay: new Set<string>() };
    for (const [id, event] of this.ledger) {
      event.keptOut.delete(batch);
      if (!event.acceptedBy.delete(batch)) continue;
      result[event.acceptedBy.size > 0 ? "kept" : "withdrawn"]++;
      if (event.acceptedBy.size > 0) continue;
      this.ledger.delete(id);
      for (const other of event.keptOut) result.needs_replay.add(other);
    }
    for (const [payload, problem] of this.problems) {
      result.records_withdrawn += problem.records.get(batch)?.size ?? 0;
      this.#release(payload, batch);
      if (problem.state === "resolved" && !this.ledger.has(problem.event_id)) problem.state = "open";
    }
    return result;
  }

  events() {
    return [...this.ledger.values()].map((event) => event.row);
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

  /** Each problem as `event_id reason state records`. */
  quarantine() {
    return [...this.problems.values()]
      .map(({ event_id, reason, state, records }) => {
        const lines = [...records.values()].flatMap((lines) => [...lines]);
        return `${event_id} ${reason} ${state} ${lines.length}`;
      })
      .sort();
  }

  #gate(rows: ModelRow[]): ModelConflict[] {
    const fresh = linesOf(rows).filter(({ row }) => row.event_id !== "" && !this.#isKnown(row));
    return fresh.flatMap(({ row, line }) => {
      const met = this.ledger.get(row.event_id);
      const standing = met ?? fresh.find((other) => other.row.event_id === row.event_id);
      return standing && payloadOf(standing.row) !== payloadOf(row) ? [{ row, line, met }] : [];
    });
  }

  /** `losers` are dismissed if they end in quarantine. */
  #commit(rows: ModelRow[], taken: Line[], losers: ModelRow[] = []) {
    const batch = batchOf(rows);
    const rest = linesOf(rows).filter(({ line }) => !taken.some((other) => other.line === line));
    const queue = [
      ...taken,
      ...rest.filter(({ row }) => !this.#isKnown(row)),
      ...rest.filter(({ row }) => this.#isKnown(row)),
    ];
    const summary = {
      status: "committed",
      input_rows: rows.length,
      new: 0,
      ignored: 0,
      duplicates: 0,
      quarantined: 0,
    };
    const reasons: Record<string, number> = {};
    const accepted = new Map<string, ModelRow>();
    const added = new Set<string>();
    this.conflicts = [];
    for (const { row, line } of queue) {
      const standing = this.ledger.get(row.event_id);
      const reason =
        reasonOf(row) ?? (standing && payloadOf(standing.row) !== payloadOf(row) ? "payload_conflict" : null);
      if (reason) {
        summary.quarantined++;
        reasons[reason] = (reasons[reason] ?? 0) + 1;
        const problem = this.#record(row, reason, batch, line);
        const isConflict = reason === "payload_conflict";
        if (losers.includes(row) && (isConflict || problem.state === "open")) problem.state = "dismissed";
        if (!isConflict) continue;
        this.conflicts.push({ row, line, met: added.has(row.event_id) ? undefined : standing });
        standing?.keptOut.add(batch);
      } else if (accepted.has(row.event_id)) {
        summary.duplicates++;
      } else {
        summary[standing ? "ignored" : "new"]++;
        if (!standing) added.add(row.event_id);
        accepted.set(row.event_id, row);
        const event = standing ?? { row, origin: { batch, line }, acceptedBy: new Set(), keptOut: new Set() };
        event.acceptedBy.add(batch);
        this.ledger.set(row.event_id, event);
        this.#release(payloadOf(row), batch);
      }
    }
    this.conflicts.sort((a, b) => a.line - b.line);
    this.standing.add(batch);
    for (const [payload, problem] of this.problems) {
      const landed = added.has(problem.event_id) && accepted.get(problem.event_id);
      if (!landed || problem.state !== "open") continue;
      if (problem.reason !== "payload_conflict" || payload === payloadOf(landed)) problem.state = "resolved";
    }
    const tied = new Set(
      [...accepted.values()].filter((row) => this.#isTied(row)).map((row) => row.order_id),
    );
    return {
      ...summary,
      accepted: accepted.size,
      conflicts: this.#conflictingIds(),
      tied_revisions: tied.size,
      reasons,
    };
  }

  #record(row: ModelRow, reason: string, batch: string, line: number) {
    const problem: Problem = this.problems.get(payloadOf(row)) ?? {
      event_id: row.event_id,
      reason,
      state: "open",
      records: new Map(),
    };
    problem.records.set(batch, (problem.records.get(batch) ?? new Set<number>()).add(line));
    this.problems.set(payloadOf(row), problem);
    return problem;
  }

  /** A problem goes with its last record. */
  #release(payload: string, batch: string) {
    const records = this.problems.get(payload)?.records;
    if (records?.delete(batch) && records.size === 0) this.problems.delete(payload);
  }

  #isKnown(row: ModelRow) {
    return this.problems.has(payloadOf(row));
  }

  #conflictingIds() {
    return new Set(this.conflicts.map(({ row }) => row.event_id)).size;
  }

  #isTied(row: ModelRow) {
    return this.events().some(
      (other) =>
        other.order_id === row.order_id &&
        revisionOf(other) === revisionOf(row) &&
        payloadOf({ ...other, event_id: "" }) !== payloadOf({ ...row, event_id: "" }),
    );
  }
}
