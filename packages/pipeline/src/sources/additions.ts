// Tries a proposal's components and tenders with the reader that will load them.

import { CountonceError } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { type Addition, type Draft, settleAddition } from "@countonce/pipeline-core/propose";
import type { Preview } from "./preview.ts";

/** Null while too much is open to read the file. */
export type Tried = Preview | CountonceError | null;

const totalsOf = ({ groups }: Preview): string => groups.map((group) => Object.values(group).join()).join();

/** How the file loads worse than it did without an addition, if it does. */
function objectionTo(tried: Tried, plain: Tried): string | null {
  if (!tried || !plain || plain instanceof CountonceError) return null;
  if (tried instanceof CountonceError) return `the file would be refused. ${tried.message}`;
  const known = new Set(plain.invalid.map(({ line }) => line));
  const example = tried.invalid.find(({ line }) => !known.has(line));
  const more = tried.invalid_count - plain.invalid_count;
  if (more > 0)
    return `${plural(more, "order")} would go to quarantine.${example ? ` Line ${example.line}: ${example.message}` : ""}`;
  if (tried.conflict_count > plain.conflict_count) return "rows of one id would differ.";
  return totalsOf(tried) === totalsOf(plain) ? null : "the totals would change.";
}

/** Writes the additions that do no harm, and gives the preview of what is then written. `read` previews the draft with some. */
export async function tryAdditions(
  draft: Draft,
  read: (additions: readonly Addition[]) => Promise<Tried>,
): Promise<Tried> {
  const { additions } = draft;
  const withAll = await read(additions);
  // Most files are read only once: an addition can change a total only by holding back an order, or by making rows payments.
  const isClean =
    !(withAll instanceof CountonceError) &&
    !withAll?.invalid_count &&
    !withAll?.conflict_count &&
    !additions.some(({ alongside }) => alongside);
  const plain = isClean || additions.length === 0 ? withAll : await read([]);
  if (!objectionTo(withAll, plain)) {
    for (const addition of additions) settleAddition(draft, addition, null);
    return withAll;
  }
  let best = plain;
  // What is left out of sales comes first, so that a wrong discount cannot be held against a tip.
  for (const addition of additions.toSorted((a, b) => Number(!a.notSales) - Number(!b.notSales))) {
    const tried = additions.length === 1 ? withAll : await read([addition]);
    if (settleAddition(draft, addition, objectionTo(tried, best))) best = tried;
  }
  return best;
}
