export const VERIFICATIONS = {
  ledger: "Each event's hash and day match its payload",
  runs: "Each run's new events are in the ledger, or withdrawn",
  facts: "Order facts match the ledger",
  groups: "Daily groups match the order facts",
  history: "The recorded changes add up to the daily groups",
  quarantine: "Each quarantined row has its record and its problem",
  files: "Each stored file matches its hash",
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

/** What to do about a verification, or null if all is well. */
export function adviceOn(results: readonly Verification[]): string | null {
  const failed = results.filter((result) => result.differing > 0).map((result) => result.check);
  if (failed.length === 0) return null;
  return failed.every((check) => ["facts", "groups", "history"].includes(check))
    ? "The ledger is sound, so `countonce rebuild` will restore the rest from it."
    : "Something other than countonce has changed what it cannot recompute. Restore the database from a backup, and deliver the later files again.";
}
