// Times a load beside the unsafe ways. Usage: npm run bench [-- ROUNDS [EVENTS]]; with 0 rounds, only the profile.
import { join } from "node:path";
import { startTemporal } from "@countonce/local-stack";
import { type Bench, countonce, median, withBench } from "./bench.ts";
import { judge, profile, seconds, timeIngest } from "./measure.ts";
import { references } from "./references.ts";
import { workload, writeEvents } from "./workload.ts";

const ROUNDS = Number(process.argv[2] ?? 3);
const EVENTS = Number(process.argv[3] ?? 1_000_000);
const SMALL_LOADS = 5;

const times = new Map<string, number[]>();
const timeOf = (name: string): number => median(times.get(name) ?? []);

function record(name: string, took: number): void {
  console.error(`${name}: ${took.toFixed(2)} s`);
  times.set(name, [...(times.get(name) ?? []), took]);
}

/** Every load starts on an empty database, with nothing left to write from the one before. */
async function freshDatabase(bench: Bench, migrated: boolean): Promise<string> {
  const url = await bench.createDatabase("bench");
  if (migrated) await countonce(["migrate"], { DATABASE_URL: url });
  await bench.admin("checkpoint");
  return url;
}

async function timeDirectLoads(bench: Bench, csv: string, later: string, small: string): Promise<void> {
  const others = await references(EVENTS);
  const jsonl = await writeEvents(join(bench.folder, "events.jsonl"), workload(EVENTS, "bench"));
  for (let round = 0; round < ROUNDS; round++) {
    record("\\copy", await others.copy(await freshDatabase(bench, false), csv));
    record("pgloader", await others.pgloader(await freshDatabase(bench, false), csv));
    const url = await freshDatabase(bench, false);
    record("Hand-written SQL", await others.sql(url, csv));
    record("Hand-written SQL, replay", await others.sql(url, csv));
    record("Hand-written SQL, as many again", await others.sql(url, later, 2 * EVENTS));

    const env = { DATABASE_URL: await freshDatabase(bench, true) };
    record("countonce, CSV", (await timeIngest([csv], env, { new: EVENTS })).seconds);
    record("countonce, replay", (await timeIngest([csv], env, { ignored: EVENTS })).seconds);
    record("countonce, as many again", (await timeIngest([later], env, { new: EVENTS })).seconds);
    await freshDatabase(bench, true);
    record("countonce, JSON Lines", (await timeIngest([jsonl], env, { new: EVENTS })).seconds);
  }
  for (let round = 0; round < SMALL_LOADS; round++) {
    const env = { DATABASE_URL: await freshDatabase(bench, true) };
    record("countonce --version", await seconds(() => countonce(["--version"], env)));
    record("countonce, 10 rows", (await timeIngest([small], env, { new: 10 })).seconds);
  }
}

/** Last, because even an idle Temporal server takes some of the machine. */
async function timeTemporalLoads(bench: Bench, csv: string, small: string): Promise<void> {
  const temporal = await startTemporal(bench.folder, console.error, { throwaway: true });
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const env = { DATABASE_URL: await freshDatabase(bench, true), TEMPORAL_ADDRESS: temporal.address };
      const worker = countonce(["worker"], env);
      try {
        // Returns once the worker is polling.
        await timeIngest([small, "--source", "sample"], env, { new: 10 });
        record(
          "countonce, Temporal",
          (await timeIngest([csv], env, { new: EVENTS, executor: "temporal" })).seconds,
        );
      } finally {
        worker.kill();
        await worker;
      }
    }
  } finally {
    await temporal.child.stop();
  }
}

async function printProfile(bench: Bench, csv: string, later: string): Promise<void> {
  const url = await freshDatabase(bench, true);
  const load = (file: string, expected: Record<string, number>) =>
    profile(url, () => timeIngest([file], { DATABASE_URL: url }, expected));
  const runs = [await load(csv, { new: EVENTS }), await load(csv, { ignored: EVENTS })];
  const { stdout } = await countonce(["status"], { DATABASE_URL: url });
  runs.push(await load(later, { new: EVENTS }));
  console.log("\n  First  Replay   Again  Seconds in one run");
  for (const part of new Set(runs.flatMap((spent) => [...spent.keys()]))) {
    console.log(`${runs.map((spent) => (spent.get(part) ?? 0).toFixed(1).padStart(7)).join(" ")}  ${part}`);
  }
  console.log(`\nAfter the replay: ${/^storage.*/m.exec(stdout)?.[0]}`);
}

function printResults(): void {
  console.log(`\n Median   Least    Most  Seconds`);
  for (const [name, all] of times) {
    console.log(
      `${[median(all), Math.min(...all), Math.max(...all)].map((took) => took.toFixed(2).padStart(7)).join(" ")}  ${name}`,
    );
  }
  const direct = timeOf("countonce, CSV");
  console.log();
  judge("First load", direct / timeOf("Hand-written SQL"), 1.3, "× the hand-written SQL");
  judge("First load", direct / timeOf("pgloader"), 0.5, "× pgloader");
  judge(
    "Replay",
    timeOf("countonce, replay") / timeOf("Hand-written SQL, replay"),
    0.9,
    "× the hand-written SQL's",
  );
  judge("JSON Lines", timeOf("countonce, JSON Lines") / direct, 1.25, "× CSV");
  judge("Through Temporal", timeOf("countonce, Temporal") - direct, 2, "s more than direct");
  judge("10 rows", timeOf("countonce, 10 rows"), 3 * timeOf("countonce --version") + 0.3, "s");
}

await withBench(async (bench) => {
  console.log(`${EVENTS.toLocaleString("en")} events, ${ROUNDS} rounds; ${bench.machine}`);
  const csv = await writeEvents(join(bench.folder, "events.csv"), workload(EVENTS, "bench"));
  const later = await writeEvents(join(bench.folder, "later.csv"), workload(EVENTS, "later"));
  await printProfile(bench, csv, later);
  if (ROUNDS === 0) return;
  const small = await writeEvents(join(bench.folder, "small.csv"), workload(10, "small"));
  await timeDirectLoads(bench, csv, later, small);
  await timeTemporalLoads(bench, csv, small);
  printResults();
});
