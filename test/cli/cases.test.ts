import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cliFor, jsonOf, REPO, summariesIn } from "../support/cli.ts";
import { emptyDatabase } from "../support/database.ts";

// Each folder holds a scenario: its files, and a case.json with the commands to run and what they must give.
const CASES = join(REPO, "test/cases");

const asLines = (groups: object[]) => groups.map((group) => Object.values(group).join(" "));

describe.each(readdirSync(CASES))("%s", (family) => {
  test.each(readdirSync(join(CASES, family)))("%s", async (name) => {
    const cwd = join(CASES, family, name);
    const { steps } = JSON.parse(readFileSync(join(cwd, "case.json"), "utf8"));
    const cli = cliFor((await emptyDatabase()).url);
    const summaries = [];
    // {batch:2} and {run:2} are the ids that step 2 printed.
    const withIds = (value) =>
      JSON.parse(
        JSON.stringify(value).replace(
          /\{(batch|run):(\d+)\}/g,
          (_, kind, step) => summaries[step - 1][`${kind}_id`],
        ),
      );

    for (const [i, written] of steps.entries()) {
      const step = withIds(written);
      const result = await cli([...step.run, "--format", "json"], { cwd, env: step.env });
      const label = `step ${i + 1}: ${step.run.join(" ")}\n${result.all}`;
      expect(result.exitCode, label).toBe(step.exit);
      summaries.push(result.stdout.startsWith("{") ? summariesIn(result.stdout)[0] : null);

      for (const [key, value] of Object.entries(step.summary ?? {}))
        expect(summaries[i][key], `${key} in ${label}`).toEqual(value);
      if (step.says) expect(result.all, label).toContain(step.says);
      if (step.prints) expect(asLines(JSON.parse(result.stdout)), label).toEqual(step.prints);
      if (step.totals) expect(asLines(await jsonOf(cli, "totals")), label).toEqual(step.totals);
    }
    expect((await cli(["verify"])).exitCode).toBe(0);
  });
});
