// The everyday operations on an aged database, and how many rows Postgres reads for each.
import { closeDatabase, type Database, openDatabase } from "@countonce/db";
import {
  readRunCounts,
  readSizes,
  readSources,
  readSourcesToGather,
  readSourceVersions,
  readStorage,
} from "@countonce/db/reads";
import { waitUntil } from "@countonce/local-stack";
import { recordAlerts } from "@countonce/pipeline/alerts";
import { readConcerns, readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, completeErasures } from "@countonce/pipeline/operations";
import { readReport } from "@countonce/pipeline/report";
import { sweepAbandonedRuns } from "@countonce/pipeline/runs";
import postgres from "postgres";
import { readMetrics } from "../../apps/web/src/data/metrics.ts";
import { readOverview } from "../../apps/web/src/data/overview.ts";
import { TESTER } from "./actors.ts";
import { gatherOrder, loadOrder, OPEN_MONTH } from "./aged.ts";

type Operation = (db: Database) => Promise<unknown>;

const lastRoutineRun: Operation = (db) => readPage(db, LISTS.runs, { routine: "only" }, { limit: 1 });

/** Each does what its command or page does. A database can take each once. */
export const OPERATIONS: Record<string, Operation> = {
  "A load of one row": (db) => loadOrder(db, "by-file"),
  "A gathering of one webhook": (db) => gatherOrder(db, "by-webhook"),
  report: (db) => Promise.all([readReport(db, {}), readDoubts(db, {})]),
  totals: (db) => Promise.all([readPage(db, LISTS.totals, {}, { limit: 1000 }), readDoubts(db, {})]),
  status: (db) => Promise.all([readSizes(db), readStorage(db), readConcerns(db, TESTER)]),
  "The overview": (db) => Promise.all([readOverview(db, TESTER), lastRoutineRun(db)]),
  "The first page of Runs": (db) =>
    Promise.all([
      readPage(db, LISTS.runs, { routine: "hide" }, { limit: 8 }),
      readRunCounts(db, { routine: "hide" }),
      lastRoutineRun(db),
    ]),
  "The versions on the Sources page": (db) => Promise.all([readSources(db), readSourceVersions(db)]),
  "/metrics": (db) => readMetrics(db, Promise.resolve(null)),
  "A worker's upkeep": (db) =>
    Promise.all([
      sweepAbandonedRuns(db, null),
      completeErasures(db),
      readSourcesToGather(db, 0),
      recordAlerts(db),
    ]),
  "period close": (db) => closePeriod(db, OPEN_MONTH, { actor: TESTER, preview: false }),
};

export interface Cost {
  ms: number;
  /** By table: the rows of sequential scans, and the entries of index scans. */
  rows: Record<string, number>;
}

/** No other session may be connected, since a session is only sure to have reported its counts once it has ended. */
export async function costOf(url: string, operation: Operation): Promise<Cost> {
  const sql = postgres(url, { max: 1 });
  async function alone() {
    const others = () =>
      sql`select from pg_stat_activity where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
    if (!(await waitUntil(async () => (await others()).count === 0, 30_000)))
      throw new Error("Another session is still connected.");
  }
  try {
    await alone();
    await sql`select pg_stat_reset()`;
    const db = openDatabase(url);
    const start = performance.now();
    const ms = await operation(db)
      .then(() => performance.now() - start)
      .finally(() => closeDatabase(db));
    await alone();
    const tables = await sql<{ relname: string; rows: number }[]>`
      select relname, sum(rows)::float8 as rows from (
        select schemaname, relname, seq_tup_read as rows from pg_stat_user_tables
        union all select schemaname, relname, idx_tup_read from pg_stat_user_indexes) scans
      where schemaname = 'countonce' and rows > 0 group by relname order by rows desc`;
    return { ms, rows: Object.fromEntries(tables.map(({ relname, rows }) => [relname, rows])) };
  } finally {
    await sql.end();
  }
}
