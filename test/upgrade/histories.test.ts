import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "@temporalio/worker";
import { expect, test } from "vitest";
import { built, REPO } from "../support/cli.ts";
// For its quiet logger.
import "../support/worker.ts";
import { HISTORIES } from "./support.ts";

const code = readFileSync(built("worker/workflows.js"), "utf8");
const histories = readdirSync(HISTORIES, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({ workflowId: name, history: JSON.parse(readFileSync(join(HISTORIES, name), "utf8")) }));

async function failuresUnder(code: string) {
  const failures: string[] = [];
  for await (const { workflowId, error } of Worker.runReplayHistories(
    { workflowBundle: { code } },
    histories,
  ))
    if (error) failures.push(`${workflowId}: ${error.name}: ${error.message}`);
  return failures;
}

test("every workflow has a recorded history", () => {
  const source = readFileSync(join(REPO, "apps/worker/src/workflows.ts"), "utf8");
  const workflows = [...source.matchAll(/^export async function (\w+)/gm)].map(([, name]) => name);
  const recorded = histories.map(
    ({ history }) => history.events[0].workflowExecutionStartedEventAttributes.workflowType.name,
  );
  expect(new Set(recorded)).toEqual(new Set(workflows));
});

test("this build can take over the workflows of every recorded release", async () => {
  expect(await failuresUnder(code)).toEqual([]);
});

test("a build that takes another step could not", async () => {
  const changed = code.replace("await steps.gate(", "await steps.commit(");
  expect(changed === code).toBe(false);
  expect(await failuresUnder(changed)).toContainEqual(
    expect.stringMatching(/ingest-committed.json: DeterminismViolationError/),
  );
});
