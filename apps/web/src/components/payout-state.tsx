import type { PayoutState } from "@countonce/pipeline-core";
import { PAYOUT_STATE_NAMES } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Tag, type Tone } from "./tag.tsx";

/** In the order of the tabs. */
export const PAYOUT_LABELS: Record<PayoutState, { label: string; tone: Tone }> = {
  unbanked: { label: PAYOUT_STATE_NAMES.unbanked, tone: "bad" },
  awaited: { label: PAYOUT_STATE_NAMES.awaited, tone: "accent" },
  banked: { label: PAYOUT_STATE_NAMES.banked, tone: "good" },
  tied: { label: PAYOUT_STATE_NAMES.tied, tone: "good" },
  accepted: { label: PAYOUT_STATE_NAMES.accepted, tone: "calm" },
  not_expected: { label: PAYOUT_STATE_NAMES.not_expected, tone: "calm" },
  unchecked: { label: PAYOUT_STATE_NAMES.unchecked, tone: "calm" },
};

export function PayoutTag({ state }: { state: PayoutState }): ReactNode {
  return <Tag tone={PAYOUT_LABELS[state].tone}>{PAYOUT_LABELS[state].label}</Tag>;
}
