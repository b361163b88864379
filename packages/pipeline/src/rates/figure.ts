import type { Database } from "@countonce/db";
import { type FilterValues, parseFilters } from "@countonce/db/lists";
import { isConverted, type OneFigure, type RateBehind, readRatesBehind } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import { CountonceError, figureNamed } from "@countonce/pipeline-core";
import { LISTS } from "../lists/index.ts";
import { parseReportQuery } from "../report/query.ts";

const COLUMNS: Record<string, OneFigure["column"]> = {
  sale: "sales_cents",
  refund: "refunds_cents",
  adjustment: "adjustments_cents",
};

/** The rates behind the figure that these filters give the entries of. With `of: "all"` and no account, those behind all the accounts. */
export async function readRatesOfFigure(db: Database, values: FilterValues): Promise<RateBehind[]> {
  const isOfAll = values.of === "all";
  const filters = LISTS.entries.filters.pick({ kind: true, account: true, of: true });
  const {
    kind = "",
    account,
    of,
  } = await parseFilters(db, filters, { ...values, of: isOfAll ? undefined : values.of });
  const query = { ...(await parseReportQuery(db, values)), by: null, per: [], keepsSpentCardsApart: true };
  if (!isConverted(query))
    throw new CountonceError("usage", "This address names no currency. Check the link.");
  return inSnapshot(db, (tx) => {
    if (!account)
      return isOfAll
        ? readRatesBehind(tx, query, "accounts")
        : readRatesBehind(tx, query, "report", { column: COLUMNS[kind] });
    const figure = figureNamed(account);
    const accounts = figure.hasAllTenders ? undefined : figure.accounts;
    return readRatesBehind(tx, { ...query, of: of ?? figure.of ?? "orders" }, "accounts", { accounts });
  });
}
