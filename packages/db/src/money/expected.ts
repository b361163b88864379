// What the sums must be, worked out afresh from the order facts and the entries. `verify` compares with it, and `rebuild` mends from it.

import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { ENTRY_KEY } from "./entries.ts";
import {
  movedBy,
  movedByEntries,
  movedByFacts,
  movedByPayouts,
  movedByRows,
  postingsOf,
  type Sign,
} from "./postings.ts";
import { entriesOfPayouts, statementRowsOf, summedStatements } from "./statements.ts";
import { added, negated, unpacked } from "./sums.ts";

/** A table's rows: all of them, or one source's. */
export function rowsOf(table: SQLWrapper, source?: number): SQL {
  return sql`(select * from ${table} own${source === undefined ? sql`` : sql` where source_id = ${literal(source)}`})`;
}

export function expectedStatementSums(source?: number): SQL {
  return sql`(${summedStatements(statementRowsOf(rowsOf(t.facts, source)))})`;
}

/** The postings of today's orders. Those that came late are moved from their open days to their closes. */
export function expectedPostings(source?: number): SQL {
  const late = (close: SQL, sign: Sign): SQL =>
    movedBy(
      sql`(select source_id, ${close} as close_id, ${ENTRY_KEY}, times, amount_cents, components from ${rowsOf(t.lateEntries, source)} late)`,
      sign,
    );
  return sql`(with stated as materialized ${expectedStatementSums(source)}, moved as materialized (
    (${movedByFacts(rowsOf(t.facts, source), 1)})
    union all (${movedByEntries(rowsOf(t.storedEntries, source), 1)})
    union all (${movedByRows(sql`stated`)})
    union all (${movedByPayouts(entriesOfPayouts(sql`stated`), 1)})
    union all (${late(sql`0`, -1)})
    union all (${late(sql`close_id`, 1)}))
  select * from ${postingsOf(sql`moved`)} posting)`;
}

/** The postings that these sums lack. */
export function lackedBy(sums: SQL, postings: SQL): SQL {
  return added(postings, unpacked(negated(sums)));
}
