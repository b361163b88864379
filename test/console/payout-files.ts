import type { Database } from "@countonce/db";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const PROVIDER = { type: "Type", fee: "Fee", payout: "Payout", payout_at: "Paid" };
const named = (name: string, yaml: string) => yaml.replace("name: shop", `name: ${name}`);

/** Two payouts. The first is banked. The second is of 68.00, and the bank has only a line of 66.50 near it. */
export async function loadPayoutFiles(db: Database, { payout = "po_2", line = "short", type = "fee" } = {}) {
  await apply(db, named("pay", shopYaml("settles: card\nrole: check", PROVIDER)));
  await apply(db, named("bank", shopYaml("against: { by: payout }")));
  const rows = [
    "Receipt,When,Type,Total,Fee,Payout,Paid",
    "a,2026-03-02,,50.00,1.00,po_1,2026-03-03",
    `b,2026-03-03,,100.00,2.00,${payout},2026-03-04`,
    `c,2026-03-03,${type},-30.00,,${payout},2026-03-04`,
    "d,2026-03-05,,20.00,0.40,,",
  ];
  await load(db, rows.join("\n"), { source: "pay" });
  const lines = [
    "Receipt,When,Total",
    "first,2026-03-03,49.00",
    `${line},2026-03-05,66.50`,
    "rent,2026-03-20,-900.00",
  ];
  await load(db, lines.join("\n"), { source: "bank" });
}

export const PAYOUT_PAGES = {
  "/month-end?month=2026-03": "Payouts that never arrived",
  "/payouts": "never arrived",
  "/payouts/payout?source=pay&payout=po_2": "Free bank lines near it",
};
