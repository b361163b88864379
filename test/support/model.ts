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

const RANKS = ["placed", "completed", "cancelled", "refunded"];
const payloadOf = (row: ModelRow) => JSON.stringify(Object.entries(row).sort());
const revisionOf = (row: ModelRow) => `${row.version.padStart(9, "0")} ${row.updated_at.padEnd(20, " ")}`;
const rankOf = (row: ModelRow) => `${revisionOf(row)} ${RANKS.indexOf(row.status)} ${row.event_id}`;

function reasonOf(row: ModelRow) {
  if (row.event_id === "") return "missing_event_id";
  return /^\d+$/.test(row.amount_cents) ? null : "invalid_amount";
}

export class Model {
  ledger = new Map<string, ModelRow>();
  /** By payload. */
  problems = new Map<string, { event_id: string; reason: string; open: boolean }>();

  /** Applies a batch, and returns what its summary must say. */
  apply(rows: ModelRow[], policy: string) {
    const known = rows.filter((row) => this.problems.has(payloadOf(row)));
    const fresh = rows.filter((row) => !this.problems.has(payloadOf(row)));
    const conflicts = policy === "reject-batch" ? this.#countConflicts(fresh) : 0;
    if (conflicts > 0) return { status: "rejected", conflicts, new: 0 };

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
    const conflicting = new Set<string>();
    for (const row of [...fresh, ...known]) {
      const standing = this.ledger.get(row.event_id);
      const reason =
        reasonOf(row) ?? (standing && payloadOf(standing) !== payloadOf(row) ? "payload_conflict" : null);
      if (reason) {
        summary.quarantined++;
        reasons[reason] = (reasons[reason] ?? 0) + 1;
        if (reason === "payload_conflict") conflicting.add(row.event_id);
        if (!this.problems.has(payloadOf(row)))
          this.problems.set(payloadOf(row), { event_id: row.event_id, reason, open: true });
      } else if (accepted.has(row.event_id)) {
        summary.duplicates++;
      } else {
        summary[standing ? "ignored" : "new"]++;
        if (!standing) added.add(row.event_id);
        accepted.set(row.event_id, row);
        this.ledger.set(row.event_id, row);
      }
    }
    for (const problem of this.problems.values()) {
      if (problem.reason !== "payload_conflict" && added.has(problem.event_id)) problem.open = false;
    }
    const tied = new Set(
      [...accepted.values()].filter((row) => this.#isTied(row)).map((row) => row.order_id),
    );
    return {
      ...summary,
      accepted: accepted.size,
      conflicts: conflicting.size,
      tied_revisions: tied.size,
      reasons,
    };
  }

  /** Each group as `day channel currency orders amount_cents`. */
  totals() {
    const winners = new Map<string, ModelRow>();
    for (const row of this.ledger.values()) {
      const best = winners.get(row.order_id);
      if (!best || rankOf(row) > rankOf(best)) winners.set(row.order_id, row);
    }
    const groups = new Map<string, [number, bigint]>();
    for (const row of winners.values()) {
      if (RANKS.indexOf(row.status) > 1) continue;
      const key = `${row.ordered_at.slice(0, 10)} ${row.channel} ${row.currency}`;
      const [orders, cents] = groups.get(key) ?? [0, 0n];
      groups.set(key, [orders + 1, cents + BigInt(row.amount_cents)]);
    }
    return [...groups].map(([key, sums]) => `${key} ${sums.join(" ")}`).sort();
  }

  openProblems() {
    return [...this.problems.values()].filter((problem) => problem.open).length;
  }

  #countConflicts(rows: ModelRow[]) {
    const payloads = new Map<string, Set<string>>();
    for (const row of rows.filter(({ event_id }) => event_id !== "")) {
      const seen = payloads.get(row.event_id) ?? new Set();
      payloads.set(
        row.event_id,
        seen.add(payloadOf(row)).add(payloadOf(this.ledger.get(row.event_id) ?? row)),
      );
    }
    return [...payloads.values()].filter((seen) => seen.size > 1).length;
  }

  #isTied(row: ModelRow) {
    return [...this.ledger.values()].some(
      (other) =>
        other.order_id === row.order_id &&
        revisionOf(other) === revisionOf(row) &&
        payloadOf({ ...other, event_id: "" }) !== payloadOf({ ...row, event_id: "" }),
    );
  }
}
