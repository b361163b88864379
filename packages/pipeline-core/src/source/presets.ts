// A preset is part of its sources' batch ids and payloads. Changing one here alters no stored source, but
// `source apply` would then refuse the old file, so a changed layout needs a new name.

export interface Preset {
  description: string;
  /** Columns that together mark this export and no other. */
  signature: string[];
  /** As a source file would give them. */
  settings: Record<string, unknown> & { fields: Record<string, unknown>; records?: string[] };
}

const SHOPIFY_STATUSES = {
  pending: "placed",
  authorized: "placed",
  partially_paid: "placed",
  unpaid: "placed",
  paid: "completed",
  partially_refunded: "completed",
  voided: "cancelled",
  expired: "cancelled",
};

export const PRESETS = {
  "shopify-csv": {
    description: "Shopify's order export",
    signature: ["Name", "Financial Status", "Created at", "Total", "Refunded Amount"],
    settings: {
      snapshot: true,
      lines: "first",
      keep: [],
      fields: {
        order_id: "Name",
        ordered_at: "Created at",
        channel: { from: "Source", default: "unknown" },
        status: { from: "Financial Status", map: SHOPIFY_STATUSES, cancelled_if_set: "Cancelled at" },
        currency: "Currency",
        amount: { sum: ["Total", "-Refunded Amount"] },
      },
    },
  },

  "shopify-json": {
    description: "Shopify's order JSON",
    signature: ["id", "financial_status", "total_price", "created_at"],
    settings: {
      records: ["orders", "order", "."],
      keep: ["name"],
      fields: {
        order_id: "id",
        ordered_at: "created_at",
        updated_at: "updated_at",
        channel: { from: "source_name", default: "unknown" },
        status: {
          from: "financial_status",
          map: SHOPIFY_STATUSES,
          cancelled_if_set: ["cancelled_at", "test"],
        },
        currency: "currency",
        // Refund transactions are in the buyer's currency, so they serve only where the net total is missing.
        amount: {
          prefer: "current_total_price",
          sum: ["total_price", "-refunds[].transactions[status!=failure|error].amount"],
        },
      },
    },
  },

  "woocommerce-json": {
    description: "WooCommerce's order JSON",
    signature: ["id", "date_created_gmt", "date_modified_gmt", "total"],
    settings: {
      keep: ["number"],
      fields: {
        order_id: "id",
        ordered_at: { from: "date_created_gmt", format: "utc" },
        updated_at: { from: "date_modified_gmt", format: "utc" },
        channel: { from: "created_via", default: "unknown" },
        status: {
          from: "status",
          map: {
            pending: "placed",
            processing: "placed",
            "on-hold": "placed",
            failed: "cancelled",
            trash: "cancelled",
            "auto-draft": "cancelled",
            "checkout-draft": "cancelled",
          },
        },
        currency: "currency",
        // Refunds are negative.
        amount: { sum: ["total", "refunds[].total"] },
      },
    },
  },

  "square-payments": {
    description: "Square's payments or payment events",
    signature: ["id", "total_money.amount", "amount_money.amount", "status"],
    settings: {
      records: ["payments", "payment", "data.object.payment", "."],
      keep: ["order_id", "location_id"],
      fields: {
        // One order can have several payments.
        order_id: "id",
        ordered_at: "created_at",
        updated_at: "updated_at",
        channel: { value: "square" },
        status: {
          from: "status",
          map: { approved: "placed", pending: "placed", canceled: "cancelled", failed: "cancelled" },
        },
        currency: "total_money.currency",
        amount_cents: { sum: ["total_money.amount", "-refunded_money.amount"] },
      },
    },
  },

  "stripe-events": {
    description: "Stripe's charge events",
    signature: ["id", "type", "created", "data.object.object"],
    settings: {
      records: ["data[]", "."],
      where: { "data.object.object": ["charge"] },
      keep: ["type"],
      fields: {
        event_id: "id",
        order_id: "data.object.id",
        ordered_at: { from: "data.object.created", format: "unix" },
        updated_at: { from: "created", format: "unix" },
        channel: { value: "stripe" },
        // A refunded charge still says "succeeded".
        status: {
          from: "data.object.status",
          map: { succeeded: "completed", pending: "placed", failed: "cancelled" },
          refunded_if_set: "data.object.refunded",
        },
        currency: "data.object.currency",
        amount_cents: {
          sum: ["data.object.amount", "-data.object.amount_refunded"],
          decimals: { ISK: 2, UGX: 2, MGA: 0 },
        },
      },
    },
  },

  "stripe-csv": {
    description: "Stripe's payments export",
    signature: ["id", "Created date (UTC)", "Amount", "Amount Refunded"],
    settings: {
      snapshot: true,
      keep: [],
      fields: {
        order_id: "id",
        ordered_at: { from: "Created date (UTC)", format: "utc" },
        channel: { value: "stripe" },
        status: {
          from: "Status",
          map: {
            paid: "completed",
            succeeded: "completed",
            "partially refunded": "completed",
            partially_refunded: "completed",
            pending: "placed",
            uncaptured: "placed",
            failed: "cancelled",
            canceled: "cancelled",
          },
        },
        currency: "Currency",
        amount: { sum: ["Amount", "-Amount Refunded"] },
      },
    },
  },

  "amazon-orders": {
    description: "Amazon's getOrders replies",
    signature: ["AmazonOrderId", "PurchaseDate", "OrderStatus"],
    settings: {
      records: ["payload.Orders", "Orders", "."],
      keep: ["MarketplaceId"],
      fields: {
        order_id: "AmazonOrderId",
        ordered_at: "PurchaseDate",
        updated_at: "LastUpdateDate",
        channel: { from: "SalesChannel", default: "amazon" },
        status: {
          from: "OrderStatus",
          map: {
            // These have no price yet, so they count only from their next event.
            Pending: "cancelled",
            PendingAvailability: "cancelled",
            Unshipped: "placed",
            PartiallyShipped: "placed",
            InvoiceUnconfirmed: "completed",
            Shipped: "completed",
            Canceled: "cancelled",
            Unfulfillable: "cancelled",
          },
        },
        // A cancelled order has no total. With ISO's code for no currency, its cancellation still loads.
        currency: { from: "OrderTotal.CurrencyCode", default: "XXX" },
        amount: "OrderTotal.Amount",
      },
    },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as [PresetName, ...PresetName[]];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A source file with its preset filled in. Its own settings replace the preset's, and `fields` field by field. */
export function withPreset(file: unknown): unknown {
  if (!isRecord(file) || !PRESET_NAMES.includes(file.extends as PresetName)) return file;
  const { settings }: Preset = PRESETS[file.extends as PresetName];
  if (!isRecord(file.fields)) return { ...settings, ...file };
  const { amount, amount_cents, ...others } = settings.fields;
  const inherited = "amount" in file.fields || "amount_cents" in file.fields ? others : settings.fields;
  return { ...settings, ...file, fields: { ...inherited, ...file.fields } };
}
