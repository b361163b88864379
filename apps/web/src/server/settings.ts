import { isIPv4 } from "node:net";

export interface Settings {
  host: string;
  port: number;
  token: string | null;
}

// Nothing slows a guesser down, so the token's length must.
const SHORTEST_TOKEN = 16;
const MAKE_ONE = "Make one with: openssl rand -hex 24";

export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const host = env.HOST || "127.0.0.1";
  const port = Number(env.PORT || 3000);
  const token = env.COUNTONCE_TOKEN?.trim() || null;
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${env.PORT}".`);
  }
  if (!token && !isLoopback(host)) {
    throw new Error(
      `On ${host} other machines could read orders and load files, so COUNTONCE_TOKEN must be set. ${MAKE_ONE}`,
    );
  }
  if (token && token.length < SHORTEST_TOKEN) {
    throw new Error(`COUNTONCE_TOKEN must have at least ${SHORTEST_TOKEN} characters. ${MAKE_ONE}`);
  }
  return { host, port, token };
}
