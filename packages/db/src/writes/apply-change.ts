import { onlyRow, type Transaction } from "../database.ts";
import {
  CHANGE_GROUPS,
  REMOVE_FACTS,
  SUM_FIRST_FACTS,
  WRITE_FACTS,
  WRITE_FIRST_FACTS,
} from "../statements/change.ts";
import { BUILD_INDEXES } from "../statements/indexes.ts";
import { execute, type Scope } from "../statements/statement.ts";

/**
 * The one routine that changes totals: the events that this run added and withdrew in; facts, groups and history
 * out. Returns how many groups changed.
 */
export async function applyChange(tx: Transaction, scope: Scope): Promise<number> {
  const steps = scope.unindexed
    ? [WRITE_FIRST_FACTS, SUM_FIRST_FACTS, BUILD_INDEXES]
    : [REMOVE_FACTS, WRITE_FACTS];
  for (const statement of steps) await execute(tx, statement, scope);
  return onlyRow(await execute<{ groups_changed: number }>(tx, CHANGE_GROUPS, scope)).groups_changed;
}
