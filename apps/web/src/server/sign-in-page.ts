// Written without Next, so that nothing of the application runs for a stranger.

import type { ServerResponse } from "node:http";
import { SIGN_IN, type WaysIn } from "@countonce/pipeline/sign-in";

export const START_OPENID = `${SIGN_IN}/openid`;

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  main { max-width: 22rem; margin: 16vh auto 0; padding: 0 1rem }
  h1 { font-size: 1.35rem }
  form, details { margin-top: 1.2rem }
  label { display: block; margin-top: .4rem }
  input, button, .button { display: block; box-sizing: border-box; width: 100%; margin: .3rem 0; padding: .5rem .7rem; font: inherit; border-radius: 6px }
  input { border: 1px solid #868e96 }
  button, .button { margin-top: .8rem; border: 0; background: #3b5bdb; color: #fff; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer }
  summary { cursor: pointer }
  [role=alert] { color: light-dark(#b42318, #ffa8a8) }`;

/** All that it is given is our own text. */
export function plainPage(response: ServerResponse, status: number, title: string, body: string): void {
  response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
  <h1>${title}</h1>
  ${body}
</main>
</html>`);
}

export interface Asking {
  ways: WaysIn;
  destination: string;
  problem?: string | undefined;
  /** What was typed, so that a wrong password keeps it. */
  email?: string | undefined;
  hasNewPassword?: boolean;
  status?: number;
}

export function askToSignIn(
  response: ServerResponse,
  { ways, destination, problem, hasNewPassword, email = "", status = 401 }: Asking,
): void {
  const packed = Buffer.from(destination).toString("base64url");
  const form = (fields: string, verb: string): string =>
    `<form method="post" action="${SIGN_IN}"><input type="hidden" name="destination" value="${packed}">${fields}<button>${verb}</button></form>`;
  const typed = email.replace(/[^\w@.+-]/gu, (mark) => `&#${mark.codePointAt(0)};`);
  const forPeople = ways.password || ways.openId;
  const byToken = `${form(
    `<label>Token <input type="password" name="token" autocomplete="current-password" required ${forPeople ? "" : "autofocus"}></label>`,
    forPeople ? "Use the token" : "Sign in",
  )}<p>The token is the value of <code>COUNTONCE_TOKEN</code> where the console runs.</p>`;
  const parts = [
    problem && `<p role="alert">${problem}</p>`,
    hasNewPassword && '<p role="status">Your password was changed. Sign in with the new one.</p>',
    // A link, since the content policy lets a form lead nowhere but here.
    ways.openId &&
      `<a class="button" href="${START_OPENID}?destination=${packed}">Use your company account</a>`,
    ways.password &&
      form(
        `<label>E-mail address <input type="email" name="email" value="${typed}" autocomplete="username" required ${email ? "" : "autofocus"}></label>
        <label>Password <input type="password" name="password" autocomplete="current-password" required ${email ? "autofocus" : ""}></label>`,
        "Sign in",
      ),
    ways.password && "<p>If you have forgotten your password, an admin can give you a new one.</p>",
    ways.token &&
      (forPeople ? `<details><summary>Sign in with the token</summary>${byToken}</details>` : byToken),
    !forPeople &&
      !ways.token &&
      "<p>Nobody can sign in yet. Where countonce runs, add the first admin with <code>countonce user add EMAIL --role admin</code>.</p>",
  ];
  plainPage(response, status, "Sign in to countonce", parts.filter(Boolean).join("\n"));
}
