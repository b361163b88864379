import { type SQL, sql } from "drizzle-orm";
import { allOf, countsInTotals, groupConditions, moment } from "../filters/filters.ts";
import { GROUP, SUMMED } from "../grain.ts";
import { GROUP_MOVEMENTS } from "../money/sums.ts";
import { literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { ChangeRow } from "./changes.ts";
import { type List, tuple } from "./list.ts";
import { totalsList } from "./totals.ts";

export interface RestatementRow extends Omit<ChangeRow, "run_id" | "source"> {
  amount_cents_change: bigint;
  /** The runs that changed it meanwhile. */
  runs: string;
}

const filters = totalsList.filters.omit({ as_of: true }).extend({
  since: moment.describe("the run, date or time at which the numbers were reported"),
  until: moment.optional().describe("the run, date or time to compare with (default: now)"),
});

/** Every daily group that reads differently at two moments. */
export const restatementList: List<RestatementRow, typeof filters> = {
  name: "restatement",
  sumsSources: true,
  whenEmpty: "No daily group has changed.",
  filters,
  columns: [
    { key: "day", label: "Day", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "currency", label: "Currency", kind: "text" },
    { key: "orders_before", label: "Orders before", kind: "count" },
    { key: "orders_after", label: "Orders after", kind: "count" },
    { key: "amount_cents_before", label: "Amount before", kind: "money" },
    { key: "amount_cents_after", label: "Amount after", kind: "money" },
    { key: "amount_cents_change", label: "Change", kind: "money" },
    { key: "runs", label: "By runs", kind: "text" },
  ],
  position: totalsList.position,
  positionOf: (row) => [row.day, row.channel, row.currency],
  select(values, after, limit) {
    const [since, until] = [Number(values.since), Number(values.until ?? 2 ** 31 - 1)];
    const sumsAt = (commit: number, suffix: string): SQL => {
      const later = `filter (where commit_number > ${commit.toFixed()})`;
      return sql.raw(`(coalesce(now.orders, 0) - coalesce(sum(moved.orders) ${later}, 0))::int as orders_${suffix},
        coalesce(now.amount_cents, 0) - coalesce(sum(moved.amount_cents) ${later}, 0) as amount_cents_${suffix}`);
    };
    const picked = allOf([
      countsInTotals(values.source),
      ...groupConditions(values),
      after && sql`(${GROUP}) > ${tuple(after)}`,
    ]);
    return sql`
      select *, amount_cents_after - amount_cents_before as amount_cents_change from (
        select ${GROUP}, ${sumsAt(since, "before")}, ${sumsAt(until, "after")},
          string_agg(run_id::text, ', ' order by commit_number) filter (where commit_number <= ${Math.max(since, until)}) as runs
        from (select * from ${GROUP_MOVEMENTS} own where commit_number > ${literal(Math.min(since, until))} and ${picked}) moved
        left join (select ${GROUP}, ${SUMMED} from ${t.groups} where ${picked} group by ${GROUP}) now using (${GROUP})
        group by ${GROUP}, now.orders, now.amount_cents) compared
      where (orders_before, amount_cents_before) <> (orders_after, amount_cents_after)
      order by ${GROUP}
      limit ${limit}`;
  },
};
