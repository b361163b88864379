import type { IncomingMessage, ServerResponse } from "node:http";
import { type Credentials, SESSION_COOKIE, SESSION_SECONDS } from "./credentials.ts";

export const SIGN_IN = "/sign-in";
export const SIGN_OUT = "/sign-out";
const LARGEST_FORM = 32 * 1024;

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  main { max-width: 22rem; margin: 20vh auto 0; padding: 0 1rem }
  h1 { font-size: 1.35rem }
  input, button { box-sizing: border-box; width: 100%; margin: .3rem 0; padding: .5rem .7rem; font: inherit; border-radius: 6px }
  input { border: 1px solid #868e96 }
  button { border: 0; background: #3b5bdb; color: #fff; font-weight: 600; cursor: pointer }
  [role=alert] { color: light-dark(#b42318, #ffa8a8) }`;

/** Written without Next, so that nothing of the application runs for a stranger. */
export function askToSignIn(response: ServerResponse, destination: string, problem = ""): void {
  response.writeHead(401, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sign in · countonce</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
  <h1>Sign in to countonce</h1>
  <form method="post" action="${SIGN_IN}">
    <input type="hidden" name="destination" value="${Buffer.from(destination).toString("base64url")}">
    <label>Token <input type="password" name="token" autocomplete="current-password" required autofocus></label>
    ${problem && `<p role="alert">${problem}</p>`}
    <button>Sign in</button>
  </form>
  <p>The token is the value of <code>COUNTONCE_TOKEN</code> where the console runs.</p>
</main>
</html>`);
}

async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  let body = "";
  for await (const piece of request) if (body.length < LARGEST_FORM) body += piece;
  return new URLSearchParams(body);
}

function redirectWithSession(
  request: IncomingMessage,
  response: ServerResponse,
  location: string,
  session: string | null,
): void {
  // Lax lets a link in an alert open signed in. Actions are posts, which carry no cookie from another site.
  const attributes = `Path=/; HttpOnly; SameSite=Lax; Max-Age=${session ? SESSION_SECONDS : 0}`;
  const secure = request.headers.origin?.startsWith("https:") ? "; Secure" : "";
  response.writeHead(303, {
    location,
    "set-cookie": `${SESSION_COOKIE}=${session ?? ""}; ${attributes}${secure}`,
  });
  response.end();
}

export async function signIn(
  request: IncomingMessage,
  response: ServerResponse,
  credentials: Credentials,
): Promise<void> {
  const form = await readForm(request);
  const asked = Buffer.from(form.get("destination") ?? "", "base64url").toString();
  // Only a path of our own: a browser reads `//` and `/\` as the start of another host.
  const destination = /^\/(?![/\\]|sign-in)[!-~]*$/.test(asked) ? asked : "/";
  if (!credentials.isToken(form.get("token")?.trim() ?? "")) {
    return askToSignIn(response, destination, "That is not the token. Check it, and try again.");
  }
  redirectWithSession(request, response, destination, credentials.openSession(Date.now()));
}

export function signOut(request: IncomingMessage, response: ServerResponse): void {
  redirectWithSession(request, response, "/", null);
}
