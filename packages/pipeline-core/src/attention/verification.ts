import { ADVICE } from "../words/advice.ts";

export const VERIFICATIONS = {
  ledger: "Each event's hash and day match its payload",
  runs: "Each run's new events are in the ledger, or withdrawn",
  facts: "Order facts match the ledger",
  groups: "Daily groups match the order facts",
  statements: "The sums behind payouts match the providers' rows",
  history: "The recorded changes add up to the daily groups and the report",
  entries: "Each order's sale and refunds match the ledger",
  report: "The report matches the entries, and over all time the totals",
  periods: "Each closed period comes to what it did when it was closed",
  quarantine: "Each quarantined row has its record and its problem",
  files: "Each stored file matches its hash",
  counts: "The counts of runs match the runs",
  exports: "Each export to the books is what was recorded",
  books: "The exports agree with the accounts, but for later changes",
} as const;

export interface Mismatches {
  /** How many were compared. */
  checked: number;
  differing: number;
  /** The first few, each as a sentence. */
  examples: string[];
}

export interface Verification extends Mismatches {
  check: keyof typeof VERIFICATIONS;
}

const DERIVED: Verification["check"][] = ["facts", "groups", "statements", "history", "entries", "report"];
const REBUILT: Verification["check"][] = [...DERIVED, "counts"];

/** Whether some figure differs from what the ledger gives. */
export function damagesFigures(results: readonly Verification[]): boolean {
  return results.some(({ check, differing }) => differing > 0 && DERIVED.includes(check));
}

/** Whether all that differs follows from the ledger. A closed period does if the facts or entries in it are what is wrong. */
export function isRebuildable(results: readonly Verification[], among: Verification["check"][]): boolean {
  const failed = results.filter((result) => result.differing > 0).map((result) => result.check);
  const explainsPeriods = failed.includes("facts") || failed.includes("entries");
  return failed.every(
    (check) => !among.includes(check) || REBUILT.includes(check) || (check === "periods" && explainsPeriods),
  );
}

/** Whether the books hold other amounts than the accounts give. That alone is no damage: an export puts it right. */
export function findsBooksOut(results: readonly Verification[]): boolean {
  return results.some(({ check, differing }) => check === "books" && differing > 0);
}

/** What to do about the damage that a verification found, or null if it found none. */
export function adviceOnDamage(results: readonly Verification[]): string | null {
  const failed = results.filter(({ check, differing }) => check !== "books" && differing > 0);
  if (failed.length === 0) return null;
  return isRebuildable(
    results,
    failed.map(({ check }) => check),
  )
    ? `The ledger is sound, so ${ADVICE.rebuild} restore the rest from it.`
    : "Something other than countonce has changed what it cannot recompute. Restore the database from a backup, and deliver the later files again.";
}

export const BOOKS_ARE_OUT = "The exports differ from the accounts";

/** What to do about a verification, or null if all is well. */
export function adviceOn(results: readonly Verification[]): string | null {
  const toExport = `${BOOKS_ARE_OUT}, as they do if figures were exported before a rebuild mended them. ${ADVICE.exportAgain} the difference.`;
  return adviceOnDamage(results) ?? (findsBooksOut(results) ? toExport : null);
}
