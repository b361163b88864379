import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { SHARES } from "./faults.ts";
import { runFaults } from "./harness.ts";
import { MUTANTS, type Mutant, workerProgram } from "./mutants.ts";

const TIMEOUT_MS = 600_000;

test(
  "under every kind of fault, each state is one that whole commits give, and nothing is left open",
  async () => {
    const figures = await runFaults({ seed: "short", faults: 60 });

    expect(Object.keys(figures.tally).sort()).toEqual(Object.keys(SHARES).sort());
    for (const name of ["rejected", "ignored", "duplicates", "quarantined", "steps_retried", "states_read"])
      expect(figures[name], name).toBeGreaterThan(0);
  },
  TIMEOUT_MS,
);

// Running them takes too long for every test run: see docs/guarantees.md.
test.each(Object.keys(MUTANTS) as Mutant[])("the mutant %s can still be made from this build", (mutant) => {
  expect(() => workerProgram(folderWith({}), mutant)).not.toThrow();
});
