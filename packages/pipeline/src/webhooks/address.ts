// Where senders reach the hooks, and whether anything answers there.

import type { Database } from "@countonce/db";
import { requireSource, type Source } from "@countonce/db/reads";
import { readSecrets } from "@countonce/db/writes";

export const HOOKS_PATH = "/hooks/";
/** The receiver's answer to a GET has a `Listening` in this header. */
export const LISTENING_HEADER = "countonce-hook";
const PATIENCE_MS = 5000;

export type Listening = "ready" | "no_secret" | "no_answer";

/** What comes before `/hooks/` in the public address, if that has been set. */
export function readHooksUrl(env: NodeJS.ProcessEnv): string | undefined {
  return env.COUNTONCE_HOOKS_URL?.trim().replace(/\/+$/, "") || undefined;
}

/** Every secret whose signature is good. `stored` are those that were set in the console. */
export function secretsOf(
  { id, settings }: Source,
  stored: ReadonlyMap<number, string>,
  env: NodeJS.ProcessEnv,
): string[] {
  const named = settings.webhook?.secret_env?.map((name) => env[name]) ?? [];
  return [stored.get(id), ...named].filter((secret): secret is string => Boolean(secret?.trim()));
}

/**
 * Whether a webhook could be taken at the address that the console shows. The public address is asked, since another
 * process may serve it, with other variables. With none, the console's own receiver is the one.
 */
export async function checkListening(db: Database, name: string, env: NodeJS.ProcessEnv): Promise<Listening> {
  const source = await requireSource(db, name);
  const url = readHooksUrl(env);
  if (!url) return secretsOf(source, await readSecrets(db), env).length > 0 ? "ready" : "no_secret";
  // Senders follow no redirection either.
  const answer = await fetch(url + HOOKS_PATH + source.name, {
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  await answer?.body?.cancel();
  const said = answer?.headers.get(LISTENING_HEADER);
  return said === "ready" || said === "no_secret" ? said : "no_answer";
}
