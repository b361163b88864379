import { addPerson, resetPassword } from "@countonce/pipeline/people";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { consoleBehindTls, makeCertificates } from "../deploy/tls.ts";
import { TESTER } from "../support/actors.ts";
import { cliFor } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import {
  cellsOf,
  consoleWithoutWorker,
  expectText,
  openPage,
  press,
  seriousFindings,
  startConsole,
  visit,
} from "./harness.ts";
import { loadMorningFiles } from "./morning-files.ts";
import { CLIENT, startProvider } from "./openid-provider.ts";

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
}

const expectSignedOut = (page: Page) => page.getByRole("heading", { name: "Sign in to countonce" }).waitFor();

test("the first admin is made by a command, and manages the rest in the console", async () => {
  const { db, sql, databaseUrl, url, log } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const cli = cliFor(databaseUrl);
  const [ann, bob] = [await openPage(url), await openPage(url)];
  await visit(ann, "/people");
  await expectText(ann.getByRole("main"), "The first admin is made on the command line");
  expect(
    (await fetch(`${url}/actions/people/add?email=x@shop.example&role=admin`, { method: "POST" })).status,
  ).toBe(403);

  const { password } = JSON.parse(
    (await cli(["user", "add", "Ann@Shop.example", "--role", "admin", "--format", "json"])).stdout,
  );
  await ann.reload();
  expect(await seriousFindings(ann)).toEqual([]);
  await signIn(ann, "ann@shop.example", "not her password");
  await expectText(ann.getByRole("alert"), "The e-mail address or the password is wrong.");
  await Promise.all([ann.waitForRequest("**/live/health"), signIn(ann, "ANN@shop.example", password)]);

  const dialog = ann.getByRole("dialog");
  await press(ann, "Add a person");
  await dialog.getByLabel("E-mail address").fill("bob@shop.example");
  await press(ann, "Add");
  const first = await dialog.locator("code").innerText();
  await press(ann, "Close");
  await press(ann, "Make a key");
  await dialog.getByLabel("Name").fill("bi");
  await press(ann, "Make the key");
  const key = await dialog.locator("code").innerText();
  await press(ann, "Close");
  await dialog.waitFor({ state: "hidden" });
  expect(await seriousFindings(ann)).toEqual([]);

  await bob.goto("/runs/1");
  await Promise.all([bob.waitForRequest("**/live/health"), signIn(bob, "bob@shop.example", first)]);
  await bob.getByRole("heading", { name: "Run 1" }).waitFor();
  const offered = () => bob.locator("main button, main a, nav a").allInnerTexts();
  const forOperators = ["Revert", "Replay", "Download the file", "Upload", "Quarantine"];
  expect((await offered()).filter((text) => forOperators.includes(text))).toEqual([]);
  await bob.goto("/quarantine");
  await expectText(bob.getByRole("main"), "Only an operator or an admin may see delivered files");

  await press(ann, "Change role");
  // An arrow key only moves through the list. The audit trail, below, has no change to an admin.
  for (const role of ["admin", "operator"])
    await dialog.getByLabel("Role", { exact: true }).selectOption(role);
  await press(ann, "Make them an operator");
  await expectText(dialog, "bob@shop.example is now an operator");
  await ann.keyboard.press("Escape");
  await bob.getByRole("link", { name: "Back to Overview" }).click();
  await bob.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: "Upload" }).waitFor();
  await visit(bob, "/runs/1");
  expect(await offered()).toEqual(expect.arrayContaining(forOperators));

  await bob.getByRole("link", { name: "bob@shop.example" }).click();
  await bob.getByLabel("Present password").fill(first);
  for (const label of ["New password", "Once more"]) await bob.getByLabel(label).fill("one that Bob chose");
  expect(await seriousFindings(bob)).toEqual([]);
  await press(bob, "Change it");
  await expectText(bob.getByRole("main"), "Your password was changed");
  await expectSignedOut(bob);
  await signIn(bob, "bob@shop.example", first);
  await expectText(bob.getByRole("alert"), "is wrong");
  await signIn(bob, "bob@shop.example", "one that Bob chose");
  await bob.getByRole("button", { name: "Sign out" }).waitFor();

  const withKey = async () =>
    (await fetch(`${url}/api/totals`, { headers: { authorization: `Bearer ${key}` } })).status;
  expect(await withKey()).toBe(200);
  for (const [verb, name] of [
    ["Remove", "bob@shop.example"],
    ["Revoke", "bi"],
  ]) {
    await press(ann, verb);
    await press(ann, `${verb} ${name}`);
    await dialog.waitFor({ state: "hidden" });
  }
  await bob.reload();
  await expectSignedOut(bob);
  expect(await withKey()).toBe(401);
  const refused = await ann.request.post("/actions/people/remove?email=ann@shop.example");
  expect(await refused.text()).toContain("You cannot remove yourself");

  await visit(ann, "/audit?actor=Ann");
  expect(
    (await cellsOf(ann, "Newest first")).map((cells) => `${cells[3]}, from ${cells[5]}`).reverse(),
  ).toEqual(
    [
      "added bob@shop.example as a viewer",
      "made the key bi, for a viewer",
      "made bob@shop.example an operator",
      "removed bob@shop.example",
      "revoked the key bi",
    ].map((what) => `${what}, from console 127.0.0.1`),
  );
  const kept = JSON.stringify(await sql`select * from countonce.sign_in_accounts, countonce.actions`) + log();
  for (const secret of [password, first, key]) expect(kept).not.toContain(secret);

  expect((await cli(["user", "remove", "ann@shop.example"])).stderr).toContain("needs no sign-in now");
  expect((await fetch(`${url}/runs`)).status).toBe(200);
});

test("guesses are limited on every replica, and one guesser locks nobody out", async () => {
  const settings = { COUNTONCE_PROXIES: "127.0.0.1" };
  const { db, sql, databaseUrl, url } = await consoleWithoutWorker(settings);
  const replica = await startConsole({ DATABASE_URL: databaseUrl, ...settings });
  const { email, password } = await addPerson(db, { email: "ann@shop.example", role: "admin" }, TESTER);
  const attempt = async (address: string, client: string, tried: string) =>
    (
      await fetch(`${address}/sign-in`, {
        method: "POST",
        headers: { "x-forwarded-for": client },
        body: new URLSearchParams({ email, password: tried }),
        redirect: "manual",
      })
    ).status;

  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, i) => attempt(i % 2 ? url : replica.url, "192.0.2.7", `guess ${i}`)),
  );
  expect(guesses.toSorted()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  expect([await attempt(url, "192.0.2.7", password), await attempt(url, "192.0.2.8", password)]).toEqual([
    429, 303,
  ]);
  await sql`update countonce.sign_in_attempts set ends_at = now()`;
  expect(await attempt(url, "192.0.2.7", password)).toBe(303);
  await sql`update countonce.sign_in_attempts set attempts = 10`;
  expect(await attempt(url, "192.0.2.7", password)).toBe(429);
  expect(await attempt(url, "192.0.2.7", await resetPassword(db, email, TESTER))).toBe(303);
});

test("a person signs in at the company's provider, behind a TLS proxy, and again once the session has run out", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  await loadMorningFiles(db);
  const certificates = await makeCertificates();
  const url = await consoleBehindTls(
    () => server.url,
    certificates,
    () => "192.0.2.7",
  );
  const issuer = await startProvider(certificates, url);
  const server = await startConsole({
    DATABASE_URL: databaseUrl,
    NODE_EXTRA_CA_CERTS: certificates.ca,
    COUNTONCE_CONSOLE_URL: url,
    COUNTONCE_PROXIES: "loopback",
    COUNTONCE_OIDC_ISSUER: issuer,
    COUNTONCE_OIDC_CLIENT_ID: CLIENT.client_id,
    COUNTONCE_OIDC_CLIENT_SECRET: CLIENT.client_secret,
  });
  for (const email of ["ann@shop.example", "unverified@shop.example"])
    await cliFor(databaseUrl)(["user", "add", email, "--role", "operator", "--openid"]);
  const page = await openPage(url, { ignoreHTTPSErrors: true, mayAlsoAsk: issuer });
  const useCompanyAccount = () => page.getByRole("link", { name: "Use your company account" }).click();
  const signInAs = async (login: string) => {
    await page.context().clearCookies();
    await page.goto("/runs?status=rejected");
    await useCompanyAccount();
    await page.getByLabel("Company login").fill(login);
    await page.keyboard.press("Enter");
  };

  await signInAs("stranger@shop.example");
  await expectText(page.getByRole("alert"), "you have not been added here");
  await signInAs("unverified@shop.example");
  await expectText(page.getByRole("alert"), "is not verified");
  await page.goto("/sign-in/callback/openid?code=made-up&state=made-up");
  await expectText(page.getByRole("alert"), "did not work");
  expect(await sql`select from countonce.sessions`).toHaveLength(0);

  await signInAs("Ann@shop.example");
  await page.waitForURL(`${url}/runs?status=rejected`);
  await expectText(page.getByRole("main"), "thursday.csv");
  expect((await page.context().cookies()).filter(({ name }) => name.startsWith("countonce"))).toMatchObject([
    { secure: true, httpOnly: true, sameSite: "Lax" },
  ]);
  expect(await sql`select access_token, id_token from countonce.sign_in_accounts`).toEqual([
    { access_token: null, id_token: null },
  ]);
  expect(
    await sql`select round(extract(epoch from expires_at - created_at) / 3600)::int as hours from countonce.sessions`,
  ).toEqual([{ hours: 12 }]);

  const dismiss = async () => {
    await press(page, "Dismiss");
    await page.getByLabel("Note").fill("A test export");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Dismiss/ })
      .click();
  };
  await visit(page, "/runs/3");
  await sql`update countonce.sessions set expires_at = now()`;
  await dismiss();
  await expectSignedOut(page);
  expect(await sql`select from countonce.dismissed_runs`).toHaveLength(0);
  await Promise.all([page.waitForRequest("**/live/health"), useCompanyAccount()]);
  await dismiss();
  await expectText(page.getByRole("main"), "by ann@shop.example");
  expect(
    await sql`select actor, asked_from, note from countonce.actions where description like 'dismissed%'`,
  ).toEqual([{ actor: "ann@shop.example", asked_from: "console 192.0.2.7", note: "A test export" }]);
  expect(server.log()).toMatch(/not_added.*Sign-in refused[\s\S]*"actor":"ann@shop.example".*Signed in/);
  expect(server.log()).not.toContain(CLIENT.client_secret);
});
