import { type Adapter, hasFigure, numberCell } from "./adapter.ts";
import type { Preset } from "./preset.ts";

export const etsyCsv: Preset = {
  description: "Etsy's sold orders",
  format: "table",
  signatures: [
    ["Sale Date", "Order ID", "Order Total", "Order Net"],
    ["Sale Date", "Order ID", "Order Total", "Card Processing Fees"],
    ["Sale Date", "Order ID", "Order Total", "Buyer User ID"],
    ["Sale Date", "Order ID", "Order Total", "Adjusted Order Total"],
  ],
  settings: {
    adapter: "etsy-order-2",
    on_conflict: "quarantine-row",
    // In every country.
    date_order: "mdy",
    keep: [],
    fields: {
      order_id: "Order ID",
      ordered_at: "Sale Date",
      version: "Revision",
      channel: { value: "etsy" },
      status: {
        from: "Status",
        default: "completed",
        map: {
          paid: "completed",
          shipped: "completed",
          open: "placed",
          // Etsy lists an order once it is paid, and refunds it in full when it is cancelled.
          canceled: "refunded",
          cancelled: "refunded",
          "fully refunded": "refunded",
          "partially refunded": "completed",
        },
      },
      currency: "Currency",
      amount: "Order Total",
      tax: { from: "Stated Tax", optional: true },
      refunded: "Paid Back",
    },
  },
};

/** Reads an adjusted total as a refund. */
export const etsyOrder1: Adapter = {
  columns: ["Revision", "Paid Back"],
  adapt(order) {
    // An order that was never adjusted has 0.00 or nothing there.
    const isAdjusted = hasFigure(order.text("Adjusted Order Total"));
    const isUndone = /^(?:cancell?ed|(?:fully )?refunded)$/.test(order.word("Status"));
    const [total, adjusted] = [order.number("Order Total"), order.number("Adjusted Order Total")];
    const paidBack = isAdjusted && adjusted && total?.gt(adjusted) ? total.minus(adjusted) : null;
    return {
      set: {
        // The export has no update time, but an order is adjusted only after it is sold, and undone last of all.
        Revision: isUndone ? "2" : isAdjusted ? "1" : "0",
        "Paid Back": paidBack ? numberCell(paidBack) : "",
        "Order Total": isAdjusted && !paidBack ? order.cell("Adjusted Order Total") : undefined,
      },
      doubt:
        order.word("Status") === "partially refunded" && !isAdjusted
          ? "The order is partly refunded, but has no Adjusted Order Total."
          : undefined,
    };
  },
};

/** In shops of these currencies, tax comes on top of the price. */
const TAX_ON_TOP = ["USD", "CAD"];

export const etsyOrder: Adapter = {
  columns: [...(etsyOrder1.columns ?? []), "Stated Tax"],
  adapt(order) {
    const { set, doubt } = etsyOrder1.adapt(order);
    const tax = order.text("Sales Tax");
    // Where prices include tax, Etsy writes 0 however much it is.
    const isStated = hasFigure(tax) || TAX_ON_TOP.includes(order.text("Currency").toUpperCase());
    return { set: { ...set, "Stated Tax": isStated ? (order.cell("Sales Tax") ?? "") : "" }, doubt };
  },
};
