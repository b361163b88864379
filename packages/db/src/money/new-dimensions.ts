// No closed figure had a dimension that a reload adds, so it applies to the closed days too, and makes no adjustment.

import {
  type Components,
  componentsJson,
  type Entry,
  mapComponents,
  splitLike,
  valuesOf,
  withValues,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { factsOf } from "../ledger/partitions.ts";
import { intArray, isTrue, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";
import { keepLateEntries, postLacking } from "./changes.ts";
import { IS_OF_PROVIDER } from "./statements.ts";
import { forEachOrder } from "./stored-entries.ts";

interface LateEntry extends Omit<Entry, "components"> {
  components: Components | null;
  id: number;
  run_id: number;
  order_id: string;
  times: number;
  /** Those of the order's winning event. */
  order_dimensions: string | null;
}

function componentsTimes(late: LateEntry, factor: bigint): Components<bigint> {
  return mapComponents(late.components, (cents) => BigInt(cents) * factor);
}

const unsigned = (late: LateEntry): Entry => ({
  ...late,
  amount_cents: late.amount_cents * BigInt(late.times),
  components: componentsTimes(late, BigInt(late.times)),
});

const isOfSameGroup = (a: LateEntry, b: LateEntry): boolean =>
  a.kind === b.kind && a.day === b.day && a.channel === b.channel && a.currency === b.currency;

/**
 * One order's late entries that lack the new dimensions, with them. One that is the order's entry of today, but for
 * those, takes today's parts. Any other takes the values that the whole order has.
 */
function withNewDimensions(lates: LateEntry[], run: number, names: string[]): LateEntry[] {
  const isEarlier = ({ dimensions }: LateEntry): boolean =>
    !names.some((name) => Object.hasOwn(JSON.parse(dimensions ?? "{}"), name));
  const todays = lates.filter((late) => late.run_id === run && late.times === 1 && !isEarlier(late));
  return lates.filter(isEarlier).map((late) => {
    // A change of the amount alone is stored as a difference, and only an entry that is not split can take that.
    const takesParts = !lates.some((other) => other.times === 0 && isOfSameGroup(other, late));
    const [same] = (takesParts ? todays : []).flatMap(
      (today) => (isOfSameGroup(today, late) && splitLike(unsigned(late), unsigned(today), names)) || [],
    );
    const { dimensions, parts } =
      same ?? withValues(late, valuesOf({ dimensions: late.order_dimensions }, names));
    return { ...late, dimensions, parts };
  });
}

/** Call it last in a reload. */
export async function applyDimensionsToClosedDays(
  tx: Transaction,
  scope: RunScope,
  names: string[],
): Promise<void> {
  const { run, source } = scope;
  if (!(await isTrue(tx, sql`exists (select from late_changes)`))) return;
  await keepLateEntries(tx, scope);

  const lateEntries = sql`select late.*, fact.dimensions as order_dimensions
    from ${t.lateEntries} late left join ${factsOf(source)} fact using (order_id) where late.source_id = ${source} and not ${IS_OF_PROVIDER}`;
  await forEachOrder<LateEntry>(tx, lateEntries, sql`id`, async (orders) => {
    const [changed, undone]: [LateEntry[], number[]] = [[], []];
    for (const lates of orders) {
      for (const late of withNewDimensions(lates, run, names)) {
        const opposite =
          late.run_id === run && lates.find((other) => other.run_id === run && cancels(other, late));
        if (opposite) undone.push(late.id, opposite.id);
        else changed.push(late);
      }
    }
    await query(tx, sql`delete from ${t.lateEntries} where id = any (${intArray(undone)})`);
    await query(
      tx,
      sql`update ${t.lateEntries} late set (dimensions, parts) = (changed.dimensions, changed.parts)
      from unnest(${intArray(changed.map(({ id }) => id))}, ${sql.param(changed.map(({ dimensions }) => dimensions))}::text[],
        ${sql.param(changed.map(({ parts }) => parts))}::text[]) changed (id, dimensions, parts)
      where late.id = changed.id`,
    );
  });

  // The sums follow from the entries and the late entries, so the difference is worked out from those.
  await postLacking(tx, scope);
}

function cancels(a: LateEntry, b: LateEntry): boolean {
  return (
    isOfSameGroup(a, b) &&
    a.dimensions === b.dimensions &&
    a.parts === b.parts &&
    a.times === -b.times &&
    a.amount_cents === -b.amount_cents &&
    componentsJson(a.components) === componentsJson(componentsTimes(b, -1n))
  );
}
