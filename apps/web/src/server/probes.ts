import type { ServerResponse } from "node:http";
import { readInstallationId } from "@countonce/db/reads";
import { database } from "../data/database.ts";
import { logError } from "./log.ts";

export const PROBES = ["/healthz", "/readyz"];

let checking: Promise<boolean> | undefined;

async function postgresAnswers(): Promise<boolean> {
  try {
    await readInstallationId(database());
    return true;
  } catch (thrown) {
    logError(thrown);
    return false;
  }
}

/** Anyone may ask, so callers share one check. Temporal plays no part: every page reads without it. */
function isReady(): Promise<boolean> {
  checking ??= postgresAnswers().finally(() => {
    checking = undefined;
  });
  return checking;
}

/** Answered without Next, and with no detail, because a probe carries no token. */
export async function answerProbe(path: string, response: ServerResponse): Promise<void> {
  const ok = path === "/healthz" || (await isReady());
  response.writeHead(ok ? 200 : 503, { "content-type": "text/plain", "cache-control": "no-store" });
  response.end(ok ? "ok\n" : "The console cannot use Postgres. Its log has the cause.\n");
}
