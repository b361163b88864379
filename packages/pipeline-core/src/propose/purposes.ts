import { readNumberSpelling } from "../values/number-spelling.ts";
import { columnKey } from "../values/text.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";
import type { Column } from "./column.ts";

const ID = "(?:id|no|nr|num|number|nummer|numero|ref|reference|code)";
const PLACE = "(?:sales)?(?:store|shop|outlet|branch|location|site|venue|restaurant)";

/** What columns for each purpose are usually called, as letters and digits, likeliest first. */
const NAMES = {
  event_id: ["eventid"],
  order_id: [
    `(?:sales)?order${ID}`,
    `(?:invoice|receipt|transaction|trans|txn|tx|sales?|bill|ticket|docket|check|doc|document|booking)${ID}`,
    `order|invoice|receipt|(?:bestell|beleg|bon|rechnungs?|auftrags?|factuur)(?:${ID}|ung)?|(?:num[eé]ro|n[oº]?)?(?:de)?(?:commande|pedido|facture|factura|ticket)`,
    `id|number|num|no|ref|reference|transaction|docket|bill|check|(?:payment|charge)${ID}`,
    `(?:bestel|kvitto|ordre|psp)${ID}|num[eé]ro|numer[oó]?(?:scontrino|ordine|zamówienia|paragonu)|boleta|folio|(?:取引|注文)(?:id|番号)`,
  ],
  ordered_at: [
    "(?:ordered|placed|purchased|sold)(?:at|on)?(?:utc|gmt)?|(?:order|purchase|sales?|transaction|trans|txn|receipt)(?:date|time|datetime|timestamp)(?:utc|gmt)?",
    "(?:invoice|business|trading|payment)(?:date|day|time|datetime)",
    "(?:date)?created(?:at|on|date|time|timestamp)?(?:utc|gmt)?",
    "(?:date|datetime|timestamp|when|time|day|ts)(?:utc|gmt)?|(?:bestell|beleg|rechnungs|verkaufs|order|factuur)?datum|fecha|data",
  ],
  time_of_day: [
    "(?:order|sale|transaction|trans|txn|receipt|local)?time(?:ofday|utc|gmt)?|uhrzeit|zeit|tijd|heure|h?ora",
    ".*time",
  ],
  zone: [".*timezone|.*tz|zone|(?:utc|gmt)?offset|zeitzone"],
  updated_at: ["(?:date)?(?:last)?(?:updated?|modified|changed)(?:at|on|date|time)?(?:utc|gmt)?"],
  paid_at: ["(?:paid|payment)(?:at|on|date|time)(?:utc|gmt)?|datepaid(?:utc|gmt)?"],
  refunded_at: [
    "(?:last)?(?:refund|return)(?:ed)?(?:at|on|date|datetime|time)(?:utc|gmt)?|date(?:of)?(?:refund|return)(?:ed)?",
  ],
  version: ["version|revision"],
  channel: [
    "(?:sales)?channel|kanal|canal",
    "source(?:name)?|platform|marketplace",
    `${PLACE}(?:name)?|filiale|filiaal|magasin|tienda`,
    `${PLACE}${ID}`,
    "country|segment|region",
  ],
  /** Each of these may number its receipts by itself. */
  till: [
    `${PLACE}(?:name|${ID})?|filiale|filiaal|magasin|tienda`,
    `(?:till|register|terminal|pos|lane|device|kasse|kassa|caisse|caja|series|shift|session|z)(?:name|${ID})?`,
  ],
  status: [
    "(?:financial|payment|order|sale|transaction|receipt|invoice)(?:status|state)",
    "status|statut|estado|result|outcome",
  ],
  void_flag: [
    "(?:is|was)?(?:void(?:ed)?|cancell?ed|deleted|storno|storniert|anulad[oa]|annulée?|annullato|geannuleerd|test|training)(?:order|mode|flag|yn|at|on|date|reason|by)?|cancell?ationdate",
  ],
  refund_flag: ["(?:is|was)?(?:refund(?:ed)?|return(?:ed)?|credit(?:note)?|retoure)(?:flag|yn|at|on|date)?"],
  row_type: [
    "(?:transaction|trans|txn|tx|record|row|line|entry|doc|document|event|sale|receipt|invoice|movement|amount|order)?(?:type|kind)|art|typ|tipo|(?:beleg|buchungs|vorgangs)(?:art|typ)|vorgang",
    "sign|direction|operation|action|activity|event|drcr|crdr|dc|debitcredit|creditdebit|balanceimpact|sollhaben(?:kennzeichen)?|sh|reportingcategory",
  ],
  currency: [
    "(?:order|transaction)?currency(?:code)?|ccy|curr?|währung|valuta|devise|moneda",
    ".*currency(?:code)?",
  ],
  quantity: [
    "(?:line|item|lineitem)?(?:qty|quantity|units)(?:ordered|sold)?|menge|anzahl|aantal|quantité|qté|quantità|qtà|cantidad|cant|uds|unidades|antal|ilość",
  ],
  price: [
    "(?:unit|item|lineitem)?(?:price|rate)(?:each|perunit)?(?:in)?(?:cents|pence|[a-z]{3})?|(?:einzel|stück)?preis|prijs|prix(?:unitaire)?|precio(?:unitario)?",
  ],
  store: [`${PLACE}(?:name)?|filiale|filiaal|magasin|tienda`, `${PLACE}${ID}`],
  category: [
    "(?:product|item)?(?:category|department|dept)(?:name)?|productgroup|producttype|warengruppe|kategorie|catégorie|categor[ií]a|categorie",
  ],
  product: [
    "(?:product|item|lineitem|artikel|article|produkt|producto)(?:name|title|description)?",
    "sku|plu|stockcode|(?:product|item)(?:id|code|sku)",
  ],
  description: ["(?:line|item)?(?:description|details)|bezeichnung|omschrijving|libellé"],
  tender: [
    "tender(?:type|name|method)?|(?:payment|pay)(?:method|type|mode|tender)(?:name|title)?|(?:method|mode|form)ofpayment|paid(?:by|with|via)|zahl(?:ungs)?art|betaal(?:wijze|methode)|(?:mode|moyen)depaiement|(?:forma|m[eé]todo)depago",
    "(?:payment)?gateway",
  ],
  line_id: ["(?:row|line|lineitem|orderitem)id"],
  item: [
    "sku|plu|stockcode|barcode|(?:product|item|lineitem|artikel|article|produkt|producto)(?:id|name|code|sku|description)?|line(?:no|number)?",
  ],
  fee: [
    "(?:total|merchant|processing|transaction|service|card|acquirer)?(?:fees?|commission)(?:amount|charged)?|merchantservice(?:fee|charge)|msf|geb(?:ü|ue)hr(?:en)?",
  ],
  payout: [`(?:payout|settlement|deposit|batch|funding|auszahlungs?)${ID}|payout|batch`],
  payout_at: [
    "(?:payout|settlement|settled|deposit|funding|funded|paidout)(?:date|day|on|at)|auszahlungsdatum",
  ],
  /** Those from here on are of a bank's statement. */
  booked_at: [
    "(?:post(?:ed|ing)?|book(?:ed|ing)|process(?:ed)?|completed|settled)date|date(?:posted|processed|completed)|buchung(?:stag|sdatum)?",
  ],
  bank_amount: [
    "(?:transaction|tran|txn)?amount(?:in)?(?:[a-z]{3})?|(?:betrag|umsatz)(?:in)?(?:eur)?",
    "value|(?:(?:transactie)?bedrag|montant|importe|importo)(?:eur|euros?)?|aud|cad|eur|gbp|nzd|usd",
  ],
  credit: ["(?:amount)?(?:cr[eé]dits?|deposits?|(?:paid|money|funds)?in|haben)(?:amount)?(?:[a-z]{3})?"],
  debit: ["(?:amount)?(?:d[eé]bits?|withdrawals?|(?:paid|money|funds)?out|soll)(?:amount)?(?:[a-z]{3})?"],
  balance: [
    "(?:running|account|closing|ledger)?bal(?:ance)?(?:[a-z]{3})?|saldo(?:nachbuchung|namutatie)?|kontostand|solde",
  ],
  bank_text: [
    "(?:transaction)?(?:description1?|narrative|narration)|transactiondetails|verwendungszweck",
    "payee|counterparty|otherparty|partnername|name|details|memo|buchungstext|text|particulars|(?:naam)?omschrijving|libell[eé]|concepto",
  ],
  of_bank: [
    "(?:bank)?account(?:number|no|name|type)?|sortcode|bsb|.*iban.*|bic.*|cheque(?:no|number)?|checkorslip|payee|counterparty|otherparty|narrative|particulars|memo|(?:running)?bal(?:ance)?(?:[a-z]{3})?|valuedate|post(?:ed|ing)?date|dateposted|bookingdate",
    "buchung(?:stag|sdatum|stext)?|wert(?:stellung.*)?|valuta(?:datum)?|verwendungszweck|umsatz(?:art|typ)|auftragskonto|saldo.*|mandatsreferenz|tegenrekening",
  ],
};

export type Purpose = keyof typeof NAMES;

const PATTERNS = new Map(
  Object.entries(NAMES).map(([purpose, names]) => [
    purpose,
    names.map((name) => new RegExp(`^(?:${name})$`, "u")),
  ]),
);

/** Details of people, which have no place in a ledger. */
export const PERSONAL =
  /email|phone|mobile|address|street|postcode|postalcode|zip|customer|buyer|billing|(?:first|last|full|sur)name/;

/** A nested `id` or `status` under one of these is not the order's. */
const OTHER_THING = /user|client|product|item|shipping|card|refund|return/;

/** A column for one of these purposes may well be empty until a later file. */
const SELDOM_FILLED: Purpose[] = [
  "void_flag",
  "refund_flag",
  "updated_at",
  "refunded_at",
  "payout",
  "payout_at",
  "credit",
  "debit",
  "of_bank",
];

/** The columns whose names suit a purpose, likeliest first. A path is judged by its whole name, and then by its last step. */
export function columnsNamedFor(purpose: Purpose, columns: readonly Column[]): Column[] {
  const patterns = PATTERNS.get(purpose) ?? [];
  const filled = columns.filter((column) => column.distinct.length > 0 || SELDOM_FILLED.includes(purpose));
  const nested = filled.filter(
    ({ name, key }) => name.includes(".") && !PERSONAL.test(key) && !OTHER_THING.test(key),
  );
  const lastStep = (column: Column): string => columnKey(column.name.split(".").at(-1) ?? "");
  const byWholeName = patterns.flatMap((pattern) => filled.filter((column) => pattern.test(column.key)));
  const byLastStep = patterns.flatMap((pattern) => nested.filter((column) => pattern.test(lastStep(column))));
  return [...new Set([...byWholeName, ...byLastStep])];
}

export function pick(
  purpose: Purpose,
  columns: readonly Column[],
  fits: (column: Column) => boolean = () => true,
): Column | undefined {
  return columnsNamedFor(purpose, columns).find(fits);
}

/** Whether a row has a date and a figure, as no header does. */
export function isRowOfData(cells: readonly string[]): boolean {
  const isDate = (cell: string): boolean =>
    Object.values(readTimeSpelling(cell.trim())?.readings ?? {}).some(Boolean);
  return cells.some(isDate) && cells.some((cell) => !isDate(cell) && readNumberSpelling(cell.trim()));
}

/** Tells a header from the title rows above it, before any source is known. */
export function countFamiliarNames(names: readonly string[]): number {
  const patterns = [...PATTERNS.values(), /^\D*(?:total|amount|betrag)\D*$/].flat();
  const keys = [...new Set(names.map(columnKey))];
  const count = keys.filter((key) => patterns.some((pattern) => pattern.test(key))).length;
  // A line of a bank's statement may say "Debit" or "Deposit", which are names of columns too.
  return count > 0 && isRowOfData(names) ? 0 : count;
}
