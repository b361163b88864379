import type { CellState } from "@countonce/pipeline/reconcile";
import type { Tone } from "../../components/tag.tsx";

/** Each has a sign of its own, so that none depends on its colour. */
export const STATES: Record<CellState, { sign: string; label: string; tone: Tone }> = {
  confirmed: { sign: "✓", label: "confirmed", tone: "good" },
  partial: { sign: "◐", label: "some tenders confirmed", tone: "good" },
  unconfirmed: { sign: "?", label: "unconfirmed", tone: "warn" },
  differs: { sign: "≠", label: "different", tone: "bad" },
  missing: { sign: "✕", label: "missing", tone: "bad" },
  low: { sign: "▼", label: "far below usual", tone: "warn" },
  gap: { sign: "#", label: "receipts skipped", tone: "warn" },
  unchecked: { sign: "●", label: "sales, with no check", tone: "calm" },
  shut: { sign: "/", label: "shut", tone: "calm" },
  quiet: { sign: "–", label: "no sales", tone: "calm" },
};
