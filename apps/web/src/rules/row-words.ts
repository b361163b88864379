// What an order or an event is called. A fee, a payout and a bank line are stored as orders are, but none is a sale.

import {
  isBank,
  type PostedType,
  type RowType,
  type SourceSettings,
  type StatementRow,
} from "@countonce/pipeline-core";

export const ROW_NOUNS: Record<RowType, string> = {
  sale: "Payment",
  refund: "Refund",
  fee: "Fee",
  dispute: "Dispute",
  reserve: "Reserve",
  withheld_tax: "Tax withheld",
  payout: "Payout",
  carried_forward: "Carried forward",
  other: "Other row",
};

const MEANINGS: Record<PostedType, string> = {
  fee: "A fee that the provider charged, or gave back.",
  dispute: "A chargeback, or its reversal.",
  reserve: "Money that the provider held back, or released.",
  withheld_tax: "Tax that the marketplace kept, to remit itself.",
  payout: "The provider's own row for a payout to the bank.",
  carried_forward: "An earlier payout below zero that has come back as a row, or its repayment.",
  other: "Something else that changed the provider's balance.",
};

export interface RowWords {
  noun: string;
  /** Null for an order, and otherwise what it is in place of one. */
  meaning: string | null;
}

export function describeRow(
  settings: SourceSettings,
  statement: StatementRow | undefined,
  cents: bigint,
): RowWords {
  if (isBank(settings))
    return {
      noun: "Bank line",
      meaning: "A line of a bank statement. It is only matched with payouts, and is in no total.",
    };
  if (statement?.type) {
    const meaning = statement.unknown_type
      ? "A row of a type that its source does not map yet."
      : MEANINGS[statement.type];
    return {
      noun: ROW_NOUNS[statement.type],
      meaning: `${meaning} It is no order, and is in no total or report.`,
    };
  }
  if (statement && settings.role === "check")
    return {
      noun: ROW_NOUNS[cents < 0n ? "refund" : "sale"],
      meaning:
        "The provider's side of an order. It is in no total, since the order counts in its own source.",
    };
  return { noun: "Order", meaning: null };
}
