// A payout's states and parts. The console's browser code imports this, so it has no `node:` imports.

export const PAYOUT_EXPLANATIONS = {
  banked: "A bank line has its amount.",
  tied: "An operator has tied it to a bank line.",
  awaited: "It is not banked, and the bank's statements do not cover its days yet.",
  unbanked: "The bank's statements cover its days, and no free line has its amount.",
  accepted: "It is not banked, and an operator has accepted that.",
  unchecked: "No bank source has statements for its source, currency and day.",
  not_expected: "It is zero, or is carried forward, so the bank has no line for it.",
} as const;
export type PayoutState = keyof typeof PAYOUT_EXPLANATIONS;
export const PAYOUT_STATES = Object.keys(PAYOUT_EXPLANATIONS) as [PayoutState, ...PayoutState[]];

export const PAYOUT_STATE_NAMES: Record<PayoutState, string> = {
  banked: "banked",
  tied: "tied by hand",
  awaited: "expected",
  unbanked: "never arrived",
  accepted: "accepted",
  unchecked: "no bank statement",
  not_expected: "carried forward",
};

/** From gross to deposit. Each is signed as it adds to the payout, and together they are its amount. */
export const PAYOUT_PARTS = {
  sale: "Sales",
  refund: "Refunds",
  fee: "Fees",
  withheld_tax: "Tax withheld",
  dispute: "Disputes",
  reserve: "Reserves",
  carried_forward: "Carried forward",
  other: "Other",
  unexplained: "In no loaded row",
} as const;
export type PayoutPart = keyof typeof PAYOUT_PARTS;
