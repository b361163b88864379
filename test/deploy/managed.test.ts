import { freePort } from "@countonce/local-stack";
import { Connection } from "@temporalio/client";
import { expect, inject, test } from "vitest";
import { cliFor } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { startCommand, untilStatus } from "../support/process.ts";
import { makeCertificates, postgresBehindTls, temporalBehindTls } from "./tls.ts";

const PASSWORD = "the-owners-password";
const API_KEY = "the-key-of-this-namespace";
const TOKEN = "the-token-of-this-console";

test("settings alone reach managed servers, and none of their secrets reaches a log", async () => {
  const { name, url, sql } = await emptyDatabase();
  await sql.unsafe(
    `create role ${name} login password '${PASSWORD}'; alter database ${name} owner to ${name}`,
  );
  const admin = await Connection.connect({ address: inject("temporalAddress") });
  await admin.workflowService.registerNamespace({
    namespace: name,
    workflowExecutionRetentionPeriod: { seconds: 86_400 as never },
  });
  await admin.close();

  const certificates = await makeCertificates();
  const temporal = await temporalBehindTls(inject("temporalAddress"), certificates);
  const withoutCa = `postgres://${name}:${PASSWORD}@${await postgresBehindTls(url, certificates)}/${name}?sslmode=verify-full`;
  const env = {
    DATABASE_URL: `${withoutCa}&sslrootcert=${certificates.ca}`,
    TEMPORAL_ADDRESS: temporal.address,
    TEMPORAL_NAMESPACE: name,
    TEMPORAL_API_KEY: API_KEY,
    TEMPORAL_TLS_SERVER_NAME: "temporal.test",
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: certificates.ca,
    TEMPORAL_TLS_CLIENT_CERT_PATH: certificates.cert,
    TEMPORAL_TLS_CLIENT_KEY_PATH: certificates.key,
    COUNTONCE_TOKEN: TOKEN,
  };
  for (const untrusted of [withoutCa, env.DATABASE_URL.replace("127.0.0.1", "localhost")]) {
    expect((await cliFor(untrusted)(["migrate"])).stderr).toContain("certificate was not accepted");
  }

  const port = await freePort();
  const parts = [startCommand(["worker"], env), startCommand(["console", "--port", String(port)], env)];
  await untilStatus(`http://127.0.0.1:${port}/readyz`, 200);
  const response = await fetch(`http://127.0.0.1:${port}/api/sources/default/batches?wait=60`, {
    method: "POST",
    headers: { authorization: `Bearer ${TOKEN}` },
    body: csv([...manyEvents(2, { channel: "private" }), { event_id: "bad", amount_cents: "private" }]),
  });
  const summary = (await response.json()) as { batch_id: string };
  expect(summary, parts[0]?.log()).toMatchObject({ status: "committed", new: 2, quarantined: 1 });

  for (const method of ["StartWorkflowExecution", "PollActivityTaskQueue"]) {
    expect(temporal.calls.find((call) => call[":path"]?.endsWith(method))).toMatchObject({
      authorization: `Bearer ${API_KEY}`,
    });
  }
  const poll = temporal.calls.find((call) => call[":path"]?.endsWith("PollActivityTaskQueue"));
  expect(poll).toMatchObject({ "temporal-namespace": name });

  for (const { log } of parts) {
    const entries = log()
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    expect(entries).toContainEqual(
      expect.objectContaining({ level: "info", run_id: 1, batch_id: summary.batch_id }),
    );
    for (const secret of [PASSWORD, API_KEY, TOKEN, "private"]) expect(log()).not.toContain(secret);
  }
});
