// Makes whatever is missing in past/, with the builds of the releases themselves. See README.md.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";
import { type Ask, PAST, PASTS, transcriptOf } from "./past.ts";
import { FILES } from "./past-files.ts";
import { dumpOf, restored } from "./support.ts";

const SIGN = "--yes --accept --note Signed";

/** `{batch}` is the batch of the last load before it of a file whose name ends in -4. */
const STORIES = {
  "shops-0.2.0": [
    "source apply tills.yaml",
    "source apply web.yaml",
    "source apply cards.yaml",
    "ingest tills-1.csv --source tills",
    "ingest web-1.json --source web",
    "ingest cards-1.csv --source cards",
    "ingest tills-2.csv --source tills",
    `period close 2026-01-15 ${SIGN}`,
    "ingest tills-3.csv --source tills",
    "ingest tills-4.csv --source tills",
    "ingest cards-2.csv --source cards",
    `period close 2026-01 ${SIGN}`,
    "revert {batch} --yes",
    "ingest web-2.json --source web",
    "ingest tills-5.csv --source tills",
    "period reopen --yes --note Early",
    "ingest tills-2.csv --source tills",
    `period close 2026-01 ${SIGN}`,
    "source apply tills-sydney.yaml --reload --yes",
    `period close 2026-02 ${SIGN}`,
    "source apply web-taxed.yaml --reload --yes",
    "ingest tills-6.csv --source tills",
  ],
  "refunds-0.1.0": [
    "source apply notes.yaml",
    "ingest standard-1.csv",
    "ingest notes-1.csv --source notes",
    "ingest standard-2.csv",
    "ingest standard-3.csv",
    "ingest standard-4.csv",
    "ingest notes-2.csv --source notes",
    "revert {batch} --yes",
    "source apply notes-sydney.yaml --reload --yes",
    "ingest standard-5.csv",
  ],
};

/** Runs all the commands in one process, by importing the release's entry point afresh for each. */
const RUN_EACH = `
  const [, , main, ...commands] = process.argv;
  for (const [index, command] of commands.entries()) {
    process.argv = ["node", main, ...command.split(" "), "--format", "json"];
    await import(main + "?" + index);
    if (process.exitCode) throw new Error(command + " failed");
    process.stdout.write("\\0");
  }`;

function askRelease(release: string, url: string): Ask {
  const main = join(process.env.COUNTONCE_RELEASES ?? "", release, "dist/cli/main.js");
  const cwd = folderWith(FILES);
  const env = { DATABASE_URL: url, COUNTONCE_HOME: cwd };
  const script = join(cwd, "run-each.mjs");
  writeFileSync(script, RUN_EACH);
  return async (commands) => {
    const { stdout } = await execa(process.execPath, [script, main, ...commands], {
      cwd,
      env,
      extendEnv: false,
    });
    return stdout.split("\0").slice(0, -1);
  };
}

mkdirSync(PAST, { recursive: true });

test.each(Object.entries(STORIES))("record the database %s", async (name, commands) => {
  const file = join(PAST, `${name}.sql`);
  if (existsSync(file)) return;
  const { url } = await emptyDatabase();
  const ask = askRelease(name.split("-")[1], url);
  let batch = "";
  for (const command of commands) {
    const [printed] = await ask([command.replace("{batch}", batch)]);
    if (command.includes("-4.csv")) batch = JSON.parse(printed).batch_id;
  }
  writeFileSync(file, `${await dumpOf(url)}\n`);
});

test.each(PASTS)("record what 0.2.0 says of $name", async (past) => {
  const file = join(PAST, `${past.name}.txt`);
  if (existsSync(file)) return;
  const { db, sql, url } = await restored(past.dump);
  const ask = askRelease("0.2.0", url);
  await ask([...(past.first ?? []), "totals"]);
  // Each run that committed, and the time just after each close or reopening.
  const moments = await sql`
    select id::text as moment, finished_at as at from countonce.runs where commit_number is not null
    union all
    select to_char(change.at at time zone 'UTC' + interval '2 ms', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), change.at
    from countonce.closes, unnest(array[closes.at, reopened_at]) change (at) where change.at is not null
    order by at`;
  writeFileSync(
    file,
    await transcriptOf(
      db,
      past,
      moments.map(({ moment }) => moment),
      ask,
    ),
  );
});
