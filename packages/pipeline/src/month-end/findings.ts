// A month's findings by kind, so that those with one explanation can be accepted together.

import type { Database } from "@countonce/db";
import type { FindingRow } from "@countonce/db/lists";
import { inSnapshot } from "@countonce/db/writes";
import { type Actor, CountonceError, groupBy } from "@countonce/pipeline-core";
import type { Confirmable, ConfirmOptions } from "../operations/confirm.ts";
import { lastDayOf, readDaysToClose, readFindingsOfClose } from "../operations/days-to-close.ts";
import { acceptFindings, type DecidedFindings } from "../operations/findings.ts";
import { reviewFindings } from "../reconcile/review.ts";
import type { StepName } from "./step.ts";

/** A difference in a tender or the tax is a kind of its own: one note for cash rung up as card must not accept a missing sale. */
const KINDS = {
  missing: { step: "files", title: "Days with no sales" },
  low: { step: "files", title: "Days with far fewer orders than usual" },
  gap: { step: "files", title: "Skipped receipt numbers" },
  differs: { step: "checks", title: "Amounts that differ from a check" },
  tax: { step: "checks", title: "Tax that differs from a check" },
  tender: { step: "checks", title: "Takings in a tender that differ from a check" },
  unconfirmed: { step: "checks", title: "Sales that no check has" },
  unbanked: { step: "payouts", title: "Payouts that never arrived" },
} as const satisfies Record<FindingRow["counted_as"], { step: StepName; title: string }>;

export interface FindingsOfKind {
  kind: string;
  title: string;
  findings: [FindingRow, ...FindingRow[]];
}

/** Those that belong to one step. */
export function findingsByKind(findings: FindingRow[], ofStep: StepName): FindingsOfKind[] {
  const found = groupBy(findings, ({ counted_as }): string => counted_as);
  return Object.entries(KINDS).flatMap(([kind, { step, title }]) => {
    const own = found.get(kind);
    return own && step === ofStep ? { kind, title, findings: own } : [];
  });
}

/** The preview lists them. If one has come, gone or changed by the time it is confirmed, none is accepted. */
export async function acceptFindingsOfKind(
  db: Database,
  { period, ofSample, kind }: { period: string; ofSample: boolean; kind: string },
  note: string | undefined,
  actor: Actor,
  options: ConfirmOptions,
): Promise<Confirmable<DecidedFindings>> {
  const through = lastDayOf(period);
  await reviewFindings(db);
  const open = await inSnapshot(db, async (tx) =>
    readFindingsOfClose(tx, await readDaysToClose(tx, through, ofSample), "open"),
  );
  const ids = open.filter(({ counted_as }) => counted_as === kind).map(({ id }) => id);
  if (ids.length === 0) throw new CountonceError("usage", "No such finding is open any more.");
  return await acceptFindings(db, ids, note, actor, options);
}
