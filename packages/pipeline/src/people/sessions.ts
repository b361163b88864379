import { timingSafeEqual } from "node:crypto";
import type { Database } from "@countonce/db";
import { dropExpiredSignIns, ensureTokenUser, readPeople, TOKEN_USER } from "@countonce/db/writes";
import { type AccessRole, type Actor, sha256 } from "@countonce/pipeline-core";
import { limitingGuesses } from "./attempts.ts";
import { type Auth, openAuth, type SignInSettings } from "./auth.ts";
import { actorOfKey } from "./keys.ts";
import { OpenIdSignIn } from "./openid.ts";
import { normalEmail } from "./people.ts";

export { type OpenIdSettings, SIGN_IN } from "./auth.ts";
export type { LinkRefusal } from "./link.ts";
export { OPENID_CALLBACK, type Redirection } from "./openid.ts";

/** The values of `Set-Cookie` headers. */
type Cookies = string[];

export interface WaysIn {
  password: boolean;
  openId: boolean;
  token: boolean;
}

/** The token names nobody, so its holder goes by the address. */
function tokenActor(from: string): Actor {
  return { name: from, role: "admin", from };
}

/** Says who a request is from, and signs people in and out. Replicas share everything through Postgres. */
export class Sessions {
  /** Null if no provider is set. */
  readonly openId: OpenIdSignIn | null;
  readonly #database: () => Database;
  readonly #settings: SignInSettings;
  #opened: Promise<Auth> | undefined;

  constructor(database: () => Database, settings: SignInSettings) {
    this.#database = database;
    this.#settings = settings;
    this.openId = settings.openId && new OpenIdSignIn(database, settings, settings.openId);
  }

  async waysIn(): Promise<WaysIn> {
    const { token, openId } = this.#settings;
    const people = await readPeople(this.#database());
    const password = people.some(({ has_password }) => has_password);
    return { password, openId: openId !== null, token: token !== null };
  }

  async bearerOf(key: string, from: string): Promise<Actor | null> {
    return this.#isToken(key) ? tokenActor(from) : await actorOfKey(this.#database(), key, from);
  }

  /** The role is read afresh each time, so a change or a removal holds from the next request. */
  async actorOfCookie(cookie: string, from: string): Promise<Actor | null> {
    const found = await (await this.#auth()).api.getSession({ headers: new Headers({ cookie }) });
    if (!found) return null;
    const { id, email, role } = found.user;
    return id === TOKEN_USER ? tokenActor(from) : { name: email, role: role as AccessRole, from };
  }

  /** Null if the address or the password is wrong. */
  signInWithPassword(address: string, password: string, from: string): Promise<Cookies | null> {
    const email = normalEmail(address);
    return this.#signIn(email, from, ({ api }) =>
      api.signInEmail({ body: { email, password }, asResponse: true }),
    );
  }

  signInWithToken(token: string, from: string): Promise<Cookies | null> {
    return this.#signIn(TOKEN_USER, from, async ({ api }) => {
      if (!this.#isToken(token)) return null;
      await ensureTokenUser(this.#database());
      return api.openTokenSession({ asResponse: true });
    });
  }

  /** Throws unless the session has really ended: better-auth clears the cookie even if it could not delete the session. */
  async signOut(cookie: string): Promise<Cookies> {
    const { api } = await this.#auth();
    const headers = new Headers({ cookie });
    const answer = await api.signOut({ headers, asResponse: true });
    if (await api.getSession({ headers })) throw new Error("The session could not be deleted.");
    return answer.headers.getSetCookie();
  }

  #signIn(
    name: string,
    from: string,
    attempt: (auth: Auth) => Promise<Response | null>,
  ): Promise<Cookies | null> {
    return limitingGuesses(this.#database(), name, from, async () => {
      await dropExpiredSignIns(this.#database());
      const answer = await attempt(await this.#auth());
      return answer?.ok ? answer.headers.getSetCookie() : null;
    });
  }

  /** Digests have one length, so the time taken tells nothing about either text. */
  #isToken(given: string): boolean {
    const { token } = this.#settings;
    return token !== null && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token)));
  }

  #auth(): Promise<Auth> {
    this.#opened ??= openAuth(this.#database(), this.#settings).catch((error: unknown) => {
      this.#opened = undefined;
      throw error;
    });
    return this.#opened;
  }
}
