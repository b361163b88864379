import type { IncomingMessage, ServerResponse } from "node:http";
import {
  type LinkRefusal,
  OPENID_CALLBACK,
  type Redirection,
  type Sessions,
  SIGN_IN,
} from "@countonce/pipeline/sign-in";
import { CountonceError } from "@countonce/pipeline-core/errors";
import getRawBody from "raw-body";
import { log } from "./log.ts";
import type { Settings } from "./settings.ts";
import { type Asking, askToSignIn, START_OPENID } from "./sign-in-page.ts";

const SIGN_OUT = "/sign-out";
const LARGEST_FORM = 32 * 1024;

const NO_EMAIL =
  "Your company's provider gave no e-mail address. Its admin must let countonce have the email scope.";
const LINK_REFUSALS: Record<LinkRefusal, string> = {
  no_email: NO_EMAIL,
  email_unverified:
    "Your company's provider says that your e-mail address is not verified. Verify it there first.",
  email_not_vouched_for:
    "Your company's provider does not say whether your e-mail address is verified. If your company controls its addresses, an admin can set COUNTONCE_OIDC_TRUST_EMAIL=true where the console runs.",
  not_added:
    "Your company knows you, but you have not been added here. Ask an admin to add your e-mail address.",
  password_only:
    "You were added with a password. Sign in with that, or ask an admin to let you link your company account, under People and keys.",
  linked_to_another:
    "Your e-mail address is linked to another company account. If yours has replaced that one, ask an admin to let you link it, under People and keys.",
};
/** By the `error` that a sign-in through OpenID comes back with. */
const OPENID_PROBLEMS = new Map([
  ...Object.entries(LINK_REFUSALS),
  ["email_not_found", NO_EMAIL],
  ["access_denied", "The sign-in was cancelled or refused at your company's provider."],
]);
const OPENID_FAILED =
  "The sign-in with your company account did not work. Try again; the console's log has the cause.";
const NO_PROVIDER = "Your company's provider does not answer. Try again; the console's log has the cause.";

async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  // One that is too large, or cut off, is as good as empty.
  return new URLSearchParams(
    await getRawBody(request, { limit: LARGEST_FORM, encoding: "utf-8" }).catch(() => ""),
  );
}

function destinationIn(fields: URLSearchParams): string {
  const asked = Buffer.from(fields.get("destination") ?? "", "base64url").toString();
  // Only a path of our own: a browser reads `//` and `/\` as the start of another host.
  return /^\/(?![/\\]|sign-in)[!-~]*$/.test(asked) ? asked : "/";
}

/** What answers a request that signs someone in or out. Null for any other. */
export function signInRoute(
  sessions: Sessions,
  { openId }: Settings,
  response: ServerResponse,
  path: string,
  from: string,
): (() => Promise<void>) | null {
  const request = response.req;
  const { cookie = "", origin } = request.headers;
  const search = request.url?.slice(path.length) ?? "";
  const query = new URLSearchParams(search);
  const provider = sessions.openId;

  const ask = async (asking: Omit<Asking, "ways">): Promise<void> =>
    askToSignIn(response, { ways: await sessions.waysIn(), ...asking });

  function redirect({ location, cookies }: Redirection): void {
    // Cookies are SameSite=Lax, so that a link in an alert opens signed in. Actions are posts, which carry none from another site.
    const secure = (origin ?? openId?.consoleUrl)?.startsWith("https:") ? "; Secure" : "";
    response
      .writeHead(303, {
        location,
        "cache-control": "no-store",
        "set-cookie": cookies.map((one) => one + secure),
      })
      .end();
  }

  /** Logs who has got in, by the session that they were given. */
  async function welcome(onward: Redirection): Promise<void> {
    const actor = await sessions.actorOfCookie(
      onward.cookies.map((one) => one.split(";")[0]).join("; "),
      from,
    );
    if (actor) log("info", "Signed in", { actor: actor.name, from });
    else log("info", "Sign-in refused", { from, cause: onward.location });
    redirect(onward);
  }

  async function signIn(): Promise<void> {
    const form = await readForm(request);
    const [token, email] = [form.get("token"), form.get("email") ?? undefined];
    const destination = destinationIn(form);
    try {
      const cookies = await (token === null
        ? sessions.signInWithPassword(email ?? "", form.get("password") ?? "", from)
        : sessions.signInWithToken(token.trim(), from));
      if (cookies) return await welcome({ location: destination, cookies });
      // What is not an address may be a password in the wrong field.
      log("info", "Sign-in refused", {
        from,
        tried: /^[^\s@]+@[\w-]+(?:\.[\w-]+)+$/.test(email ?? "") ? email : undefined,
      });
      const wrong =
        token === null ? "The e-mail address or the password is wrong." : "That is not the token.";
      await ask({ destination, email, problem: `${wrong} Check it, and try again.` });
    } catch (error) {
      if (!(error instanceof CountonceError && error.code === "too_many_attempts")) throw error;
      await ask({ destination, email, problem: error.message, status: 429 });
    }
  }

  async function startOpenId(): Promise<void> {
    const destination = destinationIn(query);
    const onward = await provider?.start(destination);
    return onward ? redirect(onward) : ask({ destination, problem: NO_PROVIDER, status: 502 });
  }

  const error = query.get("error");
  const routes: Record<string, (() => Promise<void>) | null> = {
    [`GET ${SIGN_IN}`]: () =>
      ask({
        destination: "/",
        hasNewPassword: query.get("password") === "changed",
        problem: error ? (OPENID_PROBLEMS.get(error) ?? OPENID_FAILED) : "",
      }),
    [`POST ${SIGN_IN}`]: signIn,
    [`POST ${SIGN_OUT}`]: async () => redirect({ location: "/", cookies: await sessions.signOut(cookie) }),
    [`GET ${START_OPENID}`]: provider && startOpenId,
    [`GET ${OPENID_CALLBACK}`]:
      provider && (async () => welcome(await provider.finish(search, cookie, from))),
  };
  return routes[`${request.method} ${path}`] ?? null;
}
