// npm run faults -- [--seed TEXT] [--faults NUMBER] [--mutant NAME]
import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import type { Tally } from "./faults.ts";
import { runFaults } from "./harness.ts";
import { MUTANTS, type Mutant } from "./mutants.ts";
import { Violation } from "./violation.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: randomBytes(4).toString("hex") },
    faults: { type: "string", default: "500" },
    mutant: { type: "string" },
  },
});
if (!/^[1-9]\d*$/.test(values.faults) || (values.mutant && !Object.hasOwn(MUTANTS, values.mutant))) {
  console.error(`--faults takes a number, and --mutant one of: ${Object.keys(MUTANTS).join(", ")}.`);
  process.exit(2);
}
// An exit stops the servers and the workers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));

// A harness that catches no mutant proves nothing by passing.
for (const mutant of values.mutant ? [] : (Object.keys(MUTANTS) as Mutant[])) {
  const failure = await runFaults({ seed: "short", faults: 500, mutant }).catch((error) => error);
  if (!(failure.cause instanceof Violation && failure.message.includes("Seed short"))) {
    console.error(`FAILED: the harness did not catch the mutant ${mutant}. ${failure.message ?? ""}`);
    process.exit(1);
  }
  console.log(`Caught the mutant ${mutant}.`);
}

const tally: Tally = {};
const startedAt = process.uptime();
const seconds = () => Math.round(process.uptime() - startedAt);
const struck = () => Object.values(tally).reduce((sum, { faults }) => sum + faults, 0);
console.log(`Seed ${values.seed}.`);
setInterval(() => console.log(`${struck()} faults after ${seconds()} s.`), 15_000);
try {
  const options = {
    seed: values.seed,
    faults: Number(values.faults),
    mutant: values.mutant as Mutant,
    tally,
  };
  const { tally: _, ...figures } = await runFaults(options);
  console.table(tally);
  console.log(figures);
  console.log(`Passed: ${struck()} faults in ${seconds()} s, with seed ${values.seed}.`);
  process.exit(0);
} catch (error) {
  console.table(tally);
  console.error(`FAILED after ${seconds()} s. ${(error as Error).message}`);
  process.exit(1);
}
