import type { Database } from "@countonce/db";
import { parseReportQuery, type ReportRow, readReportIn, readTogether } from "@countonce/pipeline/report";
import { type Days, describeDays, formatMoney } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

type Total = Days & { currency: string; amountCents: bigint };

/** Groups of 1,000 with 30 of tips, against a net of 920, give 30 less for what is not sales, and 50 less for timing. */
function describeDifference({ currency, amountCents }: Total, row: ReportRow | undefined): string {
  const { net_cents = 0n, not_sales_cents = 0n } = row ?? {};
  const reasons: [bigint, string][] = [
    [-not_sales_cents, "for what is not sales"],
    [net_cents + not_sales_cents - amountCents, "for refunds and changes that it has on other days"],
  ];
  const parts = reasons.flatMap(([cents, why]) =>
    cents
      ? `${formatMoney(cents < 0n ? -cents : cents, currency)} ${cents < 0n ? "less" : "more"} ${why}`
      : [],
  );
  return parts.length > 0 ? `: ${parts.join(", and ")}.` : " too.";
}

interface Props {
  db: Database;
  filters: Query;
  /** What the page's groups come to. */
  totals: Total[];
}

/** Why daily groups differ from the report, and by how much. */
export async function AgainstReport({ db, filters, totals }: Props): Promise<ReactNode> {
  const { source, channel } = filters;
  const picked = await parseReportQuery(db, { source, channel });
  const queries = totals.map(({ from, to, currency }) => ({ ...picked, by: null, from, to, currency }));
  const reports = await readTogether(db, (tx, query) => readReportIn(tx, query, false), queries);
  return (
    <Notice tone="calm" title="Why these totals can differ from the Report">
      <p>
        Here a refund or a late change goes back to the day of its sale. The{" "}
        <Link href={href(SECTIONS.report.path, { source, channel })}>Report</Link> has a refund on its own
        day, keeps closed days as they were, and leaves out tips, gift cards sold and marketplace tax. Use the
        Report for the books.
      </p>
      {totals.map((total, i) => {
        const [{ from, to, currency, amountCents }, row] = [total, reports[i]?.rows[0]];
        return (
          <p key={currency}>
            The groups {describeDays(from, to)} come to {formatMoney(amountCents, currency)}. The Report's net
            is{" "}
            <Link href={href(SECTIONS.report.path, { source, channel, currency, from, to })}>
              {formatMoney(row?.net_cents ?? 0n, currency)}
            </Link>
            {describeDifference(total, row)}
          </p>
        );
      })}
    </Notice>
  );
}
