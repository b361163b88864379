import type { Database } from "../database.ts";
import { beginDecision, rejectIfConflicting, type StagedRun } from "./decision.ts";
import { cutOffIfStalled, inTransaction, tuneForBatch } from "./transaction.ts";

/** An early exit that spares the source's lock. It is never the proof: the commit decides again. */
export function gateRun(db: Database, run: StagedRun): Promise<"passed" | "over" | "staging_lost"> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx)]);
    const policy = await beginDecision(tx, run);
    if (policy === "over" || policy === "staging_lost") return policy;
    return policy === "reject-batch" && (await rejectIfConflicting(tx, run)) ? "over" : "passed";
  });
}
