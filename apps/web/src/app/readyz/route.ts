import { proveUsable } from "@countonce/db/reads";
import { database } from "../../data/database.ts";
import { shared } from "../../data/health.ts";
import { logError } from "../../server/log.ts";

/** Temporal plays no part: every page reads without it. */
const isReady = shared(async () => {
  try {
    await proveUsable(database());
    return true;
  } catch (thrown) {
    logError(thrown);
    return false;
  }
});

/** A route like the API's, on the same connections. Anyone may ask, so callers share one check and get no detail. */
export async function GET(): Promise<Response> {
  const headers = { "cache-control": "no-store" };
  return (await isReady())
    ? new Response("ok\n", { headers })
    : new Response("The console cannot use Postgres. Its log has the cause.\n", { status: 503, headers });
}

export const dynamic = "force-dynamic";
