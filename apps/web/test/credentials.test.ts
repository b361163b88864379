import { expect, test } from "vitest";
import { Credentials, SESSION_COOKIE, SESSION_SECONDS } from "../src/server/credentials.ts";

const TOKEN = "the-token-of-this-console";
const NOW = Date.parse("2026-03-02T08:00Z");
const credentials = new Credentials(TOKEN);
const session = credentials.openSession(NOW);

test.each([
  ["the bearer token", { authorization: `Bearer ${TOKEN}` }, true],
  ["the start of the token", { authorization: `Bearer ${TOKEN.slice(0, -1)}` }, false],
  ["a session among other cookies", { cookie: `a=b; ${SESSION_COOKIE}=${session}; c=d` }, true],
  ["a session as a bearer token", { authorization: `Bearer ${session}` }, false],
  ["the token as a session", { cookie: `${SESSION_COOKIE}=${TOKEN}` }, false],
  ["a session whose expiry was moved", { cookie: `${SESSION_COOKIE}=9${session}` }, false],
  [
    "a session of another token",
    { cookie: `${SESSION_COOKIE}=${new Credentials("other").openSession(NOW)}` },
    false,
  ],
  ["nothing", {}, false],
])("%s", (_name, headers, admitted) => {
  expect(credentials.admits(headers, NOW)).toBe(admitted);
});

test("a session outlives a restart, but not its expiry", () => {
  const headers = { cookie: `${SESSION_COOKIE}=${session}` };
  const expiry = NOW + SESSION_SECONDS * 1000;
  expect(new Credentials(TOKEN).admits(headers, expiry - 1)).toBe(true);
  expect(credentials.admits(headers, expiry)).toBe(false);
});
