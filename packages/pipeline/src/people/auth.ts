// How better-auth is set up. It checks passwords, speaks OpenID Connect, and stores and signs the sessions.

import { randomBytes } from "node:crypto";
import type { Database } from "@countonce/db";
import { agreeOnSecret, SIGN_IN_TABLES, TOKEN_USER } from "@countonce/db/writes";
import { sha256 } from "@countonce/pipeline-core";
import type { BetterAuthPlugin } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { betterAuth } from "better-auth/minimal";

export interface OpenIdSettings {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  /** Where people reach the console, and so where the provider sends them back to. */
  consoleUrl: string;
  /** Whether an address counts as verified where the provider does not say, as Microsoft Entra does not. */
  trustsEmail: boolean;
}

export interface SignInSettings {
  token: string | null;
  openId: OpenIdSettings | null;
  log(message: string): void;
}

export const SIGN_IN = "/sign-in";
const SESSION_SECONDS = 12 * 60 * 60;

/** Opens a session for whoever has shown the token. No address leads to it. */
const tokenSessions = {
  id: "token-sessions",
  endpoints: {
    openTokenSession: createAuthEndpoint("/token-session", { method: "POST" }, async (call) => {
      const { internalAdapter } = call.context;
      const user = await internalAdapter.findUserById(TOKEN_USER);
      if (!user) throw new Error("The token's holder is not stored.");
      await setSessionCookie(call, { session: await internalAdapter.createSession(user.id), user });
      return call.json({});
    }),
  },
} satisfies BetterAuthPlugin;

/** Every instance has the same secret and tables, so a session that one opens is good at any other. */
export async function openAuth(
  db: Database,
  { token, openId, log }: SignInSettings,
  plugins: BetterAuthPlugin[] = [],
) {
  const secret = await agreeOnSecret(db, randomBytes(32).toString("hex"));
  return betterAuth({
    database: drizzleAdapter(db, { provider: "pg", schema: SIGN_IN_TABLES }),
    // With the token in it, a new token ends the sessions that the old one opened.
    secret: sha256(`${secret} ${token}`),
    baseURL: openId?.consoleUrl ?? "http://localhost",
    basePath: SIGN_IN,
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { additionalFields: { role: { type: "string", input: false } } },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    // Only `linkIdentity` writes an account at the provider, so none of the provider's tokens is stored.
    account: { accountLinking: { enabled: false }, updateAccountOnSignIn: false },
    plugins: [tokenSessions, ...plugins],
    onAPIError: { errorURL: SIGN_IN },
    // The console marks a cookie Secure by the request, and `limitingGuesses` limits by name as well as by address.
    advanced: { cookiePrefix: "countonce", useSecureCookies: false, ipAddress: { disableIpTracking: true } },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    // Only the message: the rest may be a query with its parameters.
    logger: { level: "error", log: (_level, message) => log(String(message).split("\n")[0] ?? "") },
  });
}

export type Auth = Awaited<ReturnType<typeof openAuth>>;
