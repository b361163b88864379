import { expect, inject, test } from "vitest";
import { cliFor, SAMPLE } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { load } from "../support/pipeline.ts";
import { dumpOf } from "./support.ts";

test.each([
  {
    fault: "a wrong password",
    says: "Check the user and password in DATABASE_URL",
    cause: async ({ url }) => Object.assign(new URL(url), { password: "secret" }).href,
  },
  {
    fault: "a database from a newer release",
    says: "newer release of countonce",
    async cause({ sql, url }) {
      await sql`insert into countonce.migrations (hash, created_at) values ('later', 9000000000000)`;
      return url;
    },
  },
  {
    fault: "a database from an unreleased build",
    says: "unreleased build of countonce",
    async cause({ sql, url }) {
      await sql`update countonce.migrations set created_at = created_at - 1`;
      return url;
    },
  },
])("$fault is named by a command, a worker and the console, and nothing changes", async ({ says, cause }) => {
  const database = await migratedDatabase();
  await load(database.db, csv([{}]));
  const url = await cause(database);
  const before = await dumpOf(database.url);
  const temporal = { TEMPORAL_ADDRESS: inject("temporalAddress") };

  for (const command of [["ingest", SAMPLE], ["migrate"], ["worker"], ["console"]]) {
    const { exitCode, all } = await cliFor(url, temporal)(command);
    expect({ exitCode, all }).toEqual({ exitCode: 1, all: expect.stringContaining(says) });
    expect(all).not.toMatch(/secret|\n\s+at /);
  }
  expect(await dumpOf(database.url)).toBe(before);
});
