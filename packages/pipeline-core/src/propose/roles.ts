import type { Status } from "../event.ts";
import { columnKey } from "../values/text.ts";
import type { Column } from "./sample.ts";

const UNIT = "(?:in)?(?:cents|pence|minor|usd|eur|gbp|aud|nzd|cad)?";

/** What columns in each role are usually called, as letters and digits, likeliest first. */
const NAMES = {
  event_id: ["eventid"],
  order_id: [
    "order(?:id|no|nr|num|number|ref|reference|code)",
    "(?:invoice|receipt|transaction|sale|bill|ticket|docket)(?:id|no|nr|num|number|ref)",
    "order|invoice|receipt|bestell(?:nummer|nr|ung)|(?:numero|n)?(?:de)?(?:commande|pedido)",
    "id|number|ref|reference|transaction",
  ],
  ordered_at: [
    "(?:ordered|placed|purchased|sold)(?:at|on)?|(?:order|invoice|purchase|sale|transaction)(?:date|time|datetime)",
    "(?:date)?created(?:at|on|date|time)?(?:utc|gmt)?",
    "date|datetime|timestamp|when|time|day|.*datum|fecha|data",
  ],
  time_of_day: [".*time|uhrzeit|zeit|heure|hora"],
  updated_at: ["(?:date)?(?:last)?(?:updated?|modified|changed)(?:at|on|date|time)?(?:utc|gmt)?"],
  version: ["version|revision"],
  channel: [
    "(?:sales)?channel|kanal|canal",
    "source(?:name)?|platform|marketplace",
    "(?:store|shop|outlet|branch|location)(?:name)?|filiale",
    "country|segment|region",
  ],
  status: ["(?:financial|payment|order)(?:status|state)", "status|statut|estado"],
  currency: ["(?:order)?currency(?:code)?|ccy|währung|devise|moneda"],
  order_total: [
    `(?:grand|order|invoice)(?:total|amount|value)${UNIT}|total(?:price|amount|paid|incl?(?:tax|vat|gst))${UNIT}`,
  ],
  amount: [
    `line(?:total|amount)${UNIT}`,
    `total${UNIT}|gesamt(?:betrag)?|summe`,
    `(?:amount|gross(?:amount|sales)?|betrag|montant|importe)${UNIT}`,
    `(?:sales|revenue|value|net(?:amount|sales)?)${UNIT}`,
  ],
  refund: [`(?:total|amount)?refund(?:ed|s)?(?:amount|total)?${UNIT}`],
  quantity: ["(?:line|item|lineitem)?(?:qty|quantity|units)(?:ordered|sold)?|menge|anzahl|quantité|cantidad"],
  price: [`(?:unit|item|lineitem)?price(?:each)?${UNIT}|(?:einzel)?preis|prix|precio`],
  line_id: ["(?:row|line|lineitem|orderitem)id"],
  item: ["sku|stockcode|(?:product|item|lineitem|artikel)(?:id|name|code|sku)?"],
  adjustment: [".*(?:tax|taxes|vat|gst|discount|shippingcost|shippingfee)(?:amount|total)?|shipping|postage"],
};

export type Role = keyof typeof NAMES;

const PATTERNS = new Map(
  Object.entries(NAMES).map(([role, names]) => [role, names.map((name) => new RegExp(`^(?:${name})$`, "u"))]),
);

/** The columns whose names suit a role, likeliest first. A path is judged by its whole name, and then by its last step. */
export function columnsNamedFor(role: Role, columns: readonly Column[]): Column[] {
  const patterns = PATTERNS.get(role) ?? [];
  const lastStep = (column: Column): string => columnKey(column.name.split(".").at(-1) ?? "");
  const byWholeName = patterns.flatMap((pattern) => columns.filter((column) => pattern.test(column.key)));
  const byLastStep = patterns.flatMap((pattern) =>
    columns.filter((column) => pattern.test(lastStep(column))),
  );
  return [...new Set([...byWholeName, ...byLastStep])];
}

/** Tells a header from the title rows above it, before any source is known. */
export function countFamiliarNames(names: readonly string[]): number {
  const patterns = [...PATTERNS.values()].flat();
  return [...new Set(names.map(columnKey))].filter((key) => patterns.some((pattern) => pattern.test(key)))
    .length;
}

const STATUS_WORDS: [Status, RegExp][] = [
  [
    "placed",
    /^(?:placed|pending|processing|open|new|onhold|confirmed|authori[sz]ed|unshipped|partiallypaid)$/,
  ],
  [
    "completed",
    /^(?:completed?|paid|shipped|delivered|fulfilled|succeeded|success|settled|partiallyrefunded)$/,
  ],
  ["cancelled", /^(?:cancell?ed|void|voided|failed|declined|expired)$/],
  ["refunded", /^(?:refunded|fullyrefunded)$/],
];

export function statusMeant(word: string): Status | undefined {
  return STATUS_WORDS.find(([, pattern]) => pattern.test(columnKey(word)))?.[0];
}

/** Details of people, which have no place in a ledger. */
export const PERSONAL =
  /email|phone|mobile|address|street|postcode|postalcode|zip|customer|buyer|billing|(?:first|last|full|sur)name/;
