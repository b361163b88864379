import type { TemporalRunner } from "@countonce/pipeline/runs";
import { CLIENT_HEADER } from "../server/request-headers.ts";
import { database } from "./database.ts";
import { askTemporal } from "./temporal.ts";

/** Proves that Temporal answers, so that an outage is reported and leaves no failed run behind. */
export function requireRunner(): Promise<TemporalRunner> {
  return askTemporal(async (temporal) => {
    await temporal.countWorkers();
    return { db: database(), temporal };
  });
}

/** Who asks, as a run records it. */
export function originOf(request: Request): string {
  return `console ${request.headers.get(CLIENT_HEADER)}`;
}
