import type { IncomingMessage, ServerResponse } from "node:http";
import { type Database, explainError } from "@countonce/db";
import { readSources, type Source } from "@countonce/db/reads";
import { isPing, LIMITS, type SignedRequest, signatureFault, sortDelivery } from "@countonce/pipeline-core";
import getRawBody from "raw-body";
import { log } from "../log.ts";
import { within } from "../within.ts";
import { BodyWriter } from "./body-writer.ts";
import { Tallies } from "./tallies.ts";

export const HOOKS_PATH = "/hooks/";
/** Under Shopify's five seconds, so that a stalled Postgres is answered with a plain "again". */
const PATIENCE_MS = 4000;
const SLOWEST_BODY_MS = 30_000;
const SOURCES_KEPT_MS = 1000;

export interface ReceiverSetup {
  database(): Database;
  /** Has the secrets, and `COUNTONCE_HOOKS_URL`. */
  env: NodeJS.ProcessEnv;
}

type Answer = [status: number, text: string];

const NO_SUCH_HOOK: Answer = [404, "No source of this name takes webhooks. It needs a `webhook` setting."];
const TOO_LARGE = `The body is larger than ${LIMITS.webhookBytes} bytes, the limit for one webhook.`;

/** Where senders reach the hooks, if that has been set. */
export function readHooksUrl(env: NodeJS.ProcessEnv): string | undefined {
  return env.COUNTONCE_HOOKS_URL?.trim().replace(/\/+$/, "") || undefined;
}

/** Any of them is safe to try: only the holder of the secret can sign one. */
function urlsOf({ headers, url }: IncomingMessage, env: NodeJS.ProcessEnv): string[] {
  const host = headers["x-forwarded-host"] ?? headers.host;
  return [readHooksUrl(env) ?? [], `https://${host}`, `http://${host}`].flat().map((start) => start + url);
}

const withinPatience = <Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> =>
  within(PATIENCE_MS, "Postgres", work);

/** Answers the requests under `/hooks/`. A 200 means that the body is committed, or that it states no order. */
export function createReceiver({
  database,
  env,
}: ReceiverSetup): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const writer = new BodyWriter(database);
  const tallies = new Tallies(database);
  let known: { at: number; sources: Promise<Source[]> } | undefined;

  /** A name that is not known is asked after again sooner, so that a new source answers at once. */
  async function findSource(name: string, keptMs = SOURCES_KEPT_MS): Promise<Source | undefined> {
    if (!known || performance.now() - known.at > keptMs)
      known = { at: performance.now(), sources: withinPatience(() => readSources(database())) };
    const source = (await known.sources).find((one) => one.name === name && one.settings.webhook);
    return source ?? (keptMs === SOURCES_KEPT_MS ? findSource(name, 20) : undefined);
  }

  async function take(request: IncomingMessage): Promise<Answer> {
    if (request.method !== "POST") return [405, "Send a webhook with POST."];
    const source = await findSource(request.url?.slice(HOOKS_PATH.length).replace(/\/?(?:\?.*)?$/, "") ?? "");
    const webhook = source?.settings.webhook;
    if (!source || !webhook) return NO_SUCH_HOOK;
    const refuse = (status: number, cause: string, told = cause): Answer => {
      if (tallies.add(source.id, "refused", cause))
        log("warn", `A webhook was refused. ${cause}`, { source: source.name, status });
      return [status, told];
    };

    const timer = setTimeout(() => request.destroy(), SLOWEST_BODY_MS);
    const body = await getRawBody(request, {
      length: request.headers["content-length"],
      limit: LIMITS.webhookBytes,
    })
      .catch((error: { status?: number }) =>
        error.status === 413 ? refuse(413, TOO_LARGE) : ([400, "The body was cut off."] as Answer),
      )
      .finally(() => clearTimeout(timer));
    if (Array.isArray(body)) return body;
    const signed: SignedRequest = {
      body,
      header: (name) => String(request.headers[name] ?? ""),
      urls: urlsOf(request, env),
    };
    if (isPing(webhook.verify, signed)) return [200, "The address is right."];

    const secrets = webhook.secret_env.flatMap((name) => env[name]?.trim() || []);
    // Not 401, since the fault is ours, and the sender should try again.
    if (secrets.length === 0)
      return refuse(
        503,
        `${webhook.secret_env.join(" or ")} is not set where the hooks are served. Set it to the signing secret, and start that again.`,
        "The signing secret is not set here yet.",
      );
    const fault = signatureFault(webhook.verify, signed, secrets, Date.now());
    if (fault) return refuse(401, fault);

    const sorting = sortDelivery(webhook.verify, signed, source.settings.preset);
    if ("unused" in sorting) {
      tallies.add(source.id, "unused", sorting.unused);
      return [200, "This topic states no order, so it was not kept."];
    }
    if (!(await withinPatience((signal) => writer.write({ sourceId: source.id, ...sorting, body }, signal))))
      return NO_SUCH_HOOK;
    tallies.add(source.id, "taken");
    return [200, "Stored."];
  }

  return async (request, response) => {
    const [status, text] = await take(request).catch((thrown: unknown): Answer => {
      log("warn", `A webhook could not be stored. ${explainError(thrown).message}`, { status: 503 });
      return [503, "It could not be stored. Send it again."];
    });
    response.writeHead(status, {
      "content-type": "text/plain; charset=utf-8",
      ...(status === 405 && { allow: "POST" }),
      // Otherwise the rest of the body would be read, to keep the connection.
      ...((status === 413 || !request.complete) && { connection: "close" }),
    });
    response.end(`${text}\n`);
  };
}
