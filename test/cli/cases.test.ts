import { cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, jsonOf, REPO, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";

// Each folder holds a scenario: its files, and a case.json with the commands to run and what they must give.
const CASES = join(REPO, "test/cases");

const asLines = (groups: object[]) => groups.map((group) => Object.values(group).join(" "));

function byDay(groups: { day: string; amount_cents: number }[]) {
  const days = {};
  for (const { day, amount_cents } of groups) days[day] = (days[day] ?? 0) + amount_cents;
  return Object.fromEntries(Object.entries(days).filter(([, cents]) => cents !== 0));
}

// The exports have a test of their own.
describe.each(readdirSync(CASES).filter((family) => family !== "exports"))("%s", (family) => {
  test.each(readdirSync(join(CASES, family)))("%s", async (name) => {
    const cwd = folderWith({});
    cpSync(join(CASES, family, name), cwd, { recursive: true });
    const { steps } = JSON.parse(readFileSync(join(cwd, "case.json"), "utf8"));
    const cli = cliInProcess((await migratedDatabase()).url);
    const printed = [];
    // {batch:2} and {run:2} are the ids that step 2 printed, and {id:2} that of its first row.
    const withIds = (value) =>
      JSON.parse(
        JSON.stringify(value).replace(
          /\{(batch|run|id):(\d+)\}/g,
          (_, kind, step) => printed[step - 1][kind === "id" ? kind : `${kind}_id`],
        ),
      );

    for (const [i, written] of steps.entries()) {
      const step = withIds(written);
      if (step.touch) utimesSync(join(cwd, step.touch[0]), new Date(step.touch[1]), new Date(step.touch[1]));
      if (step.edit) {
        const [file, from, to] = step.edit;
        writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(from, to));
      }
      if (!step.run) continue;

      const result = await cli([...step.run, ...(step.save ? [] : ["--format", "json"])], {
        cwd,
        env: step.env,
      });
      const label = `step ${i + 1}: ${step.run.join(" ")}\n${result.all}`;
      expect([step.exit].flat(), label).toContain(result.exitCode);
      if (step.save) writeFileSync(join(cwd, step.save), result.stdout);
      if (step.may_ask && result.stdout.includes("FILL_IN")) return;
      printed[i] = !step.save && result.stdout.startsWith("{") ? summariesIn(result.stdout)[0] : null;

      if (step.rows) printed[i] = JSON.parse(result.stdout)[0];
      for (const [key, value] of Object.entries(step.summary ?? {}))
        expect(printed[i][key], `${key} in ${label}`).toEqual(value);
      if (step.rows) expect(JSON.parse(result.stdout), label).toMatchObject(step.rows);
      if (step.says) expect(result.all, label).toContain(step.says);
      if (step.prints) expect(asLines(JSON.parse(result.stdout)), label).toEqual(step.prints);
      if (step.totals) expect(asLines(await jsonOf(cli, "totals")), label).toEqual(step.totals);
      if (step.days || step.days_any)
        expect(step.days_any ?? [step.days], label).toContainEqual(byDay(await jsonOf(cli, "totals")));
    }
    expect((await cli(["verify"])).exitCode).toBe(0);
  });
});
