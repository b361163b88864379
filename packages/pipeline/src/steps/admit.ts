import type { Batch } from "@countonce/db/reads";
import type { SourceNow } from "@countonce/db/writes";
import { CountonceError, changedIdentitySettings, quote } from "@countonce/pipeline-core";

/**
 * A batch is read under the settings it came with. If the source has changed since, its rows could get
 * other ids than a fresh delivery's, and count twice. A batch whose commit stands is safe, because
 * `source apply` checked the change against it.
 */
export function admitBatch(batch: Batch, source: SourceNow): void {
  const changed = changedIdentitySettings(batch.settings, source.settings);
  if (changed.length === 0 || source.batchStands) return;
  throw new CountonceError(
    "settings_changed",
    `Source ${quote(batch.sourceName)} has changed (${changed.join(", ")}) since this batch was received. ` +
      "Ingest the file again, so that it is read under the current settings.",
  );
}
