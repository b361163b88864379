import { readFileSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "@countonce/db/migrate";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { differencesIn } from "../support/pipeline.ts";
import { type Ask, PAST, PASTS, transcriptOf } from "./past.ts";
import { FILES } from "./past-files.ts";
import { restored } from "./support.ts";

test.each(PASTS)("every past moment and closed month of $name reads as it did in 0.2.0", async (past) => {
  const recorded = readFileSync(join(PAST, `${past.name}.txt`), "utf8");
  const moments = recorded.split("\n")[0].split(" ").slice(1);
  const { db, url } = await restored(past.dump);
  await migrate(db, url);
  expect(await differencesIn(db)).toEqual([]);

  const [cli, cwd] = [cliInProcess(url), folderWith(FILES)];
  const ask: Ask = async (commands) => {
    const printed = [];
    for (const command of commands) {
      const { exitCode, stdout, stderr } = await cli([...command.split(" "), "--format", "json"], { cwd });
      expect(exitCode, `${command}: ${stderr}`).toBe(0);
      printed.push(stdout);
    }
    return printed;
  };
  await ask(past.first ?? []);
  expect(await transcriptOf(db, past, moments, ask)).toBe(recorded);
  expect(await differencesIn(db)).toEqual([]);
});
