import type { Database } from "@countonce/db";
import { inSnapshot } from "@countonce/db/writes";
import { parseReportQuery, readAccountsIn, readNamed } from "@countonce/pipeline/report";
import { readReportIn } from "../../packages/pipeline/src/report/read.ts";
import { PROBLEM_LINES } from "../support/model-rows.ts";
import { queriesOf, reportLineOf } from "./books.ts";

const UTC = `'YYYY-MM-DD"T"HH24:MI:SS"Z"'`;
const EVENT = `concat_ws(' ', event_id, order_id, to_char(ordered_at, ${UTC}),
  coalesce(to_char(updated_at, ${UTC}), ''), version, channel, status, amount_cents, currency)`;

const ofSource = (source: string) =>
  `source_id = (select id from countonce.sources where name = '${source}')`;

/** Each table as lines, in the model's spelling. */
const tablesOf = (source: string) => ({
  ledger: `select ${EVENT} as line from countonce.ledger where order_id not like 'opadding%' and ${ofSource(source)}`,
  facts: `select ${EVENT} as line from countonce.facts where order_id not like 'opadding%' and ${ofSource(source)}`,
  groups: `select concat_ws(' ', day, channel, currency, orders, amount_cents) as line
    from countonce.daily_groups where source = '${source}'`,
  quarantine: `${PROBLEM_LINES} where ${ofSource(source)}`,
});

const PERIOD_CHANGES = `
  select 'close' as kind, through::text, commit_number from countonce.closes
  union all
  select 'reopen', through::text, reopened_commit_number from countonce.closes where reopened_at is not null
  order by commit_number`;

export type Tables = Record<keyof ReturnType<typeof tablesOf> | "report", string[]>;

/** One source as a reader sees it at one instant, with its runs and all closes and reopenings in commit order. */
export async function readState(db: Database, source: string) {
  const queries = await Promise.all(queriesOf(source).map((query) => parseReportQuery(db, { ...query })));
  return inSnapshot(db, async (tx) => {
    const tables = { report: [] } as Tables;
    for (const [name, query] of Object.entries(tablesOf(source)))
      tables[name] = (await tx.execute(query)).map(({ line }) => line);
    for (const query of queries)
      for (const read of [readReportIn, readAccountsIn])
        tables.report.push(...(await read(tx, query, false)).rows.map(reportLineOf));
    const runs = await tx.execute(`
      select *, extract(epoch from started_at)::float8 as started, extract(epoch from finished_at)::float8 as finished
      from countonce.runs where ${ofSource(source)} order by commit_number, id`);
    const periodChanges = await tx.execute(PERIOD_CHANGES);
    const [numbers] = await tx.execute(`
      select last_commit_number as taken, (select count(commit_number)::int from countonce.runs where part_of is null) as runs,
        (select count(*)::int from countonce.rate_loads) as rate_loads
      from countonce.installation`);
    return { source, tables, runs: [...runs], periodChanges: [...periodChanges], numbers };
  });
}

export type State = Awaited<ReturnType<typeof readState>>;

export async function readReportAsOf(db: Database, source: string, run: number) {
  const reports = queriesOf(source).flatMap((query) =>
    (["report", "accounts"] as const).map((name) => readNamed(db, name, { ...query, as_of: String(run) })),
  );
  return (await Promise.all(reports)).flatMap(({ rows }) => rows.map(reportLineOf));
}
