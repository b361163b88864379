import Big from "big.js";
import type { Cell } from "../rows/row.ts";
import { type Adapter, numberCell, sumOf, type VendorRecord, type Verdict } from "./adapter.ts";
import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";
import { settingsFor, workedOut } from "./worked-out.ts";

export const stripeEvents: Preset = {
  description: "Stripe's events of charges and disputes",
  format: "json",
  signatures: [["id", "type", "created", "data.object.object"]],
  statesPayments: true,
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "stripe-event-2",
    records: ["data[]", "."],
    where: { "data.object.object": ["charge", "dispute"] },
    keep: ["type"],
    fields: {
      event_id: "id",
      order_id: "data.object.id",
      ordered_at: { from: "data.object.created", format: "unix" },
      updated_at: { from: "created", format: "unix" },
      channel: { value: "stripe" },
      status: {
        from: "charge_status",
        map: {
          succeeded: "completed",
          pending: "unpaid",
          uncaptured: "unpaid",
          failed: "cancelled",
          test: "cancelled",
        },
      },
      currency: "data.object.currency",
      // It settles nothing, so that as a check it still finds the unpaid orders of a shop that names no tenders.
      tender: { value: "stripe" },
      type: { from: workedOut("type"), optional: true },
      ...settingsFor("fee"),
      amount_cents: { from: "charge_captured", decimals: { ISK: 2, UGX: 2, MGA: 0 } },
      refunded_cents: { from: "charge_refunded", optional: true },
      refunded_at: { from: "charge_refunded_at", format: "unix", optional: true },
      refunds: {
        from: "charge_refunds",
        at: { from: "created", format: "unix" },
        amount: "amount",
        optional: true,
      },
      // Stripe has no field for the order. This is where its own guides, and most shops' plugins, put it.
      reference: { from: "data.object.metadata.order_id", optional: true },
    },
  },
};

export const stripeCsv: Preset = {
  description: "Stripe's payments export",
  format: "table",
  signatures: [
    ["id", "Created date (UTC)", "Amount", "Amount Refunded"],
    ["id", "Created (UTC)", "Amount", "Amount Refunded"],
  ],
  statesPayments: true,
  settings: {
    adapter: "stripe-payment",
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
          pending: "unpaid",
          uncaptured: "unpaid",
          failed: "cancelled",
          canceled: "cancelled",
          test: "cancelled",
        },
      },
      currency: "Currency",
      tender: { value: "stripe" },
      amount: "Amount",
      refunded: "Amount Refunded",
      refunded_at: { from: "Refunded date (UTC)", format: "utc", optional: true },
      reference: { from: "order_id (metadata)", optional: true },
    },
  },
};

/** From this version on, the part of a hold that is not captured no longer counts as refunded. */
const RELEASE_IS_NO_REFUND = "2025-03-31";

/** A refunded, uncaptured or test charge still says `succeeded`. */
function chargeStatus(event: VendorRecord): string | undefined {
  if (event.cell("data.object.status") === undefined) return undefined;
  const status = event.word("data.object.status");
  if ([event.word("livemode"), event.word("data.object.livemode")].includes("false")) return "test";
  if (event.word("data.object.refunded") === "true") return "refunded";
  return status === "succeeded" && event.word("data.object.captured") === "false" ? "uncaptured" : status;
}

/** Whether `amount_refunded` takes in the part that was never captured. Null if the event does not show. */
function countsRelease(event: VendorRecord, captured: Big, released: Big, refunded: Big): boolean | null {
  if (released.lte(0) || refunded.lt(released)) return false;
  // Nothing can have been refunded before the capture, or beyond it.
  if (event.word("type") === "charge.captured" || refunded.gt(captured)) return true;
  const version = event.text("api_version");
  return version === "" ? null : version < RELEASE_IS_NO_REFUND;
}

/** A charge lists its refunds only under API versions before 2022-11-15. The list is used if it is whole, and has no release in it. */
function listedRefunds(event: VendorRecord, paidBack: Big): Cell[] {
  const refunds = event.each("data.object.refunds.data[status!=failed|canceled]");
  if (!sumOf(refunds.map((refund) => refund.number("amount"))).eq(paidBack)) return [];
  return refunds.map((refund) => ({
    created: refund.cell("created") ?? null,
    amount: refund.cell("amount") ?? null,
  }));
}

/** Reads the charge, and takes `refunded` at its word. */
export const stripeEvent1: Adapter = {
  adapt(event) {
    const status = chargeStatus(event);
    const amount = event.number("data.object.amount");
    if (!amount) return { set: { charge_status: status, charge_captured: event.cell("data.object.amount") } };
    const stated = event.number("data.object.amount_captured");
    const captured = stated?.gt(0) ? stated : amount;
    const released = amount.minus(captured);
    const refunded = event.number("data.object.amount_refunded") ?? new Big(0);
    const includesRelease = countsRelease(event, captured, released, refunded);
    const paidBack = includesRelease ? refunded.minus(released) : refunded;
    return {
      set: {
        charge_status: status,
        charge_captured: numberCell(captured),
        charge_refunded: numberCell(paidBack),
        charge_refunds: listedRefunds(event, paidBack),
      },
      doubt:
        includesRelease === null && status === "succeeded"
          ? "The charge was captured in part, and without the event's `api_version` its `amount_refunded` may or may not include the rest. Export whole events."
          : undefined,
    };
  },
};

/** Stripe documents at most two. With three, the rows of 20,000 gathered webhooks still fit within `LINES_PER_FILE`. */
const MOST_DISPUTE_TRANSACTIONS = 3;
const TRANSACTION_KEYS = ["id", "created", "amount", "fee", "currency"];

/** The money that a dispute has moved so far, the latest first: a withdrawal, and later perhaps its reinstatement. */
function transactionsOf(event: VendorRecord): VendorRecord[] {
  if (event.word("data.object.object") !== "dispute") return [];
  return event
    .each("data.object.balance_transactions[]")
    .sort(
      (a, b) =>
        Number(b.text("created")) - Number(a.text("created")) ||
        Number(b.text("amount")) - Number(a.text("amount")),
    );
}

/** For each of a dispute's earlier transactions, the `data` of an event that lists only that one. */
function earlierEventsOf(event: VendorRecord): Record<string, Cell>[] {
  return transactionsOf(event)
    .slice(1, MOST_DISPUTE_TRANSACTIONS)
    .map((moved) => {
      const transaction = Object.fromEntries(TRANSACTION_KEYS.map((key) => [key, moved.cell(key) ?? null]));
      const dispute = event.cell("data.object") as Record<string, Cell>;
      return { data: { object: { ...dispute, balance_transactions: [transaction] } } };
    });
}

/**
 * An event of a dispute is read as its latest transaction, under that one's own id and time, and implies the earlier ones.
 * So every event that tells of one transaction is the same event.
 */
function disputeOf(event: VendorRecord): Verdict {
  const [moved, ...earlier] = transactionsOf(event);
  // An inquiry moves no money.
  if (!moved) return { skip: true };
  const [id, created, amount] = ["id", "created", "amount"].map((key) => moved.cell(key) ?? null);
  return {
    set: {
      id,
      created,
      type: "charge.dispute",
      "data.object.id": id,
      "data.object.created": created,
      "data.object.amount": amount,
      "data.object.currency": moved.text("currency"),
      "data.object.metadata.order_id": "",
      charge_status: chargeStatus(event) === "test" ? "test" : "succeeded",
      charge_captured: amount,
      [workedOut("type")]: "dispute",
      [workedOut("fee")]: moved.cell("fee"),
    },
    doubt:
      earlier.length < MOST_DISPUTE_TRANSACTIONS
        ? undefined
        : `The dispute has more than ${MOST_DISPUTE_TRANSACTIONS} balance transactions, and only the latest are read. Load its earlier events too, and then this one as a fix.`,
  };
}

export const stripeEvent: Adapter = {
  origins: { charge_status: "data.object.status", charge_captured: "data.object.amount" },
  implies: earlierEventsOf,
  adapt(event) {
    if (event.word("data.object.object") === "dispute") return disputeOf(event);
    const { set, doubt } = stripeEvent1.adapt(event);
    // Before the API of 2025-03-31, a hold that is released says `refunded`, though no money ever moved.
    const isReleased = set?.charge_status === "refunded" && event.word("data.object.captured") === "false";
    return {
      set: {
        ...set,
        ...(isReleased && { charge_status: "uncaptured", charge_refunded: null, charge_refunds: [] }),
        charge_refunded_at: event.word("type") === "charge.refunded" ? event.cell("created") : undefined,
      },
      doubt,
    };
  },
};

export const stripePayment: Adapter = {
  columns: ["Created date (UTC)"],
  adapt(row) {
    const status = row.word("Status");
    const isPaid = /paid|succeeded|refunded/.test(status);
    const isHeld = isPaid && row.word("Captured") === "false";
    return {
      // An attempt that never became a charge has no id.
      skip: row.text("id") === "" && status !== "" && !isPaid,
      set: {
        "Created date (UTC)": row.cell("Created date (UTC)") ?? row.cell("Created (UTC)"),
        Status: row.word("Mode") === "test" ? "test" : isHeld ? "uncaptured" : undefined,
      },
    };
  },
};
