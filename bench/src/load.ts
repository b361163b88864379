import { join } from "node:path";
import { parseArgs } from "node:util";
import { startTemporal } from "@countonce/local-stack";
import { applySource, type Bench, countonce, median, withBench } from "./bench.ts";
import { timeMatching } from "./checks.ts";
import { LINES_SOURCE, SNAPSHOT_SOURCE, writeLineItems, writeSnapshot } from "./everyday.ts";
import { judge, MOST_MB, profile, seconds, timeIngest } from "./measure.ts";
import { timePayouts } from "./payouts.ts";
import { references } from "./references.ts";
import {
  asStatement,
  MAKEUP_SOURCE,
  STATEMENT_SOURCE,
  splitSource,
  withMakeup,
  withSplits,
  workload,
  writeEvents,
} from "./workload.ts";

const { values, positionals } = parseArgs({
  options: { all: { type: "boolean" }, payouts: { type: "boolean" } },
  allowPositionals: true,
});
const ROUNDS = Number(positionals[0] ?? 3);
const EVENTS = Number(positionals[1] ?? 1_000_000);
const LINES = Math.ceil(EVENTS * 0.541_909);
const SNAPSHOT_ORDERS = Math.ceil(EVENTS * 0.015);
const SNAPSHOTS = 40;
const SMALL_LOADS = 5;

const times = new Map<string, number[]>();
const timeOf = (name: string): number => median(times.get(name) ?? []);
let peakMb = 0;

function record(name: string, took: number): void {
  console.error(`${name}: ${took.toFixed(2)} s`);
  times.set(name, [...(times.get(name) ?? []), took]);
}

async function recordIngest(name: string, ...load: Parameters<typeof timeIngest>): Promise<void> {
  const result = await timeIngest(...load);
  peakMb = Math.max(peakMb, result.peakMb);
  record(name, result.seconds);
}

/** An empty database, with nothing left to write from the load before. With a source file, it is migrated and has that source. */
async function freshDatabase(bench: Bench, source?: string): Promise<string> {
  const url = await bench.createDatabase("bench");
  if (source) await applySource(bench.folder, source, { DATABASE_URL: url });
  await bench.admin("checkpoint");
  return url;
}

const DEFAULT_SOURCE = "name: default";

async function timeHeadlines(bench: Bench, csv: string, later: string): Promise<void> {
  const others = await references(EVENTS);
  const lines = await writeLineItems(join(bench.folder, "lines.csv"), LINES);
  const split = await writeEvents(
    join(bench.folder, "split.csv"),
    withSplits(workload(EVENTS, "bench"), "category"),
  );
  const madeUp = await writeEvents(join(bench.folder, "makeup.csv"), withMakeup(workload(EVENTS, "bench")));
  for (let round = 0; round < ROUNDS; round++) {
    const url = await freshDatabase(bench);
    record("Hand-written SQL, first", await others.sql(url, csv));
    record("Hand-written SQL, replay", await others.sql(url, csv));
    record("Hand-written SQL, as many again", await others.sql(url, later, 2 * EVENTS));
    const env = { DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE) };
    await recordIngest("countonce, first", [csv], env, { new: EVENTS });
    await recordIngest("countonce, replay", [csv], env, { ignored: EVENTS });
    await recordIngest("countonce, as many again", [later], env, { new: EVENTS });

    await freshDatabase(bench, splitSource("category"));
    await recordIngest("countonce, first, with tax and two dimensions", [split], env, { new: EVENTS });
    await freshDatabase(bench, MAKEUP_SOURCE);
    await recordIngest("countonce, first, with four components and two tenders", [madeUp], env, {
      new: EVENTS,
    });

    record(
      "Hand-written SQL, line items",
      await others.linesSql(await freshDatabase(bench), lines.path, LINES),
    );
    await freshDatabase(bench, LINES_SOURCE);
    await recordIngest("countonce, line items", [lines.path, "--source", "lines"], env, {
      new: lines.orders,
      input_rows: LINES,
    });
  }

  const paid = { DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE) };
  const matching = await timeMatching(bench.folder, EVENTS, paid);
  record("countonce, loading payments", matching.loading);
  record("countonce, matching them with their orders", matching.matching);

  const env = { DATABASE_URL: await freshDatabase(bench, SNAPSHOT_SOURCE) };
  for (let night = 1; night <= SNAPSHOTS; night++) {
    const args = await writeSnapshot(join(bench.folder, "snapshot.csv"), SNAPSHOT_ORDERS, night);
    const name =
      night <= 3
        ? "countonce, snapshots 1 to 3"
        : night > SNAPSHOTS - 3
          ? "countonce, snapshots 38 to 40"
          : null;
    await (name
      ? recordIngest(name, args, env, { new: SNAPSHOT_ORDERS })
      : timeIngest(args, env, { new: SNAPSHOT_ORDERS }));
  }
}

/** At a million events there are 200 shops. The orders are loaded in turn with the statement, so that both meet the same machine. */
async function timeStatements(bench: Bench, csv: string): Promise<void> {
  const statement = await writeEvents(
    join(bench.folder, "statement.csv"),
    asStatement(workload(EVENTS, "bench")),
  );
  for (let round = 0; round < ROUNDS; round++) {
    const env = { DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE) };
    await recordIngest("countonce, orders before a statement", [csv], env, { new: EVENTS });
    await freshDatabase(bench, STATEMENT_SOURCE);
    await recordIngest("countonce, a provider's statement", [statement], env, { new: EVENTS });
  }
  for (const amounts of ["different", "equal"]) {
    const { year, day } = await timePayouts(
      bench.folder,
      Math.ceil(EVENTS / 5000),
      amounts === "equal",
      await freshDatabase(bench),
    );
    record(`countonce, matching a year of ${amounts} payouts`, year);
    record(`countonce, the next day's lines for ${amounts} payouts`, day);
  }
}

async function timeOtherWays(bench: Bench, csv: string, small: string): Promise<void> {
  const others = await references(EVENTS);
  const jsonl = await writeEvents(join(bench.folder, "events.jsonl"), workload(EVENTS, "bench"));
  for (let round = 0; round < ROUNDS; round++) {
    record("\\copy", await others.copy(await freshDatabase(bench), csv));
    record("pgloader", await others.pgloader(await freshDatabase(bench), csv));
    await recordIngest(
      "countonce, JSON Lines",
      [jsonl],
      { DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE) },
      { new: EVENTS },
    );
  }
  for (let round = 0; round < SMALL_LOADS; round++) {
    const env = { DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE) };
    record("countonce --version", await seconds(() => countonce(["--version"], env)));
    await recordIngest("countonce, 10 rows", [small], env, { new: 10 });
  }
}

/** Last, because even an idle Temporal server takes some of the machine. */
async function timeTemporalLoads(bench: Bench, csv: string, small: string): Promise<void> {
  const temporal = await startTemporal(bench.folder, console.error, { throwaway: true });
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const env = {
        DATABASE_URL: await freshDatabase(bench, DEFAULT_SOURCE),
        TEMPORAL_ADDRESS: temporal.address,
      };
      const worker = countonce(["worker"], env);
      try {
        // Returns once the worker is polling.
        await timeIngest([small, "--source", "sample"], env, { new: 10 });
        await recordIngest("countonce, Temporal", [csv], env, { new: EVENTS, executor: "temporal" });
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
  const url = await freshDatabase(bench, DEFAULT_SOURCE);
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
  console.log();
  judge(
    "A provider's statement",
    timeOf("countonce, a provider's statement") / timeOf("countonce, orders before a statement"),
    1.5,
    "× as many orders",
  );
  for (const amounts of ["different", "equal"])
    judge(
      `Matching a year of ${amounts} payouts`,
      timeOf(`countonce, matching a year of ${amounts} payouts`),
      2,
      "s",
    );
  if (values.payouts) return;
  const againstSql = (measure: string, load: string, most: number): void =>
    judge(
      measure,
      timeOf(`countonce, ${load}`) / timeOf(`Hand-written SQL, ${load}`),
      most,
      "× the hand-written SQL",
    );
  againstSql("As many events again", "as many again", 1.6);
  againstSql("Line items", "line items", 3);
  judge(
    "The 40th snapshot",
    timeOf("countonce, snapshots 38 to 40") / timeOf("countonce, snapshots 1 to 3"),
    1.3,
    "× the first few",
  );
  againstSql("A replay", "replay", 1.2);
  againstSql("The first load", "first", 1.35);
  for (const [extras, most] of [
    ["tax and two dimensions", 1.4],
    ["four components and two tenders", 1.5],
  ] as const)
    judge(
      `With ${extras}`,
      timeOf(`countonce, first, with ${extras}`) / timeOf("countonce, first"),
      most,
      "× without",
    );
  judge(
    "Matching payments",
    timeOf("countonce, matching them with their orders") / timeOf("countonce, loading payments"),
    1,
    "× loading them",
  );
  judge("Node's peak", peakMb, MOST_MB, "MB");
  if (!values.all) return;
  const first = timeOf("countonce, first");
  judge("The first load", first / timeOf("pgloader"), 0.5, "× pgloader");
  judge("JSON Lines", timeOf("countonce, JSON Lines") / first, 1.25, "× CSV");
  judge("Through Temporal", timeOf("countonce, Temporal") - first, 2, "s more than direct");
  judge("10 rows", timeOf("countonce, 10 rows"), 3 * timeOf("countonce --version") + 0.3, "s");
}

await withBench(async (bench) => {
  console.log(`${EVENTS.toLocaleString("en")} events, ${ROUNDS} rounds; ${bench.machine}`);
  const csv = await writeEvents(join(bench.folder, "events.csv"), workload(EVENTS, "bench"));
  const later = await writeEvents(join(bench.folder, "later.csv"), workload(EVENTS, "later"));
  if (ROUNDS === 0) return await printProfile(bench, csv, later);
  if (!values.payouts) await timeHeadlines(bench, csv, later);
  await timeStatements(bench, csv);
  if (values.all) {
    const small = await writeEvents(join(bench.folder, "small.csv"), workload(10, "small"));
    await timeOtherWays(bench, csv, small);
    await timeTemporalLoads(bench, csv, small);
  }
  printResults();
});
