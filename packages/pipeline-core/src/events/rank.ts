import { compareInstants } from "../values/instant.ts";
import { EVENT_STATUSES, type Status } from "./event.ts";

/** Of an order's events, the winner is the greatest by the first of these on which they differ. */
export const RANK = ["version", "updated_at", "status", "event_id"] as const;
export type Criterion = (typeof RANK)[number];

/** Events that agree on these are one revision of their order. */
export const REVISION = ["version", "updated_at"] as const satisfies Criterion[];

export type Ranked = Record<Criterion, string | bigint | null>;

const COMPARISONS: Record<Criterion, (a: string, b: string) => number> = {
  version: (a, b) => Math.sign(Number(BigInt(a) - BigInt(b))),
  updated_at: compareInstants,
  status: (a, b) => EVENT_STATUSES.indexOf(a as Status) - EVENT_STATUSES.indexOf(b as Status),
  event_id: (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)),
};

function compareBy(criterion: Criterion, a: Ranked, b: Ranked): number {
  return COMPARISONS[criterion](String(a[criterion] ?? ""), String(b[criterion] ?? ""));
}

export function decidingCriterion(a: Ranked, b: Ranked): Criterion {
  return RANK.find((criterion) => compareBy(criterion, a, b) !== 0) ?? "event_id";
}

/** Positive if `a` wins the order. */
export function compareRank(a: Ranked, b: Ranked): number {
  return compareBy(decidingCriterion(a, b), a, b);
}
