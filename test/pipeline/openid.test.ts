import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { addPerson, allowOpenId, listPeople } from "@countonce/pipeline/people";
import { Sessions } from "@countonce/pipeline/sign-in";
import { expect, onTestFinished, test, vi } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";

const FROM = "console 192.0.2.7";
const [ANN, BOB] = ["ann@shop.example", "bob@shop.example"];
const PASSWORD = "a password of Bob's";
const KEYS = generateKeyPairSync("rsa", { modulusLength: 2048 });

const packed = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");
const cookieOf = (cookies: string[]) => cookies.map((one) => one.split(";")[0]).join("; ");

/** A provider whose authorization code is the claims that it then signs, so that a test can give it any. */
async function startProvider() {
  const provider = { issuer: "", hangs: false, hanging: 0 };
  const server = createServer(async (request, response) => {
    if (provider.hangs) return void provider.hanging++;
    const { issuer } = provider;
    const claims = new URLSearchParams(await text(request)).get("code");
    const signed = `${packed({ alg: "RS256" })}.${claims}`;
    const answers = {
      "/jwks": { keys: [KEYS.publicKey.export({ format: "jwk" })] },
      "/token": {
        access_token: "unused",
        id_token: `${signed}.${sign("sha256", Buffer.from(signed), KEYS.privateKey).toString("base64url")}`,
      },
      "/.well-known/openid-configuration": {
        issuer,
        authorization_endpoint: `${issuer}authorize`,
        token_endpoint: `${issuer}token`,
        jwks_uri: `${issuer}jwks`,
        id_token_signing_alg_values_supported: ["RS256"],
      },
    };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answers[request.url]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  provider.issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return provider;
}

async function setUp() {
  const { db, sql } = await migratedDatabase();
  const provider = await startProvider();
  await addPerson(db, { email: ANN, role: "admin", password: null }, TESTER);
  await addPerson(db, { email: BOB, role: "viewer", password: PASSWORD }, TESTER);
  const { issuer } = provider;
  const openId = { issuer, clientId: "countonce", clientSecret: "secret", consoleUrl: "http://localhost" };
  const newConsole = (trustsEmail = false) =>
    new Sessions(() => db, { token: null, openId: { ...openId, trustsEmail }, log: () => {} });

  /** Gives who it signed in as, or why it was refused. */
  async function signIn(sessions: Sessions, sub: string, email: string, email_verified?: unknown) {
    const { location, cookies } = await sessions.openId.start("/");
    const { state, nonce } = Object.fromEntries(new URL(location).searchParams);
    const iat = Math.floor(Date.now() / 1000);
    const code = packed({
      iss: issuer,
      aud: "countonce",
      iat,
      exp: iat + 600,
      nonce,
      sub,
      email,
      email_verified,
    });
    const back = await sessions.openId.finish(`?state=${state}&code=${code}`, cookieOf(cookies), FROM);
    const actor = await sessions.actorOfCookie(cookieOf(back.cookies), FROM);
    return actor?.name ?? back.location.replace("/sign-in?error=", "");
  }
  return { db, sql, provider, newConsole, signIn };
}

test("a person is linked once, to one subject, by a verified address, in the audit trail", async () => {
  const { db, sql, provider, newConsole, signIn } = await setUp();
  const [strict, trusting] = [newConsole(), newConsole(true)];
  for (const [sessions, subject, email, verified, result] of [
    [strict, "1", "eve@shop.example", true, "not_added"],
    [strict, "1", ANN, false, "email_unverified"],
    [trusting, "1", ANN, "false", "email_unverified"],
    [strict, "1", ANN, undefined, "email_not_vouched_for"],
    [trusting, "1", "Ann@shop.example", undefined, ANN],
    [strict, "1", ANN, undefined, ANN],
    [strict, "1", BOB, true, ANN],
    [strict, "2", ANN, true, "linked_to_another"],
    [strict, "3", BOB, true, "password_only"],
  ] as const)
    expect(await signIn(sessions, subject, email, verified), `${subject} ${email} ${verified}`).toBe(result);

  for (const email of [ANN, BOB]) await allowOpenId(db, email, TESTER);
  expect(await sql`select from countonce.sessions`).toHaveLength(0);
  expect(await signIn(strict, "2", ANN, "true")).toBe(ANN);
  expect(await signIn(strict, "1", ANN, true)).toBe("linked_to_another");
  expect((await listPeople(db, TESTER)).map(({ openid }) => openid)).toEqual(["linked", "awaited"]);
  const rivals = await Promise.all(["3", "4"].map((subject) => signIn(strict, subject, BOB, true)));
  expect(rivals.toSorted()).toEqual([BOB, "linked_to_another"]);

  expect(
    await sql`select actor, asked_from, description from countonce.actions where description like 'linked%' order by id`,
  ).toEqual(
    [
      [ANN, 1],
      [ANN, 2],
      [BOB, 3 + rivals.indexOf(BOB)],
    ].map(([actor, subject]) => ({
      actor,
      asked_from: FROM,
      description: `linked ${actor} to the company account ${provider.issuer} ${subject}`,
    })),
  );
});

test("passwords and running sessions do not wait for a provider that hangs, and OpenID comes back with it", async () => {
  const { provider, newConsole, signIn } = await setUp();
  const running = cookieOf(await newConsole().signInWithPassword(BOB, PASSWORD, FROM));
  provider.hangs = true;
  const restarted = newConsole();
  const stuck = restarted.openId.start("/");
  await vi.waitUntil(() => provider.hanging > 0, 10_000);

  expect(await restarted.actorOfCookie(running, FROM)).toMatchObject({ name: BOB });
  expect(await restarted.signInWithPassword(BOB, PASSWORD, FROM)).not.toBeNull();
  await restarted.signOut(running);
  expect(provider.hanging).toBe(1);

  expect(await stuck).toBeNull();
  provider.hangs = false;
  expect(await signIn(restarted, "1", ANN, true)).toBe(ANN);
});
