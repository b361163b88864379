import { expect, test } from "vitest";
import { readSettings } from "../src/server/settings.ts";

const COUNTONCE_TOKEN = "long-enough-to-be-a-token";

test("the console listens on loopback unless told otherwise", () => {
  expect(readSettings({ HOST: "" })).toEqual({ host: "127.0.0.1", port: 3000, token: null });
});

test.each(["0.0.0.0", "::", "192.0.2.7", "127.0.0.1.example.com"])("%s needs a token", (HOST) => {
  expect(() => readSettings({ HOST })).toThrow("COUNTONCE_TOKEN must be set");
  expect(() => readSettings({ HOST, COUNTONCE_TOKEN: " " })).toThrow("COUNTONCE_TOKEN must be set");
  expect(readSettings({ HOST, COUNTONCE_TOKEN }).host).toBe(HOST);
});

test("a token that could be guessed is refused", () => {
  expect(() => readSettings({ COUNTONCE_TOKEN: "secret" })).toThrow("at least 16 characters");
});
