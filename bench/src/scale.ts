// Times and weighs loads as files and ledgers grow. Usage: npm run bench:scale [-- EVENTS]
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countonce, median, withBench } from "./bench.ts";
import { judge, type Load, MOST_MB, timeIngest } from "./measure.ts";
import { workload, writeEvents } from "./workload.ts";

const LARGE = Number(process.argv[2] ?? 10_000_000);
const BATCH = 10_000;
const BATCHES = 5;

// The workload's rows as line items: an order's lines lie anywhere in the file.
const LINES = `name: lines
lines: sum
fields: {order_id: order_id, ordered_at: ordered_at, channel: channel, currency: currency, status: {value: placed}, amount: amount_cents}`;

await withBench(async ({ folder, createDatabase, admin, machine }) => {
  console.log(machine);
  const env = { DATABASE_URL: "" };
  const source = join(folder, "lines.yaml");
  writeFileSync(source, LINES);

  async function startOver(): Promise<void> {
    env.DATABASE_URL = await createDatabase("bench");
    await countonce(["source", "apply", source], env);
    await admin("checkpoint");
  }

  async function load(events: number, seed: string, into = "default"): Promise<Load> {
    const file = await writeEvents(join(folder, "events.csv"), workload(events, seed));
    const result = await timeIngest([file, "--source", into], env, {
      input_rows: events,
      quarantined: 0,
      ignored: 0,
    });
    rmSync(file);
    console.log(
      `${events.toLocaleString("en")} rows into ${into}: ${result.seconds.toFixed(2)} s, ${result.peakMb.toFixed(0)} MB`,
    );
    return result;
  }

  async function smallBatch(): Promise<number> {
    await admin("checkpoint");
    const times: number[] = [];
    for (let batch = 0; batch < BATCHES; batch++) times.push((await load(BATCH, `batch ${batch}`)).seconds);
    return median(times);
  }

  await startOver();
  await load(LARGE / 100, "ledger");
  const onSmall = await smallBatch();
  await startOver();
  const fewLines = await load(LARGE / 10, "ledger", "lines");
  await startOver();
  const manyLines = await load(LARGE, "ledger", "lines");
  await startOver();
  const tenth = await load(LARGE / 10, "ledger");
  await startOver();
  const whole = await load(LARGE, "ledger");
  const onLarge = await smallBatch();

  judge("Ten times the events", whole.seconds / tenth.seconds, 13, "× the time");
  judge("Node's peak", Math.max(tenth.peakMb, whole.peakMb), MOST_MB, "MB");
  judge("Node's peak with lines: sum", Math.max(fewLines.peakMb, manyLines.peakMb), MOST_MB, "MB");
  judge("A batch on a hundred times the ledger", onLarge / onSmall, 2, "× the time");
});
