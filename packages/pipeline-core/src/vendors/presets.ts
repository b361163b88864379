import { LIMITS } from "../limits.ts";
import { amazonOrders, amazonReport } from "./amazon.ts";
import { amazonSettlement } from "./amazon-settlement.ts";
import { bankCamt, bankOfx } from "./bank.ts";
import { etsyCsv } from "./etsy.ts";
import { paypalActivity } from "./paypal.ts";
import type { Preset } from "./preset.ts";
import { shopifyCsv, shopifyJson } from "./shopify.ts";
import { shopifyPayments } from "./shopify-payments.ts";
import { squareCsv, squarePayments } from "./square.ts";
import { stripeCsv, stripeEvents } from "./stripe.ts";
import { stripeBalance } from "./stripe-balance.ts";
import { wooCommerceJson } from "./woocommerce.ts";

/** Each name starts with its vendor's. */
export const PRESETS = {
  "shopify-csv": shopifyCsv,
  "shopify-json": shopifyJson,
  "shopify-payments": shopifyPayments,
  "woocommerce-json": wooCommerceJson,
  "square-payments": squarePayments,
  "square-csv": squareCsv,
  "stripe-events": stripeEvents,
  "stripe-csv": stripeCsv,
  "stripe-balance": stripeBalance,
  "amazon-orders": amazonOrders,
  "amazon-report": amazonReport,
  "amazon-settlement": amazonSettlement,
  "etsy-csv": etsyCsv,
  "bank-ofx": bankOfx,
  "bank-camt": bankCamt,
  "paypal-activity": paypalActivity,
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as [PresetName, ...PresetName[]];

export function vendorOf(preset: PresetName): string {
  return preset.slice(0, preset.indexOf("-"));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a source's own field replaces of its preset's. An amount of its own may be net of refunds or of tax already. */
const REPLACES = {
  amount: ["amount", "tax", "never_paid", "refunded", "refunded_tax", "refunds"],
  tax: ["tax", "refunded_tax"],
  refunded: ["refunded", "refunded_tax", "refunds"],
};

type Settings = Record<string, unknown>;

const without = (settings: unknown, ...names: string[]): Settings =>
  Object.fromEntries(Object.entries(settings ?? {}).filter(([name]) => !names.includes(name)));

/** The preset's items, less the dimensions that the whole order has already or that the limit leaves no room for. */
function itemsBeside(items: Settings, ofOrder: unknown, ownTax: unknown): Settings {
  const taken = Object.keys(ofOrder ?? {});
  const room = Math.max(0, LIMITS.dimensions - taken.length);
  const dimensions = Object.fromEntries(Object.entries(without(items.dimensions, ...taken)).slice(0, room));
  // A tax at a rate is worked out for each item too.
  return { ...(isRecord(ownTax) && "included" in ownTax ? without(items, "tax") : items), dimensions };
}

/** A source file with its preset filled in. Its own settings replace the preset's, and `fields` and `components` one by one. */
export function withPreset(file: unknown): unknown {
  if (!isRecord(file) || !PRESET_NAMES.includes(file.extends as PresetName)) return file;
  const { settings } = PRESETS[file.extends as PresetName];
  const own = isRecord(file.fields) ? file.fields : {};
  const fields = { ...settings.fields };
  for (const [key, replaced] of Object.entries(REPLACES))
    if (key in own || `${key}_cents` in own)
      for (const name of replaced) for (const unit of ["", "_cents"]) delete fields[name + unit];
  const { items, components, tenders, payments, ...others } = settings;
  const hasOwnAmount = "amount" in own || "amount_cents" in own;
  // Its items add up to its own amount, and are found by its own lines.
  const keepsItems = isRecord(items) && !hasOwnAmount && !("lines" in file);
  const keepsTenders = !hasOwnAmount && !("tender" in own || "tenders" in file || "payments" in file);
  if (!keepsTenders) delete fields.tender;
  // A tax of the source's own may hold what a marketplace collects.
  const replaced = "tax" in own || "tax_cents" in own ? ["marketplace_tax"] : [];
  if (replaced[0] || "marketplace_tax" in without(file.components)) delete fields.withheld_tax;
  // An amount of its own may be net of fees already. Only a statement's rows still need their fees and payouts.
  if (hasOwnAmount && !fields.type) {
    for (const name of ["fee", "withheld_tax", "payout", "payout_at"]) delete fields[name];
    delete others.settles;
  }
  const kept = hasOwnAmount ? {} : without(components, ...replaced);
  if (isRecord(fields.refunds) && fields.refunds.components) {
    // A refund must go back to a tender that its sale has, and its items are read as the preset's are.
    const refunds = without(
      fields.refunds,
      keepsTenders ? "" : "payments",
      keepsItems && !("items" in file) ? "" : "items",
    );
    fields.refunds = { ...refunds, components: without(refunds.components, ...replaced) };
  }
  // A source that ranks its statements in a way of its own has no use for the preset's.
  const ranking = ("version" in own || "lines" in file) && { tie_break: "none" };
  const { components: ownComponents = {} } = file;
  // A source that only maps more types keeps the preset's column and its types.
  const [theirs, ours] = [fields.type, own.type];
  const type = isRecord(theirs) &&
    isRecord(ours) &&
    !("from" in ours || "value" in ours) && {
      type: { ...theirs, ...ours, map: { ...without(theirs.map), ...without(ours.map) } },
    };
  return {
    ...others,
    ...(keepsItems ? { items: itemsBeside(items, file.dimensions ?? others.dimensions, own.tax) } : {}),
    ...(keepsTenders && tenders ? { tenders } : {}),
    ...(keepsTenders && payments ? { payments } : {}),
    ...ranking,
    ...file,
    fields: { ...fields, ...own, ...type },
    components: isRecord(ownComponents) ? { ...kept, ...ownComponents } : ownComponents,
  };
}
