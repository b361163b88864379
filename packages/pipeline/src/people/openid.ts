import { AsyncLocalStorage } from "node:async_hooks";
import type { Database } from "@countonce/db";
import { dropExpiredSignIns, OPENID } from "@countonce/db/writes";
import { APIError } from "better-auth/api";
import { type GenericOAuthConfig, genericOAuth } from "better-auth/plugins/generic-oauth";
import { within } from "../within.ts";
import { type Auth, type OpenIdSettings, openAuth, SIGN_IN, type SignInSettings } from "./auth.ts";
import { linkIdentity } from "./link.ts";

export const OPENID_CALLBACK = `${SIGN_IN}/callback/${OPENID}`;
const PATIENCE_MS = 10_000;

export interface Redirection {
  location: string;
  /** The values of `Set-Cookie` headers. */
  cookies: string[];
}

/**
 * Signs people in at the company's provider. better-auth answers nothing until it has read the provider's discovery
 * document, so this has an instance of its own, which passwords and running sessions never wait for.
 */
export class OpenIdSignIn {
  readonly #database: () => Database;
  readonly #settings: SignInSettings;
  readonly #provider: OpenIdSettings;
  /** Where the sign-in that is being finished comes from, for the audit trail. */
  readonly #from = new AsyncLocalStorage<string>();
  #opened: Promise<Auth> | undefined;

  constructor(database: () => Database, settings: SignInSettings, provider: OpenIdSettings) {
    this.#database = database;
    this.#settings = settings;
    this.#provider = provider;
  }

  /** Where to send the browser. Null if the provider does not answer. */
  async start(destination: string): Promise<Redirection | null> {
    await dropExpiredSignIns(this.#database());
    const body = { provider: OPENID, callbackURL: destination };
    return await this.#ask(({ api }) => api.signInSocial({ body, asResponse: true }));
  }

  /** Takes the provider's answer. It leads on to the destination, or back to the sign-in with an `error`. */
  async finish(search: string, cookie: string, from: string): Promise<Redirection> {
    const request = new Request(new URL(OPENID_CALLBACK + search, this.#provider.consoleUrl), {
      headers: { cookie },
    });
    const onward = await this.#ask(({ handler }) => this.#from.run(from, () => handler(request)));
    return onward ?? { location: `${SIGN_IN}?error=unexpected`, cookies: [] };
  }

  async #ask(call: (auth: Auth) => Promise<Response>): Promise<Redirection | null> {
    this.#opened ??= openAuth(this.#database(), this.#settings, [genericOAuth({ config: [this.#config()] })]);
    const opened = this.#opened;
    try {
      const { headers } = await within(PATIENCE_MS, "The OpenID provider", () => opened.then(call));
      const location = headers.get("location");
      return location ? { location, cookies: headers.getSetCookie() } : null;
    } catch (error) {
      // The instance may wait on a dead connection, so the next attempt gets a new one.
      if (this.#opened === opened) this.#opened = undefined;
      // Only the first line: the rest may be a query's parameters.
      this.#settings.log(String(error).split("\n")[0] ?? "");
      return null;
    }
  }

  #config(): GenericOAuthConfig {
    const { issuer, clientId, clientSecret, trustsEmail } = this.#provider;
    const accountOf = (subject: unknown): string => `${issuer} ${subject}`;
    return {
      providerId: OPENID,
      discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
      clientId,
      clientSecret,
      authentication: clientSecret ? "basic" : "post",
      scopes: ["openid", "email"],
      requireIdTokenVerification: true,
      disableSignUp: true,
      disableProviderLogout: true,
      accountSubject: ({ profile }) => accountOf(profile.sub),
      // It is called once the ID token is verified, and before better-auth looks for the account.
      mapProfileToUser: async ({ sub, email, email_verified }) => {
        const claim = email_verified ?? (trustsEmail || undefined);
        const identity = {
          account: accountOf(sub),
          email: String(email ?? ""),
          // Some providers give the claim as text.
          isVerified: claim === undefined ? undefined : String(claim) === "true",
        };
        const refusal = sub
          ? await linkIdentity(this.#database(), identity, this.#from.getStore() ?? "console")
          : "no_subject";
        if (refusal) throw new APIError("FOUND", undefined, { location: `${SIGN_IN}?error=${refusal}` });
        return {};
      },
    };
  }
}
