import type { Report } from "@countonce/pipeline/report";
import { formatList, formatMoney, labelOfAccount, NOT_SALES } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "../../components/layout.tsx";
import { Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { BREAKDOWN, href } from "../../links.ts";
import { entriesHref } from "./view.ts";

const KINDS = formatList(NOT_SALES.map((name) => labelOfAccount(name).toLowerCase()));

/** Says why the report is less than the daily groups, where it leaves anything out. */
export function NotSales({ whole, query }: { whole: Report; query: Query }): ReactNode {
  const rows = whole.rows.filter(({ not_sales_cents }) => not_sales_cents !== 0n);
  if (rows.length === 0) return null;
  return (
    <PanelFooter>
      <span>
        Sales, refunds and net leave out {KINDS}. With those, buyers paid{" "}
        {rows.map((row, i) => (
          <span key={row.currency}>
            {i > 0 && " and "}
            <Link href={entriesHref(whole.query, row, { account: "paid" })}>
              {formatMoney(row.net_cents + row.not_sales_cents, row.currency)}
            </Link>
          </span>
        ))}
        . The daily groups count all of that{whole.query.in && " in its own currencies"}, but put each refund
        and adjustment on its order's day. <Link href={href(BREAKDOWN, query)}>See the breakdown</Link>.
      </span>
    </PanelFooter>
  );
}
