import { onlyRow, type Transaction } from "../database.ts";
import { APPEND_LEDGER, CHANGE_GROUPS, FIND_WINNERS, WRITE_FACTS } from "../statements/change.ts";
import { RESOLVE_PROBLEMS } from "../statements/quarantine.ts";
import { execute, type Scope } from "../statements/statement.ts";

/** The one routine that changes totals: events added (in `judged`) and withdrawn (by this run) in; facts, groups and history out. Returns how many groups changed. */
export async function applyChange(tx: Transaction, scope: Scope): Promise<number> {
  await execute(tx, APPEND_LEDGER, scope);
  await execute(tx, FIND_WINNERS, scope);
  await execute(tx, WRITE_FACTS, scope);
  const { groups_changed } = onlyRow(await execute<{ groups_changed: number }>(tx, CHANGE_GROUPS, scope));
  await execute(tx, RESOLVE_PROBLEMS, scope);
  return groups_changed;
}
