// Which accounts and rules the form has a row for.

import type { AccountInUse } from "@countonce/pipeline/books";
import { BEFORE_TAX, type Books, isTender, TENDER } from "@countonce/pipeline-core";
import { NAMED_ACCOUNTS } from "@countonce/pipeline-core/source-file";
import type { Row } from "./account-rows.tsx";

/** A column that is mapped as the tender by mistake can have a value for each order. */
const TENDERS_SHOWN = 100;

/** As in the breakdown: sales first. */
const IN_ORDER = [...new Set([...BEFORE_TAX, ...NAMED_ACCOUNTS])];

/** `earlier` are the maps of past exports. An export may have to reverse an account that only they name. */
export function rowsOf(
  used: AccountInUse[],
  books: Books | undefined,
  earlier: Books[],
): { inUse: Row[]; leftOut: number; notInUse: Row[] } {
  const keysOf = (map: Books | undefined): string[] => Object.keys(map?.accounts ?? {});
  const tenders = used.filter(({ account }) => isTender(account));
  const keys = new Set([...keysOf(books), ...earlier.flatMap(keysOf)]);
  const shown = tenders.filter(({ account }, i) => i < TENDERS_SHOWN || keys.has(account));
  // A tender's own name may end in `*`, and it has its row already.
  const rules = [...new Set([`${TENDER}*`, ...keysOf(books)])].filter(
    (key) => key.endsWith("*") && !shown.some(({ account }) => account === key),
  );
  const inUse: Row[] = [
    ...IN_ORDER.flatMap((name) => used.filter(({ account }) => account === name)),
    ...shown,
    ...(used.length > 0 ? rules.map((account) => ({ account })) : []),
  ];
  const listed = new Set(inUse.map(({ account }) => account));
  const others = [...new Set([...IN_ORDER, ...keys, ...rules])].filter((account) => !listed.has(account));
  return { inUse, leftOut: tenders.length - shown.length, notInUse: others.map((account) => ({ account })) };
}
