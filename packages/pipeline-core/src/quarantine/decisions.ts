import { quote } from "../values/value.ts";
import type { Reason } from "./reasons.ts";

/**
 * Every decision keeps one delivered payload out of the ledger, and its kind says why: it is not wanted (`dismiss`),
 * another payload of its id stands (`keep`), another took its place (`take`), or a mended row did (`fix`).
 */
export const DECISION_KINDS = ["dismiss", "keep", "take", "fix"] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export interface Decision {
  id: number;
  kind: DecisionKind;
  actor: string;
  note: string | null;
  /** Null for a dismissal, which is no run. */
  run_id: number | null;
}

/** As `dismissed by ann ("A test order")`. */
export function describeDecision({ kind, actor, note, run_id }: Decision): string {
  const verb = { dismiss: "dismissed", keep: "settled", take: "settled", fix: "fixed" }[kind];
  return `${verb} by ${actor}${run_id === null ? "" : ` in run ${run_id}`}${note ? ` (${quote(note)})` : ""}`;
}

/** Why a valid row is in quarantine, as templates for SQL's `format`. */
export const HOLDS = {
  conflict: {
    reason: "payload_conflict",
    message: "The event id already stands for a different payload, from line %s of %s.",
  },
  replaced: { reason: "payload_conflict", message: "Run %s took another payload for this event id." },
  fragment: {
    reason: "partial_order",
    message:
      "It seems to be only a part of the order that line %s of run %s states, and would replace it. Load the whole order as a fix; if this is the whole order, load it as a fix as it is.",
  },
  respelled: {
    reason: "invalid_order_id",
    message:
      'order_id "%s" seems to be order "%s" with other leading zeros, and would count it twice. If it is another order, load it as a fix as it is.',
  },
  withoutSeconds: {
    reason: "invalid_order_id",
    message:
      'order_id "%s" seems to be order "%s", and would count it twice: one of the two times has lost its seconds, as in a file that a spreadsheet has saved again. Dismiss this row. If it is another refund, load it as a fix as it is.',
  },
  partlyDecided: {
    reason: "incomplete_order",
    message: "Some lines of this order were dismissed or fixed when they were read as another order.",
  },
} as const satisfies Record<string, { reason: Reason; message: string }>;

export const KEPT_OUT_MESSAGE =
  "It is valid now, but was left out before and stays out. If it is open, a replay of its file counts it.";
export const STALE_FIX_MESSAGE = "Line %s is a fix of a row that is no longer open, so it was left out.";
