import type { Statement } from "./statement.ts";

const EVENT = `event_id text collate "C", order_id text collate "C", ordered_at timestamptz, day date, updated_at timestamptz,
  version bigint, channel text collate "C", status countonce.order_status, amount_cents bigint, currency text collate "C"`;

// Emptied and used again, because a reload takes every batch in one transaction, and each new table would hold a lock to its end.
export const WORK_TABLES: Statement = {
  name: "Make room to work",
  purpose: "Two tables that last only as long as the transaction.",
  text: `create temp table if not exists judged (
  line int, row_count int, merged_lines int[], duplicate_lines int[], hash bytea, details text, fixes bytea,
  ${EVENT},
  ledger_run_id int, ledger_line int, first_line int, differs boolean, outcome text) on commit drop;
create temp table if not exists moves (
  source_id int, ${EVENT}, tied boolean,
  old_day date, old_channel text collate "C", old_currency text collate "C", old_status countonce.order_status,
  old_amount_cents bigint) on commit drop;
truncate judged, moves`,
};
