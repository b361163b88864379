import { isNotSet } from "../mapping/row-values.ts";
import { type Adapter, hasFigure, ZERO } from "./adapter.ts";
import { adaptExportedOrder, factsOf } from "./shopify-export-order.ts";
import { DEPOSIT_UNKNOWN, hasTakenMoney } from "./shopify-record.ts";

/** For the amount it only chooses among cells, whose numbers and dates the source's fields can read in any spelling. */
export const shopifyExportRow: Adapter = {
  columns: ["Cancelled at", "Never Paid", "Paid Back At"],
  adapt(row) {
    const status = row.word("Financial Status");
    const cancelledAt = isNotSet(row.text("Cancelled at")) ? "" : row.text("Cancelled at");
    const wasPaid = hasTakenMoney(status) && hasFigure(row.text("Total"));
    const balance = row.text("Outstanding Balance");
    const isStillDue = status === "partially_paid" && !cancelledAt;
    // Only an order's first row has its total. The others must not cancel it with a `Cancelled at` of their own.
    const isFirstRow = row.text("Total") !== "";
    return {
      set: {
        "Cancelled at": isFirstRow && !wasPaid ? cancelledAt : "",
        "Never Paid": wasPaid && !isStillDue ? balance : "",
        "Paid Back At": wasPaid ? cancelledAt : "",
      },
      facts: factsOf(row, (wasPaid && row.figure("Outstanding Balance")) || ZERO),
      doubt:
        wasPaid && status === "partially_paid" && cancelledAt && !hasFigure(balance)
          ? DEPOSIT_UNKNOWN
          : undefined,
    };
  },
  adaptOrder: adaptExportedOrder,
};
