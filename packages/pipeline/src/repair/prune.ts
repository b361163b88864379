import type { Database } from "@countonce/db";
import { type Pruning, pruneFiles } from "@countonce/db/writes";
import { CountonceError, durationMs } from "@countonce/pipeline-core";

export type { Pruning };

export function prune(
  db: Database,
  olderThan: string,
  { origin, preview }: { origin: string; preview: boolean },
): Promise<Pruning> {
  const age = durationMs(olderThan);
  if (Number.isNaN(age)) throw new CountonceError("usage", "The age must be a duration, such as 90d.");
  return pruneFiles(db, age, origin, preview);
}
