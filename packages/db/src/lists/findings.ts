import { describeFinding, FINDING_KINDS, FINDING_STATES, type FindingCounts } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, day, entryFilters, int, isSource, oneOf, sourceName, text } from "../filters/filters.ts";
import type { RowOf } from "../query.ts";
import type { FindingToDecide } from "../reconcile/findings.ts";
import { COUNTED_AS, FINDING_STATE, IS_DUE, IS_OF_PAYOUT, touchesDays } from "../reconcile/state.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

export interface FindingRow
  extends FindingToDecide,
    RowOf<typeof t.storedFindings, "found_at" | "cleared_at" | "accepted_at" | "note"> {
  message: string;
  counted_as: keyof FindingCounts;
}

const { from, to, channel } = entryFilters;

const filters = z.object({
  source: entryFilters.source.describe(
    "only those of this source, or from this check (default: all but the sample's)",
  ),
  from,
  to,
  channel,
  kind: oneOf(FINDING_KINDS).optional().describe("only this kind"),
  state: oneOf([...FINDING_STATES, "all"])
    .optional()
    .describe("open (default), accepted, cleared or all"),
});

const ORDER = sql`day, coalesce(channel, ''), coalesce(reference, ''), id`;

/** A payout's finding is also listed under the source that its provider checks, and under each bank that may have received it. */
function isOf(source: string | undefined): SQL {
  if (!source) return sql`source_id <> all (array(select id from ${t.sources} where is_sample))`;
  const all = sql`(select id, name, is_sample, settings -> 'against' as against from ${t.sources}
    join ${t.sourceVersions} current on (current.source_id, current.version) = (sources.id, sources.version))`;
  const providers = sql`array(select provider.id from ${all} provider join ${all} named using (is_sample) where named.name = ${source} and (
    provider.against ->> 'source' = named.name or (named.against ->> 'by' = 'payout' and coalesce(named.against ->> 'source', provider.name) = provider.name)))`;
  return sql`(${isSource(source)} or check_id = (select id from ${t.sources} where name = ${source}) or (${IS_OF_PAYOUT} and source_id = any (${providers})))`;
}

export const findingsList: List<FindingRow, typeof filters> = {
  name: "findings",
  whenEmpty: "No finding is open.",
  filters,
  columns: [
    { key: "id", label: "Id", kind: "number" },
    { key: "kind", label: "Kind", kind: "text" },
    { key: "source", label: "Source", kind: "text" },
    { key: "day", label: "Day", kind: "text" },
    { key: "channel", label: "Channel", kind: "text" },
    { key: "currency", label: "Currency", kind: "text", detail: true },
    { key: "reference", label: "Reference", kind: "text", detail: true },
    { key: "ours_cents", label: "Ours", kind: "money", detail: true },
    { key: "theirs_cents", label: "Theirs", kind: "money", detail: true },
    { key: "state", label: "State", kind: "text" },
    { key: "check", label: "Check", kind: "text", detail: true },
    { key: "orders", label: "Orders", kind: "count", detail: true },
    { key: "usual_orders", label: "Usual orders", kind: "count", detail: true },
    { key: "last_day", label: "Last day", kind: "text", detail: true },
    { key: "message", label: "What", kind: "text" },
    { key: "found_at", label: "Found", kind: "time", detail: true },
    { key: "accepted_by", label: "Accepted by", kind: "text", detail: true },
    { key: "note", label: "Note", kind: "text", detail: true },
    { key: "account", label: "Account", kind: "text", detail: true },
  ],
  position: z.tuple([day, text, text, int]),
  positionOf: (row) => [row.day, row.channel ?? "", row.reference ?? "", row.id],
  select: ({ state = "open", ...values }, after, limit) => sql`
    select page.*, ${sourceName()} as source, (select name from ${t.sources} where id = check_id) as "check" from (
      select *, ${FINDING_STATE} as state, ${COUNTED_AS} as counted_as from ${t.storedFindings}
      where ${allOf([
        IS_DUE,
        isOf(values.source),
        (state === "open" || state === "accepted") && sql`cleared_at is null`,
        state !== "all" && sql`${FINDING_STATE} = ${state}`,
        touchesDays(values),
        values.channel && sql`channel = ${values.channel}`,
        values.kind && sql`kind = ${values.kind}`,
        after && sql`(${ORDER}) > ${tuple(after)}`,
      ])}
      order by ${ORDER} limit ${limit}) page
    order by ${ORDER}`,
  toRow: (selected) => ({ ...(selected as FindingRow), message: describeFinding(selected as FindingRow) }),
};
