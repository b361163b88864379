// What a row of a provider's statement may be. The console's browser code imports this, so it has no `node:` imports.

/** The accounts that only a provider's rows post to, in the order of a breakdown, with their labels. */
export const PROVIDER_ACCOUNTS = {
  fee: "Fees",
  dispute: "Disputes",
  reserve: "Reserves",
  other: "Other",
  payout: "Payouts",
} as const;
export type ProviderAccount = keyof typeof PROVIDER_ACCOUNTS;

/**
 * Each type of row that is no order, and the account that it is posted to. `carried_forward` is an earlier payout below zero
 * that comes back as a row, or its repayment. It is no payout itself, but it makes that account agree with the bank.
 */
export const POSTED_TYPES = {
  fee: "fee",
  dispute: "dispute",
  reserve: "reserve",
  withheld_tax: "marketplace_tax",
  other: "other",
  payout: "payout",
  carried_forward: "payout",
} as const satisfies Record<string, ProviderAccount | "marketplace_tax">;
export type PostedType = keyof typeof POSTED_TYPES;

/** A `refund` is a sale below zero. */
export type RowType = "sale" | "refund" | PostedType;
export const ROW_TYPES = ["sale", "refund", ...Object.keys(POSTED_TYPES)] as [RowType, ...RowType[]];

/** What an event has of its provider's statement. Money is in minor units. */
export type StatementRow = {
  /** Absent for a sale or a refund. */
  type?: PostedType;
  /** The file's word for a type that the source does not map. Such a row's `type` is `other`. */
  unknown_type?: string;
  /** The account that it is posted against. */
  tender: string;
  /** What it adds to the provider's balance before its fee, if that is not the event's amount. */
  settled_cents?: string;
  /** The currency that the buyer was charged in, if the provider converted it. */
  charged_in?: string;
  fee_cents?: string;
  withheld_cents?: string;
  /** Of withheld tax that its order's own row does not tell apart: the order that it names. See `marketplaceTaxEntries`. */
  tax_of?: string;
  payout?: string;
  payout_day?: string;
};
