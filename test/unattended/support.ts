import { once } from "node:events";
import { utimesSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { join } from "node:path";
import type { Database } from "@countonce/db";
import { readInboxes } from "@countonce/db/reads";
import { expect, onTestFinished, vi } from "vitest";

/** With no metadata service to fall back on, so that nothing leaves this machine. */
export function s3Settings(port: number) {
  return {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${port}`,
    AWS_ACCESS_KEY_ID: "S3RVER",
    AWS_SECRET_ACCESS_KEY: "S3RVER",
    AWS_EC2_METADATA_DISABLED: "true",
  };
}

let s3Server: Server | undefined;

/** For one test, answers this process's requests to S3. The product keeps its S3 client, so every test shares one port. */
export async function serveS3(handle: RequestListener) {
  if (!s3Server) {
    s3Server = createServer().listen(0, "127.0.0.1").unref();
    await once(s3Server, "listening");
  }
  s3Server.on("request", handle);
  for (const [name, value] of Object.entries(s3Settings(s3Server.address().port))) vi.stubEnv(name, value);
  onTestFinished(() => {
    s3Server.off("request", handle).closeAllConnections();
    vi.unstubAllEnvs();
  });
}

/** Writes a file that has long settled. */
export function drop(folder: string, name: string, content: string) {
  const hourAgo = new Date(Date.now() - 3_600_000);
  writeFileSync(join(folder, name), content);
  utimesSync(join(folder, name), hourAgo, hourAgo);
}

/** Each run as `file status`, oldest first. */
export async function runsOf({ $client: sql }: Database) {
  return (await sql`select file_name, status from countonce.runs order by id`).map(
    (run) => `${run.file_name} ${run.status}`,
  );
}

/** Waits until every inbox has had a whole sweep that began after this call. */
export async function afterAnotherSweep(db: Database) {
  const sweeps = async () =>
    (await db.$client`select sweep from countonce.inboxes order by source_id`).map((row) => row.sweep);
  const before = await sweeps();
  await expect.poll(async () => (await sweeps()).every((sweep, i) => sweep >= before[i] + 2)).toBe(true);
  return readInboxes(db);
}

/** Schedules outlive their test's database, and would tick on in the shared Temporal. */
export function removeAfterwards(temporal, ...sources: string[]) {
  onTestFinished(
    async () =>
      void (await Promise.all(sources.map((source) => temporal.putSchedule(`inbox-${source}`, null)))),
  );
}

/** A loopback HTTP server, for one test. */
export async function serve(port: number, handle: RequestListener) {
  const server = createServer(handle).listen(port, "127.0.0.1");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, "listening");
}
