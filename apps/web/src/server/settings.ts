import { isIPv4 } from "node:net";
import type { OpenIdSettings } from "@countonce/pipeline/sign-in";
import proxyAddr from "proxy-addr";

export interface Settings {
  host: string;
  port: number;
  token: string | null;
  openId: OpenIdSettings | null;
  /** Whether an address is that of a proxy, whose `X-Forwarded-For` is believed. */
  isProxy(address: string, hop: number): boolean;
}

// A program's guesses are not counted, so the token's length must stop them.
const SHORTEST_TOKEN = 16;

export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}

type Env = Record<string, string | undefined>;

function secureUrl(env: Env, name: string): URL {
  const text = env[name]?.trim() ?? "";
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname))) return url;
  throw new Error(`For OpenID, ${name} must be an https:// address, not "${text}".`);
}

function readOpenId(env: Env): OpenIdSettings | null {
  const clientId = env.COUNTONCE_OIDC_CLIENT_ID?.trim();
  if (!env.COUNTONCE_OIDC_ISSUER && !clientId) return null;
  if (!clientId) throw new Error("For OpenID, COUNTONCE_OIDC_CLIENT_ID must be set too.");
  const trust = env.COUNTONCE_OIDC_TRUST_EMAIL?.trim() || "false";
  if (trust !== "true" && trust !== "false")
    throw new Error(`COUNTONCE_OIDC_TRUST_EMAIL must be true or false, not "${trust}".`);
  return {
    issuer: secureUrl(env, "COUNTONCE_OIDC_ISSUER").href,
    clientId,
    clientSecret: env.COUNTONCE_OIDC_CLIENT_SECRET?.trim() || undefined,
    consoleUrl: secureUrl(env, "COUNTONCE_CONSOLE_URL").origin,
    trustsEmail: trust === "true",
  };
}

function readProxies({ COUNTONCE_PROXIES = "" }: Env): Settings["isProxy"] {
  try {
    return proxyAddr.compile(COUNTONCE_PROXIES.split(/[ ,]+/).filter(Boolean));
  } catch {
    throw new Error(
      `COUNTONCE_PROXIES must list addresses or ranges, such as 10.0.0.0/8, not "${COUNTONCE_PROXIES}".`,
    );
  }
}

export function readSettings(env: Env): Settings {
  const host = env.HOST || "127.0.0.1";
  const port = Number(env.PORT || 3000);
  const token = env.COUNTONCE_TOKEN?.trim() || null;
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${env.PORT}".`);
  }
  if (token && token.length < SHORTEST_TOKEN) {
    throw new Error(
      `COUNTONCE_TOKEN must have at least ${SHORTEST_TOKEN} characters. Make one with: openssl rand -hex 24`,
    );
  }
  return { host, port, token, openId: readOpenId(env), isProxy: readProxies(env) };
}
