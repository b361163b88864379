import { setTimeout as delay } from "node:timers/promises";
import { openTemporal, readTemporalSettings, type Temporal } from "@countonce/pipeline/runs";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { database } from "./database.ts";

// The client retries a refused connection for ten seconds, which is too long for a person to wait.
const PATIENCE_MS = 4000;

let opening: Promise<Temporal> | undefined;

async function open(): Promise<Temporal> {
  const settings = await readTemporalSettings(process.env);
  if (settings) return openTemporal(database(), settings);
  throw new CountonceError(
    "temporal_unreachable",
    "The console has no Temporal to start runs with. Start the whole stack with `countonce up`, or set TEMPORAL_ADDRESS.",
  );
}

/** Only routes ask Temporal anything, so no page ever waits for it. */
export async function askTemporal<Answer>(
  question: (temporal: Temporal) => Promise<Answer>,
): Promise<Answer> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  const temporal = await opening;
  const silence = delay(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new CountonceError(
      "temporal_unreachable",
      `Temporal does not answer at ${temporal.settings.address}. Check that it is running and that the TEMPORAL_* settings are right.`,
    );
  });
  return Promise.race([question(temporal), silence]);
}
