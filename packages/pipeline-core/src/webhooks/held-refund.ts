import { minorDigits } from "../values/currency.ts";
import { quote } from "../values/value.ts";
import type { VendorRecord } from "../vendors/adapter.ts";
import { formatMoney } from "../words/money.ts";
import type { MarkKind } from "./mark.ts";

/** A refund that changes the money and that no statement of an order will show, so that a person must deal with it. */
export interface HeldRefund {
  /** The same in every event about it, so that it is one problem. */
  key: string;
  orderId: string | null;
  message: string;
}

function describe(record: VendorRecord, refund: string, money: string): string {
  const [cents, currency] = [record.text(`${money}.amount`), record.text(`${money}.currency`).toUpperCase()];
  const isMoney = /^\d+$/.test(cents) && minorDigits(currency) !== undefined;
  return `${quote(record.text(`${refund}.id`))}${isMoney ? ` of ${formatMoney(cents, currency)}` : ""}`;
}

export function heldRefundOf(kind: MarkKind, record: VendorRecord): HeldRefund | undefined {
  if (kind === "unlinked_refund") {
    const refund = "data.object.refund";
    return {
      key: `${kind} ${record.text(`${refund}.id`)}`,
      orderId: null,
      message: `Square paid refund ${describe(record, refund, `${refund}.amount_money`)} against no payment, so no total has it. Enter it in a source that allows negative amounts, and dismiss this.`,
    };
  }
  if (kind !== "failed_refund") return undefined;
  const charge = record.text("data.object.charge");
  return {
    key: `${kind} ${record.text("data.object.id")}`,
    orderId: /^\w{1,255}$/.test(charge) ? charge : null,
    message: `Stripe's refund ${describe(record, "data.object", "data.object")} was not paid, and charge ${quote(charge)} may still count as refunded. If it does, load a later event of the charge with the right \`amount_refunded\`. Then dismiss this.`,
  };
}
