import { hash } from "node:crypto";
import { brotliCompressSync, crc32 } from "node:zlib";
import { closeDatabase } from "@countonce/db";
import { requireBatch, requireSource, WALK_STEP } from "@countonce/db/reads";
import { receiveBodies } from "@countonce/pipeline/gather";
import {
  applyBatch,
  dismiss,
  draftFix,
  erase,
  fixFile,
  hashForErasure,
  prune,
  reload,
  revert,
  settlementRequest,
  verifyAndRecord,
} from "@countonce/pipeline/operations";
import { batchId } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { emptyDatabase, migratedDatabase } from "../support/database.ts";
import { csv, EVENT } from "../support/events.ts";
import { apply, differencesIn, directRunner, load, totalsOf } from "../support/pipeline.ts";

const NOW = { actor: TESTER, preview: false };
const LONDON = "name: shop\ntime_zone: Europe/London\nskip: { channel: [test] }";
const SYDNEY = "name: shop\ntime_zone: Australia/Sydney\nskip: { channel: [test] }";
const EMAIL = "forgotten@customer.example";

const switchTo = (db, yaml: string, preview = false) =>
  reload(db, parseSourceFile(yaml, "shop.yaml"), yaml, { ...NOW, preview });

/** With steps of one file, a reload loads each file alone, as its delivery did. */
function walkInStepsOf(files: number) {
  const usual = { ...WALK_STEP };
  onTestFinished(() => void Object.assign(WALK_STEP, usual));
  WALK_STEP.files = files;
}

/** So few ids that many bodies are duplicates, conflicts, revisions, ties or other spellings of earlier ones. */
const anyBody = fc.oneof(
  {
    weight: 12,
    arbitrary: fc
      .record({
        order_id: fc.constantFrom("1", "2", "007", "7", "a", "b"),
        version: fc.constantFrom("1", "2"),
        twin: fc.constantFrom("", "", "", "x"),
        amount_cents: fc.constantFrom("100", "100", "100", "100", "250", "-5", "lots"),
        status: fc.constantFrom("placed", "placed", "placed", "placed", "refunded"),
        channel: fc.constantFrom(..."web web web web web web web test".split(" ")),
        note: fc.constantFrom(..."n n n n n other".split(" "), EMAIL),
      })
      .map(({ twin, ...own }) =>
        JSON.stringify({
          ...EVENT,
          ...own,
          event_id: `${own.order_id}-${own.version}${twin}`,
          ordered_at: "2026-03-01T20:00:00Z",
          updated_at: `2026-03-0${Number(own.version) + 1}T12:00:00Z`,
        }),
      ),
  },
  { weight: 1, arbitrary: fc.constantFrom("not JSON", '{"event_id":"1-1"}') },
);

async function deliver(db, bodies: string[]) {
  const arrived = bodies.map((body) => ({
    body: Buffer.from(body),
    mark: null,
    received_at: "2026-03-04T00:00:00Z",
  }));
  const batch = await receiveBodies(db, await requireSource(db, "shop"), arrived);
  return applyBatch(directRunner(db), { batch, policy: "quarantine-row", actor: TESTER, isGathered: true });
}

/** Webhooks and one export, with a take, a keep, a dismissal, a fix and an erasure among them. Returns how to copy the database. */
async function liveThrough(files: string[][]) {
  const { db, name } = await migratedDatabase();
  await apply(db, LONDON);
  const choices = ["take", "keep"];
  for (const [i, bodies] of files.entries()) {
    const { run_id, conflicts } = await deliver(db, i % 4 > 0 ? bodies : [...bodies, ...bodies]);
    const choice = conflicts > 0 && choices.shift();
    if (choice)
      await applyBatch(
        directRunner(db),
        await settlementRequest(db, { runId: run_id, choice, note: "Agreed", actor: TESTER }),
      );
    if (i === 8) await dismiss(db, { source: "shop", reason: "negative_amount" }, "A test", TESTER);
    if (i === 12) await load(db, csv([{ event_id: "b-9", order_id: "b" }]), { source: "shop" });
    if (i === 16) await erase(db, await hashForErasure(db, [EMAIL], TESTER), NOW);
  }
  const draft = await draftFix(db, { reason: "invalid_amount" }, TESTER);
  await load(db, fixFile(draft.content).text.replace("lots", "100"), {
    source: "shop",
    policy: "quarantine-row",
  });
  await closeDatabase(db);
  return () => emptyDatabase(`template ${name}`);
}

/** Clock times differ, and so may the numbers of new problems, and how the lines of `run_rows` are packed into arrays. */
const COMPARED = {
  quarantine_problems: "select to_jsonb(t) - 'id' from countonce.quarantine_problems t",
  run_rows: `select to_jsonb(t) - '{lines,ledger_lines}'::text[] || to_jsonb(one)
    from countonce.run_rows t, unnest(lines, ledger_lines) one (line, ledger_line)`,
};
const comparedOf = (table: string) =>
  COMPARED[table] ??
  `select to_jsonb(t) - '{at,started_at,finished_at,applied_at,problem_id}'::text[] || jsonb_build_object('problem',
    (select hash from countonce.quarantine_problems where id = (to_jsonb(t) ->> 'problem_id')::int)) from countonce.${table} t`;

/** Every row of every table. */
async function contentsOf({ sql }) {
  const tables =
    await sql`select tablename from pg_tables where schemaname = 'countonce' and tablename !~ '_\\d+$'`;
  const all = tables.map(
    ({ tablename }) => `select '${tablename} ' || own::text as row from (${comparedOf(tablename)}) t (own)`,
  );
  return (await sql.unsafe(`${all.join(" union all ")} order by 1`)).map(({ row }) => row);
}

test("a reload of many small files together gives what loading them one by one does", async () => {
  const files = fc.sample(fc.array(anyBody, { minLength: 1, maxLength: 5 }), { seed: 2, numRuns: 30 });
  const copy = await liveThrough(files);
  const [alone, together] = [await copy(), await copy()];
  async function expectSame(work) {
    walkInStepsOf(1);
    const expected = await work(alone.db);
    WALK_STEP.files = 20;
    expect(await work(together.db)).toEqual(expected);
    expect(await contentsOf(together)).toEqual(await contentsOf(alone));
  }
  await expectSame(async (db) => (await switchTo(db, SYDNEY)).changes);
  const [kinds] = await together.sql`
    select sum(filtered) as filtered, sum(duplicates) as duplicates, sum(ignored) as ignored, sum(conflicts) as conflicts,
      sum(tied_revisions) as tied, (select count(*) from countonce.quarantine_problems where state = 'dismissed') as dismissed
    from countonce.runs where part_of is not null`;
  expect(Object.keys(kinds).filter((kind) => kinds[kind] === 0n)).toEqual([]);

  // These settings give every row another hash, and make negative amounts valid.
  await expectSame(
    async (db) => (await switchTo(db, `${LONDON}\nignore: [note]\nallow_negative_amounts: true`)).changes,
  );
  const standing =
    await together.sql`select batch_id from countonce.runs where part_of is not null and undone_by is null order by id limit 3`;
  await expectSame(async (db) => {
    for (const { batch_id } of standing) await revert(db, await requireBatch(db, batch_id), NOW);
    return totalsOf(db);
  });
  expect(await differencesIn(together.db)).toEqual([]);
});

/** Stores files as gathering does, each with a run that stands. They have no events until they are reloaded. */
async function plantFiles({ db, sql }, texts: string[]) {
  const { id, settings } = await requireSource(db, "shop");
  const files = texts.map((text) => ({
    sha256: hash("sha256", text),
    size: text.length,
    packed: brotliCompressSync(text).toString("hex"),
    crc32: crc32(text) | 0,
    batch: batchId(
      { sourceName: "shop", settings: settings.reading, snapshotAt: null },
      hash("sha256", text),
    ),
  }));
  await sql`
    with given as (
      select *, row_number() over ()::int as id from json_to_recordset(${JSON.stringify(files)}::text::json)
        given (sha256 text, size int, packed text, crc32 int, batch text)),
    files as (insert into countonce.files (id, sha256, size) select id, sha256, size from given),
    chunks as (insert into countonce.file_chunks select id, 0, 1, decode(packed, 'hex'), crc32 from given),
    batches as (
      insert into countonce.batches (id, source_id, source_version, settings, file_id, file_name, is_gathered)
      select batch, ${id}, 1, ${JSON.stringify(settings.reading)}::text::jsonb, id, 'webhooks-' || id, true from given),
    counter as (update countonce.installation set last_commit_number = ${files.length})
    insert into countonce.runs (batch_id, source_id, kind, status, on_conflict, executor, replay, file_name, actor, finished_at, commit_number, provenance)
    select batch, ${id}, 'load', 'committed', 'quarantine-row', 'direct', false, 'webhooks-' || id, 'webhooks', now(), id, '{}' from given`;
}

/** How many statements each operation sends for so many files, of which a third each are new, conflicting and invalid. */
async function statementsFor(count: number) {
  const { db, sql } = await migratedDatabase();
  await apply(db, LONDON);
  const bodyOf = (i: number) => {
    const id = `o${Math.floor(i / 3)}`;
    return {
      ...EVENT,
      event_id: id,
      order_id: id,
      amount_cents: ["100", "200", "lots"][i % 3],
      note: i ? "n" : EMAIL,
    };
  };
  await plantFiles(
    { db, sql },
    Array.from({ length: count }, (_, i) => `${JSON.stringify(bodyOf(i))}\n`),
  );
  let sent = 0;
  for (const pool of [db, db.$transactions])
    pool.$client.options.debug = (_, text) => (sent += Number(!text.includes("pg_type")));
  async function counted(work) {
    const before = sent;
    await work();
    return sent - before;
  }
  const ends = { files: count, events: count / 3, quarantined_after: (count / 3) * 2 };
  const values = await hashForErasure(db, [EMAIL], TESTER);
  return {
    reload: await counted(async () => expect(await switchTo(db, LONDON)).toMatchObject(ends)),
    preview: await counted(async () => expect(await switchTo(db, SYDNEY, true)).toMatchObject(ends)),
    refusal: await counted(() =>
      expect(apply(db, `${LONDON}\nignore: [note]`)).rejects.toThrow(
        'It alters 1 event of webhooks-1:\n  event "o0" (line 1)',
      ),
    ),
    apply: await counted(() => apply(db, `${LONDON}\nallow_negative_amounts: true`)),
    erase: await counted(async () =>
      expect(await erase(db, values, NOW)).toMatchObject({ files: [{ file_name: "webhooks-1" }], events: 1 }),
    ),
    verify: await counted(async () => {
      await sql`update countonce.runs set provenance = provenance - 'rules'`;
      await sql`update countonce.file_chunks set crc32 = 0 where file_id = 7`;
      const files = {
        check: "files",
        checked: count,
        differing: 1,
        examples: ["the stored copy of webhooks-7 is not what was delivered"],
      };
      expect((await verifyAndRecord(db, TESTER)).filter(({ differing }) => differing)).toEqual([files]);
      expect(await sql`select from countonce.rereadings where difference is null`).toHaveLength(count - 1);
    }),
    prune: await counted(async () => expect(await prune(db, "0s", NOW)).toMatchObject({ files: count / 3 })),
  };
}

test("ten times as many small files take no more statements", async () => {
  const [few, many] = await Promise.all([statementsFor(30), statementsFor(300)]);
  expect(Math.min(...Object.values(few))).toBeGreaterThan(5);
  expect(many).toEqual(few);
});
