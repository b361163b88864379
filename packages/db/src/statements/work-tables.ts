import type { Statement } from "./statement.ts";

// Emptied and used again, because a reload takes every batch in one transaction, and each new table would hold a lock to its end.
export const WORK_TABLES: Statement = {
  name: "Make room to work",
  purpose: "Two tables that last only as long as the transaction.",
  text: `create temp table if not exists judged (
  line int, row_count int, ledger_run_id int, ledger_line int, first_line int, differs boolean,
  outcome text, fixes bytea, merged_lines int[], duplicate_lines int[]) on commit drop;
create temp table if not exists movements (
  day date, channel text collate "C", currency text collate "C", status countonce.order_status,
  orders bigint, amount_cents numeric) on commit drop;
truncate judged, movements`,
};

export const DROP_JUDGED: Statement = {
  name: "Drop a large batch's judged rows",
  purpose: "They have a table of their own, which is not temporary.",
  text: "drop table :judged",
};
