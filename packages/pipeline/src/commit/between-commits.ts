import { sqlState } from "@countonce/db";
import { LOCK_NOT_AVAILABLE, limitLockWaits, lockPeriods, type Transaction } from "@countonce/db/writes";
import { CountonceError, LIMITS } from "@countonce/pipeline-core";

/**
 * No commit is under way while `work` runs, unless it is a preview, which holds nobody up. The loads of every source
 * queue behind a wait for this lock, so it gives up after a while, as it does on any lock that `work` takes.
 */
export async function betweenCommits<Result>(
  tx: Transaction,
  preview: boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    await limitLockWaits(tx, `${LIMITS.lockWaitSeconds}s`);
    if (!preview) await lockPeriods(tx);
    return await work();
  } catch (error) {
    if (sqlState(error) !== LOCK_NOT_AVAILABLE) throw error;
    throw new CountonceError(
      "usage",
      "Nothing was changed: a long load or reload is under way. Try again when it has ended.",
    );
  }
}
