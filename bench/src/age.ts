// What everyday operations cost in a young database and in an old one. Usage: npm run bench:age [-- RUNS]
import { closeDatabase, openDatabase } from "../../packages/db/src/index.ts";
import { migrate } from "../../packages/db/src/migrate.ts";
import { fillAged } from "../../test/support/aged.ts";
import { type Cost, costOf, OPERATIONS } from "../../test/support/everyday-reads.ts";
import { withBench } from "./bench.ts";
import { judge, seconds } from "./measure.ts";
import { timeStoredFiles } from "./stored-files.ts";

const YOUNG = 100;
const OLD = Number(process.argv[2] ?? 1_000_000);
/** For the commands that read every file, whose time should follow the number and whose memory should not. */
const STORED_FILES = [2000, 50_000];
/** A load is polled for its progress, so its count varies by a few rows. */
const MOST_GROWTH = 1.05;

const rowsOf = ({ rows }: Cost): number => Object.values(rows).reduce((sum, count) => sum + count, 0);

function describe(cost: Cost): string {
  const most = Object.entries(cost.rows).slice(0, 4);
  return `${rowsOf(cost)} rows, ${cost.ms.toFixed()} ms (${most.map((table) => table.join(" ")).join(", ")})`;
}

await withBench(async ({ createDatabase, admin, machine, folder }) => {
  console.log(machine);

  async function databaseOf(runs: number): Promise<string> {
    const url = await createDatabase(`aged_${runs}`);
    const db = openDatabase(url);
    await migrate(db, url);
    const took = await seconds(() => fillAged(db, runs).finally(() => closeDatabase(db)));
    console.log(`${runs.toLocaleString("en")} runs were made in ${took.toFixed()} s.`);
    return url;
  }

  const [young, old] = [await databaseOf(YOUNG), await databaseOf(OLD)];
  await admin("checkpoint");
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    const [before, after] = [await costOf(young, operation), await costOf(old, operation)];
    judge(name, rowsOf(after) / rowsOf(before), MOST_GROWTH, "× the rows");
    console.log(`          young: ${describe(before)}\n          old:   ${describe(after)}`);
  }
  for (const files of STORED_FILES) await timeStoredFiles(await databaseOf(files), files, folder);
});
