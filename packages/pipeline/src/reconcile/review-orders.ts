// The part of a review that matches orders with their payments.

import type { Source } from "@countonce/db/reads";
import {
  addOtherNames,
  type Judged,
  matchOrders,
  matchTender,
  noteChangedReferences,
  noteEqualGaps,
  noteMovedEnds,
  type OrderCheck,
  type Shop,
  type Transaction,
} from "@countonce/db/writes";
import { dayZoneOf, NO_DAY_YET, type TenderCheck } from "@countonce/pipeline-core";
import { type Ends, type ReadTenderCheck, referring } from "./tender-checks.ts";

function shopOf(source: Source, lastDay: string | null, { salesFrom }: TenderCheck): Shop {
  const { reading } = source.settings;
  // One day's offset serves for all, so that a verdict does not change with the season.
  const midnight = Date.parse(lastDay ? salesFrom : "2000-01-01");
  return {
    ...referring(source),
    isSnapshot: reading.snapshot === true,
    lastDay: lastDay ?? NO_DAY_YET,
    dayStartsMs: dayZoneOf(reading).startOf(midnight) - midnight,
  };
}

/** Adds the findings about the orders that these runs changed, or about all. `moved` has the earlier ends of each check whose ends have moved. */
export async function reviewOrders(
  tx: Transaction,
  source: Source,
  lastDay: string | null,
  [whole, ...wholes]: OrderCheck[],
  tenders: ReadTenderCheck[],
  runs: number[] | "all",
  moved: Map<ReadTenderCheck, Ends>,
): Promise<void> {
  const sales = referring(source);
  const providers = tenders.flatMap((check) => check.providers);
  async function match(which: Judged): Promise<void> {
    if (which === "changed") await addOtherNames(tx, sales);
    const added = providers.filter(({ isRestatement }) => !isRestatement);
    if (whole) await matchOrders(tx, sales, [whole, ...wholes], added, which);
    for (const check of tenders) await matchTender(tx, shopOf(source, lastDay, check), check, which);
  }
  if (runs === "all") return match("all");

  await noteChangedReferences(tx, sales, [...(whole ? [whole] : []), ...wholes, ...providers], runs);
  for (const [check, was] of moved)
    if (tenders.includes(check)) await noteMovedEnds(tx, source.id, check, was);
  do await match("changed");
  while (tenders.length > 0 && (await noteEqualGaps(tx, source.id)));
}
