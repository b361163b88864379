import { type FieldDifference, type Payload, payloadDifferences } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { allOf, int, runNumber } from "../filters/filters.ts";
import type { RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type List, tuple } from "./list.ts";

export interface ConflictRow extends Omit<RowOf<typeof t.conflicts>, "payload" | "standing_payload"> {
  standing_file_name: string;
  /** Its source is of Z reports with no order id, so the two may be of different tills. */
  is_known_by_day: boolean;
  differences: FieldDifference[];
  /** The names of the fields that differ. */
  fields: string;
}

type Stored = Omit<ConflictRow, "differences" | "fields"> & { payload: Payload; standing_payload: Payload };

const filters = z.object({ run: runNumber.optional().describe("only this run's") });

export const conflictsList: List<ConflictRow, typeof filters> = {
  name: "conflicts",
  whenEmpty: "No run has met a conflict.",
  needs: "see_rows",
  filters,
  columns: [
    { key: "run_id", label: "Run", kind: "number" },
    { key: "event_id", label: "Event", kind: "text" },
    { key: "line", label: "Line", kind: "number" },
    { key: "standing_run_id", label: "Standing run", kind: "number", detail: true },
    { key: "standing_file_name", label: "Differs from", kind: "text" },
    { key: "standing_line", label: "Line", kind: "number" },
    { key: "fields", label: "In", kind: "text" },
    { key: "differences", label: "Differences", kind: "text", detail: true },
  ],
  position: z.tuple([int, int]),
  positionOf: (row) => [row.run_id, row.line],
  select: (values, after, limit) => sql`
    select run_id, event_id, line, valid, standing_run_id, standing_line, payload, standing_payload,
      (select file_name from ${t.runs} where id = coalesce(standing_run_id, run_id)) as standing_file_name,
      (select settings #> '{reading,fields}' is not null and settings #> '{reading,fields,order_id}' is null
        from ${t.sourceVersions} where source_id = (select source_id from ${t.runs} where id = run_id) order by version desc limit 1) as is_known_by_day
    from ${t.conflicts}
    where ${allOf([
      values.run !== undefined && sql`run_id = ${values.run}`,
      after && sql`(run_id, line) > ${tuple(after)}`,
    ])}
    order by run_id, line
    limit ${limit}`,
  toRow(stored) {
    const { payload, standing_payload, ...origins } = stored as Stored;
    const differences = payloadDifferences(standing_payload, payload);
    return {
      ...origins,
      differences,
      fields: [...new Set(differences.map(({ field }) => field))].join(", "),
    };
  },
};
