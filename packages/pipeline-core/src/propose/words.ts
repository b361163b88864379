import type { Status } from "../events/event.ts";
import { isTotalLabel } from "../mapping/total-label.ts";
import { columnKey } from "../values/text.ts";

const STATUS_WORDS: [Status, RegExp][] = [
  [
    "placed",
    /^(?:placed|pending|processing|open|new|onhold|confirmed|authori[sz]ed|unshipped|partiallypaid|awaiting(?:fulfil+ment|shipment|pickup))$/,
  ],
  [
    "completed",
    /^(?:completed?|paid|closed|shipped|delivered|fulfilled|succeeded|success(?:ful)?|approved|captured|settled|posted|invoiced|partiallyrefunded|bezahlt|abgeschlossen|betaald|payée?|pagado)$/,
  ],
  [
    "cancelled",
    /^(?:cancell?ed|void|voided|fail(?:ed)?|refused|declined|denied|expired|abandoned|draft|storniert|geannuleerd|annulée?|cancelado)$/,
  ],
  ["refunded", /^(?:refunded|fullyrefunded)$/],
];

export function statusMeant(word: string): Status | undefined {
  return STATUS_WORDS.find(([, pattern]) => pattern.test(columnKey(word)))?.[0];
}

/**
 * What a row is, by the word for its type. A `part` is one of an order's own lines. A `payment` is a sale, unless its
 * order has other rows too. What is `other` is no order, and what is `unsure` could be any of these.
 */
export type RowKind = "sale" | "part" | "payment" | "refund" | "other" | "unsure";

const KIND_WORDS: [RowKind, RegExp][] = [
  [
    "sale",
    /^(?:sales?|salesinvoice|sold|order|purchase|invoice|salesreceipt|receipt|verkauf|rechnung|verkoop|vente|facture|venta|factura)$/,
  ],
  [
    "part",
    /^(?:item|product|line|saleline|lineitem|principal|price|tax|vat|gst|shipping|delivery|tip|gratuity|modifier)$/,
  ],
  ["payment", /^(?:payment|tender|charge|capture|zahlung|(?:express|website|mobile|card|general).*payment)$/],
  [
    "refund",
    /^(?:(?:partial|full|payment|sales?|customer)?(?:refund|return)s?(?:receipt)?|credit(?:note|memo)|chargeback|retoure?|rückgabe|gutschrift|(?:rück)?erstattung|avoir|remboursement|devolución|reembolso|abono)$/,
  ],
  [
    "other",
    /^(?:payout|(?:bank)?transfer|(?:general)?withdrawal|quote|quotation|estimate|(?:opening)?float|paid(?:in|out)|cash(?:in|out|drop)|nosale|training|test|(?:opening|closing)balance|auszahlung|angebot)$/,
  ],
  [
    "unsure",
    /fee|discount|adjust|deposit|reversal|void|cancel|exchange|storno|authori[sz]|refund|return|^(?:debit|credit|dr|cr)$/,
  ],
];

export function kindMeant(word: string): RowKind | undefined {
  if (word === "+" || word === "-") return word === "+" ? "sale" : "refund";
  return isTotalLabel(word) ? "other" : KIND_WORDS.find(([, pattern]) => pattern.test(columnKey(word)))?.[0];
}

export const YES = /^(?:y|yes|t|true|1|x|ja|j|oui|s[ií])$/i;
export const NO = /^(?:n|no|f|false|0|null|nein|nee|non|não|-|)$/i;
