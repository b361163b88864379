import type { Database } from "../database.ts";
import { beginDecision, findRejection, type StagedRun } from "./decision.ts";
import { finishRun } from "./finish-run.ts";
import { cutOffIfStalled, inTransaction, tuneForBatch } from "./transaction.ts";

/** An early exit that spares the source's lock. It is never the proof: the commit decides again. */
export function gateRun(db: Database, run: StagedRun): Promise<"passed" | "over" | "staging_lost"> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx)]);
    const terms = await beginDecision(tx, run);
    if (typeof terms === "string") return terms;
    const rejection = terms.on_conflict === "reject-batch" && (await findRejection(tx, run));
    if (!rejection) return "passed";
    await finishRun(tx, run, rejection);
    return "over";
  });
}
