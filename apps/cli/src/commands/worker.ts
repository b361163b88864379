import { temporalIsConfigured } from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { withDatabase } from "../connect.ts";
import { runInForeground, withLocalTemporal } from "../stack/foreground.ts";
import { workerService } from "../stack/services.ts";

export async function worker(): Promise<void> {
  const env = await withLocalTemporal(process.env);
  if (!temporalIsConfigured(env)) {
    throw new CountonceError(
      "setup_failed",
      "A worker needs a Temporal server. Set TEMPORAL_ADDRESS, or run `countonce up`, which starts both.",
    );
  }
  await withDatabase(({ databaseUrl }) =>
    runInForeground(workerService({ ...env, DATABASE_URL: databaseUrl })),
  );
}
