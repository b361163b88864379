import type { Database } from "@countonce/db";
import { readReport } from "@countonce/pipeline/report";

/** Each row of the report as `period keys orders sales refunds adjustments tax`, in minor units. */
export async function monthsOf(db: Database, filters: Record<string, string> = {}) {
  const { rows } = await readReport(db, filters);
  return rows.map(({ period, keys, orders, sales_cents, refunds_cents, adjustments_cents, tax_cents }) =>
    [period, ...keys, orders, sales_cents, refunds_cents, adjustments_cents, tax_cents].map(String).join(" "),
  );
}
