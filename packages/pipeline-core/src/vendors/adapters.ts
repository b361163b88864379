import type { Adapter } from "./adapter.ts";
import { amazonOrder, amazonOrder1, amazonReportLine, amazonReportLine1 } from "./amazon.ts";
import { amazonSettlementRow } from "./amazon-settlement.ts";
import { camtEntry, ofxLine } from "./bank.ts";
import { etsyOrder, etsyOrder1 } from "./etsy.ts";
import { paypalActivityRow } from "./paypal.ts";
import { shopifyOrder1 } from "./released/shopify.ts";
import { shopifyExportRow } from "./shopify-export.ts";
import { shopifyOrder } from "./shopify-order.ts";
import { shopifyPayment } from "./shopify-payments.ts";
import { squarePayment, squareTransaction, squareTransaction1 } from "./square.ts";
import { stripeEvent, stripeEvent1, stripePayment } from "./stripe.ts";
import { stripeBalanceRow } from "./stripe-balance.ts";
import { wooCommerceOrder, wooCommerceOrder1 } from "./woocommerce.ts";

export const ADAPTERS = {
  "amazon-order-2": amazonOrder,
  "amazon-report-line-2": amazonReportLine,
  "camt-entry": camtEntry,
  "etsy-order-2": etsyOrder,
  "ofx-line": ofxLine,
  "amazon-settlement-row": amazonSettlementRow,
  "paypal-activity-row": paypalActivityRow,
  "shopify-export-row": shopifyExportRow,
  "shopify-order-2": shopifyOrder,
  "shopify-payment": shopifyPayment,
  "square-payment": squarePayment,
  "square-transaction-2": squareTransaction,
  "stripe-balance-row": stripeBalanceRow,
  "stripe-event-2": stripeEvent,
  "stripe-payment": stripePayment,
  "woocommerce-order-2": wooCommerceOrder,

  // No preset names these now. Stored batches do, and their files must go on giving the hashes that the ledger has.
  "amazon-order": amazonOrder1,
  "amazon-report-line": amazonReportLine1,
  "etsy-order": etsyOrder1,
  "shopify-order": shopifyOrder1,
  "square-transaction": squareTransaction1,
  "stripe-event": stripeEvent1,
  "woocommerce-order": wooCommerceOrder1,
} satisfies Record<string, Adapter>;

export type AdapterName = keyof typeof ADAPTERS;
export const ADAPTER_NAMES = Object.keys(ADAPTERS) as [AdapterName, ...AdapterName[]];

export function hasSecondsInIds({ adapter }: { adapter?: AdapterName | undefined }): boolean {
  return adapter !== undefined && "hasSecondsInIds" in ADAPTERS[adapter];
}
