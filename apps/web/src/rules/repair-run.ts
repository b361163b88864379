import type { RunStatus } from "@countonce/pipeline-core/display";

/** Such a run reads no rows and has no stages, and is no replay to the reader. */
export function isRepair(status: RunStatus): boolean {
  return status === "reverted" || status === "reloaded" || status === "rebuilt";
}
