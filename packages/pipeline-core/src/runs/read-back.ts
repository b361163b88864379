import { CountonceError } from "../errors.ts";
import { ADVICE } from "../words/advice.ts";
import { ASSERTION_DESCRIPTIONS, type Assertion, type Counts } from "./summary.ts";

/** What a commit finds when it reads its batch back. */
export type ReadBack = Record<Exclude<Assertion["name"], "rows_accounted_for">, number>;

/** The assertions cover the batch, not what the run added, so a replay gives the same values. */
export function requireAssertionsPass(counts: Counts, found: ReadBack): Assertion[] {
  const accounted =
    counts.filtered + counts.merged_lines + counts.quarantined + counts.duplicates + counts.accepted;
  const assertions: Assertion[] = [
    { name: "rows_accounted_for", expected: counts.input_rows, actual: accounted },
    { name: "events_in_ledger", expected: counts.accepted, actual: found.events_in_ledger },
    { name: "orders_have_winner", expected: counts.accepted, actual: found.orders_have_winner },
    { name: "quarantine_recorded", expected: counts.quarantined, actual: found.quarantine_recorded },
    { name: "groups_out_of_step", expected: 0, actual: found.groups_out_of_step },
  ];
  const failures = assertions
    .filter(({ expected, actual }) => actual !== expected)
    .map(
      ({ name, expected, actual }) =>
        `"${ASSERTION_DESCRIPTIONS[name]}" (expected ${expected}, found ${actual})`,
    );
  if (failures.length === 0) return assertions;
  throw new CountonceError(
    "check_failed",
    `A quality check failed, so nothing was loaded: ${failures.join("; ")}. ${ADVICE.verify} what in the database differs.`,
  );
}
