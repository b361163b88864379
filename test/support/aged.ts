// A database of any age, which `verify` accepts. A few runs are real, and SQL copies one of them for the rest.
import { hash } from "node:crypto";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { brotliCompressSync, constants, crc32 } from "node:zlib";
import type { Database } from "@countonce/db";
import { requireSource, type Source } from "@countonce/db/reads";
import { insertBodies, inTransaction, makeWorkTables, mendSums } from "@countonce/db/writes";
import { gather } from "@countonce/pipeline/gather";
import { closePeriod } from "@countonce/pipeline/operations";
import { addDays, batchId, hashOfPayload, lineOfBody } from "@countonce/pipeline-core";
import type { ReservedSql } from "postgres";
import { TESTER } from "./actors.ts";
import { apply, directRunner, load } from "./pipeline.ts";

export const AGED_SOURCE = "shop";
/** The first month that is not closed. */
export const OPEN_MONTH = "2025-11";

export const AGED_SHOP = `name: ${AGED_SOURCE}
webhook: { verify: standard, secret_env: SHOP_SECRET }`;
const TILL = `name: till\nagainst: { source: ${AGED_SOURCE}, by: channel, channels: [store] }`;

const YEAR = Array.from({ length: 365 }, (_, i) => addDays("2025-01-01", i));

function eventOf(id: string, day = "2025-12-31", channel = "web") {
  const figures = { status: "completed", currency: "AUD", amount_cents: "1000" };
  return { event_id: id, order_id: id, version: "1", ordered_at: `${day}T10:00:00Z`, channel, ...figures };
}

const linesOf = (events: object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

/** Loads a file of one new order. */
export function loadOrder(target: Parameters<typeof load>[0], id: string) {
  return load(target, linesOf([eventOf(id)]), { source: AGED_SOURCE, fileName: `${id}.jsonl` });
}

/** Takes a webhook of one new order, and loads it as a worker would. */
export async function gatherOrder(db: Database, id: string) {
  const { id: sourceId } = await requireSource(db, AGED_SOURCE);
  await insertBodies(db, [{ sourceId, mark: null, body: Buffer.from(JSON.stringify(eventOf(id))) }]);
  await gather(directRunner(db), AGED_SOURCE, new AbortController().signal);
}

/** What SQL cannot work out for each copy, as the lines of a COPY. */
function* copiesOf({ name, settings }: Source, count: number) {
  const packing = { chunkSize: 512, params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };
  for (let n = 1; n <= count; n++) {
    const day = YEAR[Math.ceil((n * YEAR.length) / count) - 1];
    const event = eventOf(`copy-${n}`, day);
    const file = Buffer.from(`${lineOfBody(Buffer.from(JSON.stringify(event)), null)}\n`);
    const sha256 = hash("sha256", file);
    const batch = batchId({ sourceName: name, settings: settings.reading, snapshotAt: null }, sha256);
    const packed = brotliCompressSync(file, packing).toString("hex");
    const ofEvent = [event.event_id, event.order_id, day, event.ordered_at, `\\x${hashOfPayload(event)}`];
    yield `${[n, ...ofEvent, batch, sha256, file.length, `\\x${packed}`, crc32(file) | 0]}\n`;
  }
}

async function columnsOf(sql: ReservedSql, table: string) {
  return await sql<{ name: string; type: string }[]>`
    select column_name as name, data_type as type from information_schema.columns
    where table_schema = 'countonce' and table_name = ${table} and is_generated = 'NEVER' and identity_generation is distinct from 'ALWAYS'`;
}

/** Inserts a table's picked rows once for each copy. A column takes the copy's value if `copies` has its name, or it is a day or a time. */
async function copyRows(sql: ReservedSql, table: string, picked: string, given: Record<string, string> = {}) {
  const own = (await sql`select * from copies limit 0`).columns.map(({ name }) => name);
  const byType: Record<string, string> = { date: "day", "timestamp with time zone": "at" };
  const columns = await columnsOf(sql, table);
  const values = columns.map(({ name, type }) => {
    const from = own.includes(name) ? name : byType[type];
    return (
      given[name] ?? (from ? `case when real.${name} is not null then copies.${from} end` : `real."${name}"`)
    );
  });
  await sql.unsafe(`insert into countonce.${table} (${columns.map(({ name }) => `"${name}"`)})
    select ${values} from copies, countonce.${table} real where ${picked}`);
}

/** Copies the latest run, with its file, its event and its movements. */
async function multiply(sql: ReservedSql, source: Source, count: number, failedRun: number) {
  const [real] = await sql`
    select runs.id, batch_id, file_id, commit_number from countonce.runs join countonce.batches on batches.id = batch_id
    order by runs.id desc limit 1`;
  const { id, batch_id, file_id, commit_number } = real as Record<string, string>;
  await sql`create temp table made (n int, event_id text, order_id text, day date, ordered_at timestamptz, hash bytea,
    batch_id text, sha256 text, size int, packed bytea, crc32 int)`;
  await pipeline(
    Readable.from(copiesOf(source, count)),
    await sql`copy made from stdin (format csv)`.writable(),
  );
  // The real runs were a year ago, and the copies are spread from then to now.
  await sql.unsafe(`create temp view copies as select *, ${id} + n as run_id, ${file_id} + n as file_id,
    ${commit_number} + n as commit_number, now() - (1 - n::float8 / ${count}) * interval '365 days' as at from made`);
  await sql`update countonce.runs set started_at = started_at - interval '365 days', finished_at = finished_at - interval '365 days'`;

  await copyRows(sql, "files", `real.id = ${file_id}`, { id: "copies.file_id" });
  await copyRows(sql, "file_chunks", `real.file_id = ${file_id}`);
  await copyRows(sql, "batches", `real.id = '${batch_id}'`, { id: "copies.batch_id" });
  await copyRows(sql, "runs", `real.id = ${id}`, { id: "copies.run_id" });
  // One copy in 50 failed before it loaded, or more if that gives too few to fill a list of recent runs.
  const retriedOneIn = Math.min(50, Math.ceil(count / 10));
  await copyRows(sql, "runs", `real.id = ${failedRun} and n % ${retriedOneIn} = 0`, {
    id: `${id} + ${count} + n / ${retriedOneIn}`,
    is_gathered: "true",
    // The overview counts the last day's failures, which come of the rate and not of the age.
    started_at: "copies.at - interval '1 day'",
  });
  await copyRows(sql, "facts", "real.order_id = 'real'");
  const ofRuns = await sql<{ relname: string }[]>`
    select relname from pg_class join pg_attribute on attrelid = oid
    where relnamespace = 'countonce'::regnamespace and relkind in ('r', 'p') and not relispartition and attname = 'run_id'`;
  for (const { relname } of ofRuns) await copyRows(sql, relname, `real.run_id = ${id}`);

  await sql`select setval('countonce.runs_id_seq', (select max(id) from countonce.runs)),
    setval('countonce.files_id_seq', (select max(id) from countonce.files))`;
  await sql`update countonce.installation set last_commit_number = last_commit_number + ${count}`;
  // With other terms, the next review judges every day again.
  await sql`update countonce.reviews set commit_number = commit_number + ${count}, terms = ''`;
  await sql`drop table made cascade`;
}

/**
 * Gives an empty database about so many runs, nearly all of one webhook each. At any age it has the same days and
 * channels, a check source, a failed run whose order is still missing, and ten closed months.
 */
export async function fillAged(db: Database, runs: number) {
  await apply(db, AGED_SHOP);
  await apply(db, TILL);
  const store = YEAR.map((day) => eventOf(`store-${day}`, day, "store"));
  const web = YEAR.map((day) => eventOf(`web-${day}`, day));
  await load(db, linesOf([...store, ...web]), { source: AGED_SOURCE, fileName: "history.jsonl" });
  await load(db, linesOf(store), { source: "till", fileName: "z-reports.jsonl" });
  const { steps } = directRunner(db);
  const commit = () => Promise.reject(new Error("The disk is full."));
  const failed = await loadOrder({ db, steps: { ...steps, commit } }, "missing");
  await gatherOrder(db, "real");

  const source = await requireSource(db, AGED_SOURCE);
  const sql = await db.$client.reserve();
  await multiply(sql, source, runs - 5, failed.run_id).finally(() => sql.release());
  await db.$client`analyze`;
  await inTransaction(db, (tx) => makeWorkTables(tx, {}).then(() => mendSums(tx, source.id)));
  await gatherOrder(db, "last");
  await closePeriod(db, "2025-10", { actor: TESTER, preview: false, accept: true, note: "Aged." });
  await db.$client`vacuum (analyze, index_cleanup on)`;
}
