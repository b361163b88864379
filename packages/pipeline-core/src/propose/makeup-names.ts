// What the columns and rows for components and tenders are usually called.

import { PLAIN_COMPONENTS, type PlainComponent } from "../entries/accounts.ts";

/** `giftCard_total` is `gift card total`, so that `Tipo` is not taken for a tip. */
const wordsOf = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\d%]+/gu, " ")
    .trim();

const GIFT_CARD =
  /gift ?(?:card|cert(?:ificate)?|voucher)s?|(?<!meal )vouchers?|gutscheine?|cartes? cadeaux?|cadeaubon/;

/** A component that is not here goes by its own name. */
const COMPONENT_WORDS: Partial<Record<PlainComponent, RegExp>> = {
  discount: /discounts?|\bdisc\b|coupons?|rabatt|korting|remise|descuento/,
  shipping: /shipping|postage|freight|delivery|versand(?:kosten)?|porto/,
  rounding: /rounding|round ?off|rundung|afronding|arrondi/,
  marketplace_tax: /(?:marketplace|facilitator).*(?:tax|vat|gst)|(?:tax|vat|gst) withheld/,
  tip: /\btips?\b|gratuity|gratuities|trinkgeld|pourboire|propina|\bfooi\b/,
  gift_card: new RegExp(`${GIFT_CARD.source}|cards? (?:sold|issued)`),
};

const wordsFor = (name: PlainComponent): RegExp => COMPONENT_WORDS[name] ?? new RegExp(wordsOf(name));

/** A name with one of these describes the thing, or has it within another sum. */
const NOT_ITS_SUM =
  /%|\b(?:id|no|nr|number|code|zip|postcode|phone|rate|percent(?:age)?|pct|count|qty|quantity|days|date|time|balance|method|type|name|is|has|last ?4|refund(?:s|ed)?|incl?|including|with|before|after|excl?|excluding|less)\b/;

/** The component whose sum a column of this name has. */
export function componentOfColumn(name: string): PlainComponent | undefined {
  const words = wordsOf(name).replace(/\b(?:ex|excl|excluding|before) (?:tax|vat|gst)\b/, "");
  if (NOT_ITS_SUM.test(words)) return undefined;
  const component = PLAIN_COMPONENTS.find((one) => wordsFor(one).test(words));
  const isItsTax = component !== "marketplace_tax" && /\b(?:tax(?:es)?|vat|gst)\b/.test(words);
  return isItsTax ? undefined : component;
}

/** The component that a row with this type or item is, as `Tip` or `Gift card $50`. A gift card holder is none. */
export function componentOfRow(value: string): PlainComponent | undefined {
  const words = wordsOf(value).replace(/[\d%]+|\b(?:e|sale|sold|charge|fee|order|cash)\b/g, "");
  return PLAIN_COMPONENTS.find(
    (one) => wordsFor(one).test(words) && !words.replace(wordsFor(one), "").trim(),
  );
}

/** Whether a column of gift cards is named for those that were sold, or for those that were spent. */
export function giftCardUseNamed(name: string): "sold" | "spent" | undefined {
  const words = wordsOf(name);
  if (!GIFT_CARD.test(words)) return undefined;
  if (/\b(?:sold|sales?|issued|loads?|loaded|activat\w+|purchased)\b/.test(words)) return "sold";
  return /\b(?:redeem\w*|redemptions?|used|spent|applied|paid|payments?|tender\w*)\b/.test(words)
    ? "spent"
    : undefined;
}

const TENDER =
  /\b(?:cash|cards?|credit|debit|eftpos|visa|master ?card|amex|paypal|cheque|check|bar|karte|ec|pin|contant|espèces|carte|efectivo|tarjeta)\b/;

export const namesGiftCard = (name: string): boolean => GIFT_CARD.test(wordsOf(name));
export const namesTender = (name: string): boolean =>
  (TENDER.test(wordsOf(name)) && !componentOfColumn(name)) || namesGiftCard(name);

/** The tender that a column of amounts is for: `Paid by card (AUD)` is `card`. */
export function tenderOfColumn(name: string): string {
  if (namesGiftCard(name)) return "gift_card";
  const words = wordsOf(name.replace(/\(.*\)|#\d+$/, ""));
  const own = words.replace(
    /\b(?:amount|amt|total|paid|by|in|payments?|tender(?:s|ed)?|sales|takings|cents|money)\b/g,
    "",
  );
  return (own.trim() || words || "other").replace(/ +/g, "_").slice(0, 64);
}
