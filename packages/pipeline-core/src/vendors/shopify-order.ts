// What an order in Shopify's JSON was sold for, and what it has returned.

import type Big from "big.js";
import {
  type Adapter,
  least,
  most,
  numberCell,
  sumOf,
  type VendorRecord,
  type Verdict,
  ZERO,
} from "./adapter.ts";
import { paidWith, type Sold, soldIn } from "./shopify-makeup.ts";
import {
  DEPOSIT_UNKNOWN,
  hasTakenMoney,
  isOrder,
  moneyAt,
  paidBack,
  REFUND_UNKNOWN,
  restKeys,
  statusOf,
} from "./shopify-record.ts";
import { datedRefunds, marketplaceShare, refundsOf, type ShopifyRefund } from "./shopify-refunds.ts";
import { cellsFor, itemCells, paymentCells, workedOut } from "./worked-out.ts";

/** A cancellation takes its goods back a moment before it is recorded. */
const CANCELLING_MS = 60_000;

/** What the shop has been paid, less its refunds. An imported order is paid with no payment on record, and says 0. */
function netPayment(order: VendorRecord): Big | null {
  const net = order.number("netPaymentSet.shopMoney.amount");
  if (!net) return null;
  const received = moneyAt(order, "total_received") ?? net.plus(moneyAt(order, "total_refunded") ?? 0);
  return received.gt(0) ? net : null;
}

/** What has come off an order that stands, or null if the record does not show it. */
function returnedOf(order: VendorRecord, total: Big, refunds: ShopifyRefund[]): Big | null {
  const status = statusOf(order);
  const net = /^(?:paid|partially_refunded|refunded)$/.test(status) && netPayment(order);
  if (net) return total.minus(net);
  // `current_total_price` misses a refund of money alone, and the payments miss goods that were exchanged or never
  // paid for, so the greater of the two is right. Goods that came back for less than their price leave the rest.
  const sum = (key: "goods" | "shipping" | "withheld"): Big => sumOf(refunds.map((refund) => refund[key]));
  const taken = total.minus(moneyAt(order, "current_total_price") ?? total);
  // The list adds what the current total may leave out: shipping, and money that was paid beyond any goods.
  const listed = least(sum("goods"), taken.plus(sum("shipping"))).minus(sum("withheld"));
  const goods = most(taken.minus(most(ZERO, sum("withheld"))), listed);
  const money = paidBack(order, total);
  const returned = most(money ?? ZERO, most(ZERO, least(goods, total)));
  // A total that is only the current one may or may not be after the refunds.
  const isUnknown = moneyAt(order, "total_price") ? !money && returned.eq(0) : true;
  return status === "partially_refunded" && isUnknown ? null : returned;
}

/** What comes off the total, as a balance that was never paid and as refunds. */
type Outcome = { neverPaid: Big; returned: Big; refunds: ShopifyRefund[] } | { doubt: string };

/** A cancellation takes back all the goods, but what it does not pay back stays a sale. */
function outcomeOfCancelled(order: VendorRecord, total: Big, all: ShopifyRefund[]): Outcome {
  const cancelling = Date.parse(order.text("cancelled_at")) - CANCELLING_MS;
  const refunds = all.map((refund) =>
    Date.parse(refund.at) < cancelling ? refund : { ...refund, goods: ZERO, withheld: ZERO },
  );
  const status = statusOf(order);
  const money = paidBack(order, total);
  const [net, outstanding] = [netPayment(order), moneyAt(order, "total_outstanding") ?? ZERO];
  // Goods that were exchanged earlier came off the total without any payment.
  const earlier = refunds.filter(({ at }) => Date.parse(at) < cancelling);
  const exchanged = sumOf(earlier.map((one) => one.goods.minus(one.withheld).minus(one.money)));
  const returned = (money ?? ZERO).plus(most(ZERO, exchanged));
  const left = most(ZERO, total.minus(returned));

  if (status === "refunded")
    return { neverPaid: money?.gt(0) ? left : ZERO, returned: money?.gt(0) ? returned : total, refunds };
  if (status === "partially_refunded" && !money) return { doubt: REFUND_UNKNOWN };
  // Below zero, the balance is what the shop holds beyond the goods that are left.
  const isDeposit = status === "partially_paid" && outstanding.lt(0);
  const kept = net ?? (isDeposit ? (moneyAt(order, "current_total_price") ?? ZERO).minus(outstanding) : null);
  if (status === "partially_paid" && !kept && outstanding.eq(0)) return { doubt: DEPOSIT_UNKNOWN };
  return { neverPaid: least(left, most(ZERO, kept ? left.minus(kept) : outstanding)), returned, refunds };
}

function outcomeOf(order: VendorRecord, total: Big, isPaidAndCancelled: boolean): Outcome {
  const refunds = refundsOf(order, total);
  if (isPaidAndCancelled) return outcomeOfCancelled(order, total, refunds);
  const returned = returnedOf(order, total, refunds);
  return returned ? { neverPaid: ZERO, returned, refunds } : { doubt: REFUND_UNKNOWN };
}

/** Where an order lists no refunds, its current tax still shows that of the goods which came off. */
function taxReturned(order: VendorRecord, total: Big, returned: Big): Big | null {
  const [tax, currentTax] = [moneyAt(order, "total_tax"), moneyAt(order, "current_total_tax")];
  const isAllGoods = moneyAt(order, "current_total_price")?.eq(total.minus(returned));
  const difference = isAllGoods && tax && currentTax ? tax.minus(currentTax) : null;
  return difference?.gte(0) && difference.lte(returned) ? difference : null;
}

function figuresOf(order: VendorRecord, sold: Sold, total: Big, isPaidAndCancelled: boolean): Verdict {
  const outcome = outcomeOf(order, total, isPaidAndCancelled);
  if ("doubt" in outcome) return outcome;
  const { neverPaid, returned, refunds } = outcome;
  if (returned.lt(0)) {
    const paid = total.minus(returned);
    return { set: { total_price: numberCell(paid), ...paymentCells(paidWith(order, paid)) } };
  }
  const isStillDue = statusOf(order) === "partially_paid" && !isPaidAndCancelled;
  const unpaid = isStillDue ? most(ZERO, moneyAt(order, "total_outstanding") ?? ZERO) : neverPaid;
  const tax = returned.gt(0) ? taxReturned(order, total, returned) : null;
  return {
    set: {
      ...paymentCells(paidWith(order, most(ZERO, total.minus(unpaid)))),
      never_paid: numberCell(neverPaid),
      total_returned: numberCell(returned),
      tax_returned: tax && numberCell(tax.minus(marketplaceShare(order, sold.makeup, tax))),
      paid_refunds: datedRefunds(order, sold, refunds, total, returned).map((refund) => ({
        at: refund.at,
        amount: numberCell(refund.amount),
        tax: refund.tax && numberCell(refund.tax),
        ...cellsFor(refund.makeup),
        ...paymentCells(refund.payments),
        ...itemCells(refund.items),
      })),
    },
  };
}

export const shopifyOrder: Adapter = {
  adapt(order) {
    if (!isOrder(order)) return { skip: true };
    const total = moneyAt(order, "total_price") ?? order.number("currentTotalPriceSet.shopMoney.amount");
    const cancelledAt = order.text("cancelled_at");
    const isPaidAndCancelled = cancelledAt !== "" && hasTakenMoney(statusOf(order)) && total?.gt(0) === true;
    const { items, makeup } = soldIn(order);
    const rest = restKeys(order);
    const tax = rest?.total_tax ?? order.cell("total_tax");
    const { set, doubt } = total
      ? figuresOf(order, { items, makeup }, total, isPaidAndCancelled)
      : ({} as Verdict);
    return {
      set: {
        ...rest,
        processed_at: order.text("processed_at") || order.cell("created_at"),
        ...(isPaidAndCancelled && { cancelled_at: null, paid_back_at: cancelledAt }),
        ...set,
        ...cellsFor(makeup),
        ...itemCells(items),
        [workedOut("tax")]: makeup.marketplace_tax.gt(0)
          ? numberCell((moneyAt(order, "total_tax") ?? ZERO).minus(makeup.marketplace_tax))
          : tax,
      },
      doubt,
    };
  },
};
