import { type Tender, tenderNamed } from "../entries/accounts.ts";
import type { FieldMapping, ReadingSettings } from "../source/settings.ts";
import { type AmountRule, ruleBeside } from "./amount-rule.ts";

/** The settings that make a source a provider's statement, arranged for reading rows. */
export interface StatementRules {
  settles: Tender | undefined;
  type: FieldMapping | undefined;
  fee: AmountRule | null;
  withheldTax: AmountRule | null;
  payout: FieldMapping | undefined;
  payoutAt: FieldMapping | undefined;
  /** Nothing else ranks a row's statements, so the one that is in a payout outranks the pending one. */
  ranksByPayout: boolean;
}

/** Null if the source has none of them. */
export function compileStatement(settings: ReadingSettings, amount: AmountRule): StatementRules | null {
  const { fields = {}, settles, snapshot } = settings;
  const { type, fee, withheld_tax, payout, payout_at } = fields;
  if (!(settles || type || fee || withheld_tax || payout || payout_at)) return null;
  return {
    settles: settles ? tenderNamed(settles) : undefined,
    type,
    fee: ruleBeside(amount, "fee", fee),
    withheldTax: ruleBeside(amount, "withheld_tax", withheld_tax),
    payout,
    payoutAt: payout_at,
    ranksByPayout:
      Boolean(payout || payout_at) && !(fields.version || fields.updated_at || fields.event_id || snapshot),
  };
}
