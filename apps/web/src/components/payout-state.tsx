import type { PayoutState } from "@countonce/pipeline-core";
import type { ReactNode } from "react";
import { Tag, type Tone } from "./tag.tsx";

/** In the order of the tabs. */
export const PAYOUT_LABELS: Record<PayoutState, { label: string; tone: Tone }> = {
  unbanked: { label: "never arrived", tone: "bad" },
  awaited: { label: "expected", tone: "accent" },
  banked: { label: "banked", tone: "good" },
  tied: { label: "tied by hand", tone: "good" },
  accepted: { label: "accepted", tone: "calm" },
  not_expected: { label: "carried forward", tone: "calm" },
  unchecked: { label: "no bank statement", tone: "calm" },
};

export function PayoutTag({ state }: { state: PayoutState }): ReactNode {
  return <Tag tone={PAYOUT_LABELS[state].tone}>{PAYOUT_LABELS[state].label}</Tag>;
}
