import type Big from "big.js";
import {
  type Adapter,
  hasFigure,
  least,
  most,
  numberCell,
  sumOf,
  type VendorRecord,
  ZERO,
} from "./adapter.ts";
import type { Preset } from "./preset.ts";
import { cellsFor, type Makeup, settingsFor, shareIn, tenderOf, workedOut } from "./worked-out.ts";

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
      tender: { from: workedOut("tender"), optional: true },
      refunded: "Paid Back",
      ...settingsFor("withheld_tax"),
    },
    components: settingsFor("discount", "shipping", "marketplace_tax"),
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

/**
 * Where Etsy collects the tax, `Sales Tax` is 0, and the tax is what neither the seller nor the card's fees got: 107.00
 * less 96.54 and 3.46 is 7.00. It is never more than the prices leave of the total, since `Order Net` may be after a refund.
 */
function taxCollected(order: VendorRecord, prices: Big | null): Big | null {
  const [total, net, fees] = ["Order Total", "Order Net", "Card Processing Fees"].map((name) =>
    order.figure(name),
  );
  if (!total || !net || !fees || hasFigure(order.text("Sales Tax")) || (!prices && net.lte(0))) return null;
  const tax = total.minus(net).minus(fees.abs());
  return most(ZERO, prices ? least(tax, total.minus(prices)) : tax);
}

function makeupOf(order: VendorRecord): Makeup {
  const figure = (name: string): Big => order.figure(name)?.abs() ?? ZERO;
  const discount = figure("Discount Amount").plus(figure("InPerson Discount"));
  const goods = order.figure("Order Value")?.minus(discount);
  // `Shipping` may be before or after its own discount. What the seller got shows which.
  const got = sumOf([figure("Order Net"), figure("Card Processing Fees")]).minus(figure("Sales Tax"));
  const isDiscounted = goods?.plus(figure("Shipping")).eq(got);
  const shipping = most(ZERO, figure("Shipping").minus(isDiscounted ? 0 : figure("Shipping Discount")));
  return { discount, shipping, marketplace_tax: taxCollected(order, goods?.plus(shipping) ?? null) };
}

/** Etsy pays out all that goes through its own checkout, whether by card or by PayPal. */
function tenderOfOrder(order: VendorRecord): string {
  const type = order.word("Payment Type");
  return /^(?:online|etsy|$)/.test(type) ? "etsy" : tenderOf(type);
}

/** Etsy keeps the tax that it collects, and pays a refund's share back itself. Of 107 with 7 of tax, a refund of 53.50 leaves 3.50. */
function taxWithheld(order: VendorRecord, tax: Big, paidBack: Big | null): Big {
  const total = order.figure("Order Total") ?? ZERO;
  return tax.minus(shareIn(order.text("Currency").toUpperCase(), tax, paidBack ?? ZERO, total));
}

export const etsyOrder: Adapter = {
  columns: [...(etsyOrder1.columns ?? []), "Stated Tax"],
  adapt(order) {
    const { set, doubt } = etsyOrder1.adapt(order);
    const tax = order.text("Sales Tax");
    const [total, adjusted] = [order.figure("Order Total"), order.figure("Adjusted Order Total")];
    // As the first adapter has it, but with any decimal mark.
    const paidBack = adjusted?.gt(0) && total?.gt(adjusted) ? total.minus(adjusted) : null;
    const isUndone = set?.Revision === "2";
    // Where prices include tax, Etsy writes 0 however much it is.
    const isStated = hasFigure(tax) || TAX_ON_TOP.includes(order.text("Currency").toUpperCase());
    const makeup = makeupOf(order);
    // Where Etsy collects the tax, the seller has none.
    const isKnown = isStated || makeup.marketplace_tax?.gt(0);
    return {
      set: {
        ...set,
        ...(paidBack && { "Paid Back": numberCell(paidBack), "Order Total": undefined }),
        "Stated Tax": isKnown ? (order.cell("Sales Tax") ?? "") : "",
        ...cellsFor({
          ...makeup,
          withheld_tax: isUndone ? null : taxWithheld(order, makeup.marketplace_tax ?? ZERO, paidBack),
        }),
        [workedOut("tender")]: tenderOfOrder(order),
      },
      doubt,
    };
  },
};
