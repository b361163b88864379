import { closeDatabase, explainError, openDatabase } from "@countonce/db";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { emptyDatabase } from "../support/database.ts";
import { makeCertificates, postgresBehindTls } from "./tls.ts";

/** The session's settings, or what the user is told. */
async function connect(url: string) {
  try {
    const db = openDatabase(url);
    const [session] = await db.$client`
      select current_setting('application_name') as name, 'é'::bytea = '\\xc3a9' as is_utf8,
        '2026-03-01 10:00Z'::timestamptz as time`.finally(() => closeDatabase(db));
    return session;
  } catch (error) {
    return explainError(error).message;
  }
}

const CONNECTED = { name: "countonce", is_utf8: true, time: "2026-03-01T10:00:00Z" };
const saying = (text: string) => expect.stringContaining(text);

test("TLS is used and checked as psql would", async () => {
  const plain = inject("postgresUrl");
  const [certificates, others] = await Promise.all([makeCertificates(), makeCertificates()]);
  const tlsOnly = plain.replace(new URL(plain).host, await postgresBehindTls(plain, certificates));
  const misnamed = tlsOnly.replace("127.0.0.1", "localhost");
  const cases: [string, unknown][] = [
    [tlsOnly, CONNECTED],
    [`${tlsOnly}?sslmode=require`, CONNECTED],
    [`${tlsOnly}?sslmode=require&sslrootcert=${others.ca}`, saying("certificate was not accepted")],
    [`${tlsOnly}?sslrootcert=system`, saying("certificate was not accepted")],
    [`${tlsOnly}?sslmode=verify-ca`, saying("certificate was not accepted")],
    [`${misnamed}?sslmode=verify-ca&sslrootcert=${certificates.ca}`, CONNECTED],
    [
      `${misnamed}?sslmode=verify-full&sslrootcert=${certificates.ca}`,
      saying("certificate was not accepted"),
    ],
    [`${tlsOnly}?sslmode=require&ssl_min_protocol_version=TLSv1.3`, CONNECTED],
    [`${tlsOnly}?sslmode=verify-full&sslrootcert=/no/ca.pem`, saying("/no/ca.pem for `sslrootcert`")],
    [`${tlsOnly}?channel_binding=require`, saying("could not be secured")],
    [`${plain}?sslmode=require`, saying("does not offer TLS")],
  ];
  for (const [url, expected] of cases) expect(await connect(url), url).toEqual(expected);

  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PGSSLROOTCERT", certificates.ca);
  expect(await connect(plain)).toEqual(CONNECTED);
  vi.stubEnv("PGSSLMODE", "verify-full");
  expect([await connect(tlsOnly), await connect(plain)]).toEqual([CONNECTED, saying("does not offer TLS")]);
});

test.each([
  ["keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5&connect_timeout=30", CONNECTED],
  ["gssencmode=disable&sslcompression=0&sslsni=1&target_session_attrs=read-write", CONNECTED],
  ["client_encoding=LATIN1&timezone=Asia/Tokyo&options=-c%20datestyle%3DGerman", CONNECTED],
  ["application_name=mine&fallback_application_name=other", { ...CONNECTED, name: "mine" }],
  ["gssencmode=require", saying("`gssencmode`, which countonce does not support")],
  ["service=shop", saying("`service`, which countonce does not support")],
  ["sslmode=verify", saying("unknown `sslmode`")],
  ["connect_timeout=soon", saying("`connect_timeout`")],
  ["target_session_attrs=best", saying("DATABASE_URL cannot be used: target_session_attrs")],
  ["pgbouncer=true", saying('"pgbouncer". Take it out of DATABASE_URL')],
])("the parameters %s work or are named", async (parameters, expected) => {
  expect(await connect(`${inject("postgresUrl")}?${parameters}`)).toEqual(expected);
});

test("a socket's folder keeps the port of the address, as in psql", async () => {
  const url = `${inject("postgresUrl")}?host=${inject("socketFolder")}`;
  expect(await connect(url)).toEqual(CONNECTED);
  const { port } = new URL(url);
  expect(await connect(`${url.replace(`:${port}/`, ":1/")}&port=${port}`)).toEqual(CONNECTED);
});

test("a password that is not escaped works or is named, and is never shown", async () => {
  const { sql, url, name } = await emptyDatabase();
  await sql.unsafe(`create role ${name} login`);
  const urlWith = (password: string) => `postgres://${name}:${password}@${new URL(url).host}/${name}`;
  for (const [password, expected] of [
    ["secret@#:&=+", CONNECTED],
    ["secret/secret", saying("not escaped")],
    ["secret?secret", saying("not escaped")],
    ["123/secret", saying("not escaped")],
    ["123?secret", saying("not escaped")],
    ["secret%41", saying("% must be written as %25")],
  ] as const) {
    await sql.unsafe(`alter role ${name} password '${password}'`);
    const outcome = await connect(urlWith(password));
    expect(outcome, password).toEqual(expected);
    expect(JSON.stringify(outcome)).not.toContain("secret");
    expect(await connect(urlWith(encodeURIComponent(password))), password).toEqual(CONNECTED);
  }
});
