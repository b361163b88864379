import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "@countonce/db";
import { findProgram } from "@countonce/local-stack";
import { LISTS } from "@countonce/pipeline/lists";
import { readReport } from "@countonce/pipeline/report";
import { Client, Connection } from "@temporalio/client";
import { execa } from "execa";
import { inject, onTestFinished } from "vitest";
import { REPO } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { booksAnswersOf } from "./books-data.ts";

export const DUMPS = join(REPO, "test/upgrade/dumps");
export const HISTORIES = join(REPO, "test/upgrade/histories");
/** Recordings are named after it, so that those of earlier releases stay. */
export const RELEASE: string = JSON.parse(readFileSync(join(REPO, "package.json"), "utf8")).version;

/** Runs one of the programs that came with the tests' Postgres, and returns what it printed. */
export async function postgresTool(name: string, url: string, ...args: string[]) {
  const programs = await findProgram(["postgres"], console.error);
  return (await execa(join(programs, name), ["--dbname", url, ...args])).stdout;
}

/** For one test, a database as a release left it. `dump` is a path under test/upgrade. */
export async function restored(dump: string) {
  const database = await emptyDatabase();
  const file = join(REPO, "test/upgrade", dump);
  await postgresTool("psql", database.url, "-X", "-v", "ON_ERROR_STOP=1", "-1", "-f", file);
  return database;
}

/** As SQL, without the lines that change from dump to dump or that older versions of Postgres refuse. */
export async function dumpOf(url: string, ...args: string[]) {
  const dump = await postgresTool("pg_dump", url, "--no-owner", "--no-privileges", ...args);
  return dump
    .replace(/^(?:--(?: .*)?|\\(?:un)?restrict .*|SET transaction_timeout .*)$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export async function temporalClient() {
  const connection = await Connection.connect({ address: inject("temporalAddress") });
  onTestFinished(() => connection.close());
  return new Client({ connection });
}

/** What the database tells a user, now and as of each commit, as plain JSON. */
export async function answersOf(db: Database) {
  const read = async (list, filters = {}) => (await readPage(db, list, filters, { limit: 1000 })).rows;
  const answers: Record<string, unknown[]> = {};
  for (const name of ["totals", "runs", "ledger", "orders", "withdrawn"])
    answers[name] = await read(LISTS[name]);
  // The recordings have an event's tax under its name in the payload.
  for (const event of [...answers.orders, ...answers.withdrawn] as { components?: { tax?: string } }[])
    Object.assign(event, { tax_cents: event.components?.tax ?? null });
  for (const state of ["open", "dismissed", "resolved"])
    answers[`quarantine ${state}`] = await read(LISTS.quarantine, { state });
  for (const run of await db.$client`select id, status, commit_number from countonce.runs order by id`) {
    if (run.commit_number)
      answers[`totals as of ${run.id}`] = await read(LISTS.totals, { as_of: String(run.id) });
    if (run.status === "rejected")
      answers[`conflicts of ${run.id}`] = await read(LISTS.conflicts, { run: String(run.id) });
  }
  answers.report = (await readReport(db, {})).rows;
  Object.assign(answers, await booksAnswersOf(db));
  return JSON.parse(JSON.stringify(answers, (_, value) => (typeof value === "bigint" ? `${value}` : value)));
}
