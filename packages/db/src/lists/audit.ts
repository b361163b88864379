import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, day, int, isSource, source, sourceName, text } from "../filters/filters.ts";
import type { RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { List } from "./list.ts";

export interface AuditRow extends RowOf<typeof t.actions, "id" | "at" | "actor" | "description" | "note"> {
  source: string | null;
  from: string | null;
}

const filters = z.object({
  source,
  actor: text.optional().describe("only what this actor did; a part of the name will do"),
  from: day.optional().describe("the first day in UTC, as YYYY-MM-DD"),
  to: day.optional().describe("the last day in UTC"),
});

/** A whole name picks only its owner, so that ann@shop.example does not find joann@shop.example too. */
const isActor = (typed: string): SQL => sql`
  case when exists (select from ${t.actions} where actor = ${typed}) then actor = ${typed}
    else strpos(lower(actor), lower(${typed})) > 0 end`;

export const auditList: List<AuditRow, typeof filters> = {
  name: "audit",
  whenEmpty: "Nobody has decided, repaired, closed, changed or downloaded anything yet.",
  needs: "see_audit",
  filters,
  columns: [
    { key: "at", label: "When", kind: "time" },
    { key: "actor", label: "Who", kind: "text" },
    { key: "source", label: "Source", kind: "text" },
    { key: "description", label: "What", kind: "text" },
    { key: "note", label: "Note", kind: "text" },
    { key: "from", label: "From", kind: "text" },
  ],
  position: z.tuple([int]),
  positionOf: (row) => [row.id],
  select: (values, after, limit) => sql`
    select id, at, actor, ${sourceName()} as source, description, note, asked_from as "from" from ${t.actions}
    where ${allOf([
      values.source && isSource(values.source),
      values.actor && isActor(values.actor),
      values.from && sql`(at at time zone 'UTC')::date >= ${values.from}`,
      values.to && sql`(at at time zone 'UTC')::date <= ${values.to}`,
      after && sql`id < ${after[0]}`,
    ])}
    order by id desc limit ${limit}`,
};
