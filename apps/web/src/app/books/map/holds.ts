import {
  type Component,
  figureNamed,
  isTender,
  type ProviderAccount,
  TAX_UNKNOWN,
  TENDER,
  UNKNOWN_TENDER,
} from "@countonce/pipeline-core/display";

const HOLDS: Record<string, string> = {
  goods: "Sales before discounts, without tax.",
  [`goods${TAX_UNKNOWN}`]: "Sales whose files do not state their tax. Any tax is still in them.",
  returns: "What was refunded for goods, without tax.",
  [`returns${TAX_UNKNOWN}`]: "Refunds whose files do not state their tax. Any tax is still in them.",
  [UNKNOWN_TENDER]: "Takings whose files do not say how they were paid.",
  ...({
    discount: "What was taken off prices, without tax.",
    shipping: "What buyers paid for delivery, without tax.",
    rounding: "Cash rounding, and the cents left over from converting currencies.",
    tax: "The tax that you must remit.",
    marketplace_tax: "Tax that a marketplace collects and remits itself.",
    tip: "Tips, which are not sales.",
    gift_card: "Cards sold, less cards spent.",
    fee: "What payment providers kept.",
    dispute: "What was lost or won back in chargebacks.",
    reserve: "What payment providers hold back for now.",
    other: "Anything else on a provider's statement.",
    payout: "What providers paid out to your bank.",
  } satisfies Record<Component | ProviderAccount, string>),
};

/** The plain name of an account, or of a rule that ends in `*`. */
export function labelOfKey(key: string): string {
  if (!key.endsWith("*")) return figureNamed(key).label;
  if (key === `${TENDER}*`) return "Every other tender";
  return key === "*" ? "Everything else" : `All that start with ${key.slice(0, -1)}`;
}

/** What an account holds, for whoever must choose its place in the books. */
export function holdingsOf(key: string): string {
  if (key.endsWith("*")) return "A rule for those that are left blank, and for any that come later.";
  return (
    HOLDS[key] ?? (isTender(key) ? "Takings paid this way, less what a provider has kept or paid out." : "")
  );
}
