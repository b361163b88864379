import type { IncomingMessage, ServerResponse } from "node:http";
import { type Database, explainError, type Spool, withSpool } from "@countonce/db";
import { readSources, type Source } from "@countonce/db/reads";
import { readSecrets } from "@countonce/db/writes";
import {
  isPing,
  LIMITS,
  type RequestHead,
  SignatureVerifier,
  sortDelivery,
  type WebhookSettings,
} from "@countonce/pipeline-core";
import { log } from "../log.ts";
import { within } from "../within.ts";
import { HOOKS_PATH, LISTENING_HEADER, type Listening, readHooksUrl, secretsOf } from "./address.ts";
import { BodyWriter } from "./body-writer.ts";
import { readBody } from "./read-body.ts";
import { Tallies } from "./tallies.ts";

export { checkListening, HOOKS_PATH, type Listening, readHooksUrl } from "./address.ts";

/** Under Shopify's five seconds, so that a stalled Postgres is answered with a plain "again". */
const PATIENCE_MS = 4000;
/** Shopify tries a webhook again for four hours, and the others for longer. WooCommerce never does. */
const OUTAGE_MADE_GOOD_MS = 60 * 60 * 1000;
const SOURCES_KEPT_MS = 1000;

export interface ReceiverSetup {
  database(): Database;
  /** Has the variables that `secret_env` names, and `COUNTONCE_HOOKS_URL`. */
  env: NodeJS.ProcessEnv;
}

type Answer = [status: number, text: string, listening?: Listening];

/** A source that takes webhooks. */
interface Hook {
  source: Source;
  webhook: WebhookSettings;
  secrets: string[];
}

const NO_SUCH_HOOK: Answer = [404, "No source of this name takes webhooks. It needs a `webhook` setting."];
const TOO_LARGE = `The body is larger than ${LIMITS.webhookBytes} bytes, the limit for one webhook.`;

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
  let known: { at: number; hooks: Promise<Hook[]> } | undefined;
  let lastRead: Hook[] = [];
  let failingSince: number | undefined;
  let largeBodies: Promise<unknown> = Promise.resolve();

  async function readHooks(): Promise<Hook[]> {
    const [sources, stored] = await Promise.all([readSources(database()), readSecrets(database())]);
    return sources.flatMap((source) => {
      const { webhook } = source.settings;
      return webhook ? { source, webhook, secrets: secretsOf(source, stored, env) } : [];
    });
  }

  /**
   * A source that is not known, or has no secret, is read again sooner, so that a new one answers at once. In an outage
   * it gives the source as it last was, so that a webhook which is lost can be verified and counted.
   */
  async function findHook(
    name: string,
    keptMs = SOURCES_KEPT_MS,
  ): Promise<{ hook?: Hook | undefined; outage?: unknown }> {
    if (!known || performance.now() - known.at > keptMs)
      known = { at: performance.now(), hooks: withinPatience(readHooks) };
    const isNamed = ({ source }: Hook): boolean => source.name === name;
    try {
      lastRead = await known.hooks;
    } catch (outage) {
      if (!lastRead.some(isNamed)) throw outage;
      return { hook: lastRead.find(isNamed), outage };
    }
    const hook = lastRead.find(isNamed);
    return hook?.secrets.length || keptMs !== SOURCES_KEPT_MS ? { hook } : findHook(name, 20);
  }

  /** A genuine refusal may be a lost order, so it is on record before the answer wherever that can be. */
  async function refuse(
    { id, name }: Source,
    status: number,
    cause: string,
    isGenuine: boolean,
  ): Promise<Answer> {
    if (tallies.add(id, isGenuine ? "refused" : "unverified", cause))
      log("warn", `A webhook was refused. ${cause}`, { source: name, status });
    if (isGenuine && status !== 503) await withinPatience(() => tallies.store(id, "refused")).catch(() => {});
    return [status, cause];
  }

  /** Sorts a verified body, and stores it if it states an order. */
  async function keep(
    source: Source,
    { verify }: WebhookSettings,
    head: RequestHead,
    body: Buffer,
    outage: unknown,
  ): Promise<Answer> {
    const sorting = sortDelivery(verify, { ...head, body }, source.settings.preset);
    if ("refusal" in sorting) return refuse(source, 400, sorting.refusal, true);
    if ("unused" in sorting) {
      tallies.add(source.id, "unused", sorting.unused);
      return [200, "This topic states no order, so it was not kept."];
    }
    try {
      if (outage) throw outage;
      if (
        !(await withinPatience((signal) => writer.write({ sourceId: source.id, ...sorting, body }, signal)))
      )
        return NO_SUCH_HOOK;
    } catch (error) {
      failingSince ??= performance.now();
      if (verify === "woocommerce" || performance.now() - failingSince > OUTAGE_MADE_GOOD_MS)
        tallies.add(
          source.id,
          "refused",
          "Postgres could not store it, and the sender may not send it again.",
        );
      throw error;
    }
    failingSince = undefined;
    tallies.add(source.id, "taken");
    return [200, "Stored."];
  }

  async function take(request: IncomingMessage, spool: Spool): Promise<Answer> {
    const { hook, outage } = await findHook(
      request.url?.slice(HOOKS_PATH.length).replace(/\/?(?:\?.*)?$/, "") ?? "",
    );
    if (request.method !== "POST")
      return [405, "Send a webhook with POST.", hook && (hook.secrets.length > 0 ? "ready" : "no_secret")];
    if (!hook) return NO_SUCH_HOOK;
    const { source, webhook, secrets } = hook;
    const head: RequestHead = {
      header: (name) => String(request.headers[name] ?? ""),
      urls: urlsOf(request, env),
    };
    const verifier = new SignatureVerifier(webhook.verify, head, secrets);

    const body = await readBody(request, verifier, spool).catch((error: unknown) => {
      tallies.add(source.id, "unverified", explainError(error).message);
      throw error;
    });
    if (body === "cut_off") return refuse(source, 400, "The body was cut off.", false);
    if (body instanceof Buffer && isPing(webhook.verify, body)) return [200, "The address is right."];
    // Not 401, since the fault is ours, and the sender should try again. Until it is mended, every webhook is lost.
    if (secrets.length === 0) {
      const unset = webhook.secret_env
        ? `${webhook.secret_env.join(" or ")} is not set where the hooks are served. Set it to the signing secret, and start that again; or set the secret under Sources.`
        : "No secret was set for it. An admin sets one under Sources.";
      await refuse(source, 503, unset, verifier.isClaimed);
      return [503, "The signing secret is not set here yet."];
    }
    const fault = verifier.finish(Date.now());
    if (body === "too_large") return refuse(source, 413, TOO_LARGE, fault?.isGenuine ?? true);
    if (fault) return refuse(source, 401, fault.message, fault.isGenuine);

    if (typeof body !== "function") return keep(source, webhook, head, body, outage);
    // Large bodies leave their spools one at a time, so memory does not grow with how many come at once.
    const kept = largeBodies.then(async () => keep(source, webhook, head, await body(), outage));
    largeBodies = kept.catch(() => {});
    return kept;
  }

  return async (request, response) => {
    const [status, text, listening] = await withSpool((spool) => take(request, spool), 0).catch(
      (thrown: unknown): Answer => {
        log("warn", `A webhook could not be stored. ${explainError(thrown).message}`, { status: 503 });
        return [503, "It could not be stored. Send it again."];
      },
    );
    response.writeHead(status, {
      "content-type": "text/plain; charset=utf-8",
      ...(status === 405 && { allow: "POST" }),
      ...(listening && { [LISTENING_HEADER]: listening }),
      // Otherwise the rest of the body would be read, to keep the connection.
      ...((status === 413 || !request.complete) && { connection: "close" }),
    });
    response.end(`${text}\n`);
  };
}
