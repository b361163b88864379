import { expect, test } from "vitest";
import { isLoopback, readSettings } from "../src/server/settings.ts";

const OPENID = {
  COUNTONCE_OIDC_ISSUER: "https://id.shop.example/realm",
  COUNTONCE_OIDC_CLIENT_ID: "countonce",
  COUNTONCE_CONSOLE_URL: "https://orders.shop.example/",
};

test("the console listens on loopback unless told otherwise", () => {
  expect(readSettings({ HOST: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    token: null,
    openId: null,
  });
});

test.each(["0.0.0.0", "::", "192.0.2.7", "127.0.0.1.example.com"])("%s is not loopback", (host) => {
  expect(isLoopback(host)).toBe(false);
});

test.each([
  [{ COUNTONCE_OIDC_CLIENT_ID: "" }, "COUNTONCE_OIDC_CLIENT_ID must be set"],
  [{ COUNTONCE_OIDC_TRUST_EMAIL: "yes" }, "COUNTONCE_OIDC_TRUST_EMAIL must be true or false"],
  [{ COUNTONCE_OIDC_ISSUER: "" }, "COUNTONCE_OIDC_ISSUER must be an https://"],
  [{ COUNTONCE_OIDC_ISSUER: "http://id.shop.example" }, "COUNTONCE_OIDC_ISSUER must be an https://"],
  [{ COUNTONCE_CONSOLE_URL: undefined }, "COUNTONCE_CONSOLE_URL must be an https://"],
  [{ COUNTONCE_PROXIES: "nginx" }, "must list addresses or ranges"],
])("%o is refused", (wrong, message) => {
  expect(readSettings(OPENID).openId?.consoleUrl).toBe("https://orders.shop.example");
  expect(() => readSettings({ ...OPENID, ...wrong })).toThrow(message);
});

test("a token that could be guessed is refused", () => {
  expect(() => readSettings({ COUNTONCE_TOKEN: "secret" })).toThrow("at least 16 characters");
});
