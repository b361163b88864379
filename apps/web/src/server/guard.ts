import { randomBytes } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { Sessions } from "@countonce/pipeline/sign-in";
import { createReceiver, HOOKS_PATH } from "@countonce/pipeline/webhooks";
import type { Actor } from "@countonce/pipeline-core/access";
import proxyAddr from "proxy-addr";
import { database } from "../data/database.ts";
import { watchAccess } from "./access.ts";
import { log, logError } from "./log.ts";
import { type PageOutcome, withPageStatus } from "./page-status.ts";
import { isForApi, refuse, unroutable } from "./refusal.ts";
import {
  CLIENT_HEADER,
  NONCE_HEADER,
  VISITOR_HEADER,
  type Visitor,
  writeVisitor,
} from "./request-headers.ts";
import { logWhenOver } from "./request-log.ts";
import { isLoopback, type Settings } from "./settings.ts";
import { signInRoute } from "./sign-in.ts";
import { askToSignIn, plainPage } from "./sign-in-page.ts";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

function secure(request: IncomingMessage, response: ServerResponse): void {
  const nonce = randomBytes(16).toString("base64");
  const policy =
    `default-src 'none'; script-src 'self' 'nonce-${nonce}'; style-src 'self' 'unsafe-inline'; ` +
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
  // Next takes the nonce for its own scripts from the request's policy.
  request.headers["content-security-policy"] = policy;
  request.headers[NONCE_HEADER] = nonce;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  response.setHeader("cross-origin-resource-policy", "same-origin");
}

/** Why a request may have come from another site's page, or null. */
function foreignness({ headers }: IncomingMessage, isGuarded: boolean): string | null {
  const { host = "", origin } = headers;
  // A hostile name can be pointed at loopback. With a sign-in it gains nothing: it has no cookie.
  if (!isGuarded && !isLoopback(host.toLowerCase().replace(/:\d+$/, ""))) {
    return "With no sign-in the console answers only to localhost and 127.0.0.1. Use one of those, or run `countonce user add`.";
  }
  const ownHosts = isGuarded ? [host, headers["x-forwarded-host"]] : [host];
  const foreignOrigin =
    origin !== undefined && !(URL.canParse(origin) && ownHosts.includes(new URL(origin).host));
  // An image or a script on another site's page is asked for with no Origin. A link may be followed.
  const embedded = headers["sec-fetch-site"]?.endsWith("-site") && headers["sec-fetch-mode"] !== "navigate";
  if (foreignOrigin || embedded) {
    return "This request came from another site's page, so it was refused. Open the console itself. A proxy in front of it must pass on the Host header.";
  }
  return null;
}

function wantsPage(request: IncomingMessage): boolean {
  return !isForApi(request) && Boolean(request.headers.accept?.includes("text/html"));
}

/** Pages have connections of their own and might still reach the data, so nobody is let through unchecked. */
function cannotIdentify(response: ServerResponse, error: unknown): void {
  logError(error);
  const message =
    "Your sign-in cannot be checked, because the console cannot use Postgres. Its log has the cause.";
  // A page left open comes back by itself once Postgres does.
  if (response.req.method === "GET") response.setHeader("refresh", "5");
  if (wantsPage(response.req))
    plainPage(response, 503, "Postgres is unavailable", `<p role="alert">${message}</p>`);
  else refuse(response, 503, message);
}

/** Every request passes here first, and goes on only with who it is from. What that actor may do is for the operations to say. */
export function guarded(settings: Settings, handle: Handler): RequestListener {
  const accessNow = watchAccess(settings);
  const sessions = new Sessions(database, { ...settings, log: (message) => log("warn", message) });

  /** Null once the request has been answered here. */
  async function identify(response: ServerResponse, path: string, from: string): Promise<Actor | null> {
    const request = response.req;
    const signing = signInRoute(sessions, settings, response, path, from);
    if (signing) return signing().then(() => null);
    const { authorization = "", cookie } = request.headers;
    const key = /^Bearer +(.+)$/i.exec(authorization)?.[1];
    const actor = key
      ? await sessions.bearerOf(key, from)
      : cookie && (await sessions.actorOfCookie(cookie, from));
    if (actor) return actor;
    response.setHeader("www-authenticate", "Bearer");
    if (request.method === "GET" && wantsPage(request)) {
      askToSignIn(response, { ways: await sessions.waysIn(), destination: request.url ?? "/" });
    } else if (key || isForApi(request)) {
      refuse(
        response,
        401,
        "The key is missing, wrong or revoked. Send one, or COUNTONCE_TOKEN, as `Authorization: Bearer KEY`.",
      );
    } else {
      refuse(response, 401, "You are not signed in, or your sign-in has ended. Reload the page.");
    }
    return null;
  }

  async function admit(
    request: IncomingMessage,
    response: ServerResponse,
    path: string,
    outcome: PageOutcome,
  ): Promise<void> {
    // Probes carry no key, and this one must not wait for Postgres.
    if (path === "/healthz")
      return void response
        .writeHead(200, { "content-type": "text/plain", "cache-control": "no-store" })
        .end("ok\n");
    const access = await accessNow();
    const refusal = foreignness(request, access.kind === "guarded");
    if (refusal) return refuse(response, 403, refusal);
    if (path === "/readyz") return handle(request, response);

    const from = `${isForApi(request) ? "http" : "console"} ${request.headers[CLIENT_HEADER]}`;
    let visitor: Visitor = { actor: { name: from, role: "admin", from, isAnonymous: true } };
    if (access.kind === "unknown")
      visitor = { fault: { code: access.fault.code, message: access.fault.message } };
    if (access.kind === "guarded") {
      const actor = await identify(response, path, from).catch((error: unknown) =>
        cannotIdentify(response, error),
      );
      if (!actor) return;
      outcome.actor = actor.name;
      visitor = { actor };
    }
    request.headers[VISITOR_HEADER] = writeVisitor(visitor);
    const fault = isForApi(request) && unroutable(request.method ?? "", path);
    return fault ? refuse(response, ...fault) : handle(request, response);
  }

  const receive = createReceiver({ database, env: process.env });

  return (request, response) => {
    // A webhook needs its signature and nothing else, and leads to nothing else.
    if (request.url?.startsWith(HOOKS_PATH)) return void receive(request, response);
    secure(request, response);
    request.headers[CLIENT_HEADER] =
      proxyAddr(request, settings.isProxy)?.replace(/^::ffff:/, "") ?? "unknown";
    delete request.headers[VISITOR_HEADER];
    const [path = "/"] = (request.url ?? "/").split("?");
    const page: PageOutcome = {};
    logWhenOver(response, path, page);
    withPageStatus(response, page, () => admit(request, response, path, page)).catch((error: unknown) => {
      logError(error);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, "The console could not answer. Its log has the cause.");
    });
  };
}
