import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { migrate } from "@countonce/db/migrate";
import { readRefusals, requireBatch } from "@countonce/db/reads";
import { applyBatch } from "@countonce/pipeline/operations";
import { listPeople } from "@countonce/pipeline/people";
import { readReport } from "@countonce/pipeline/report";
import { writeFixMark } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, differencesIn, directRunner, indexesOf, load, receive } from "../support/pipeline.ts";
import { expectBooksCarryOn } from "./books-data.ts";
import { expectLaterDataHolds } from "./later-data.ts";
import { answersOf, DUMPS, dumpOf, restored } from "./support.ts";

const releases = readdirSync(DUMPS).flatMap((name) => name.match(/^(.*)\.sql$/)?.[1] ?? []);

/**
 * Without the sources' partitions, which follow the data. The first restore changes a check constraint's brackets, and
 * names a view's unnamed constant after its type.
 */
const schemaOf = async (url: string) =>
  (await dumpOf(url, "--schema-only", "--exclude-table=countonce.(ledger|facts)_[0-9]+"))
    .replace(/[()]/g, "")
    .replace(/(?<=::text) AS text\b|(?<=::integer) AS int4\b/g, "");

test.each(releases)("a database of release %s opens whole, and carries on", async (release) => {
  const { deliveries, answers } = JSON.parse(readFileSync(join(DUMPS, `${release}.json`), "utf8"));
  const { db, sql, url } = await restored(`dumps/${release}.sql`);
  await migrate(db, url);

  expect(await schemaOf(url), "A recorded migration was edited: see test/upgrade/README.md").toBe(
    await schemaOf((await migratedDatabase()).url),
  );
  expect(await differencesIn(db)).toEqual([]);
  if (release === "0.1.0") {
    // The changelog's upgrade step for payments beside other sales.
    await expect(answersOf(db)).rejects.toThrow('In the file of source "pay", set `role: check`');
    await apply(db, "name: pay\nextends: stripe-csv\nrole: sales");
  }
  // A later release may add columns to an answer.
  expect(await answersOf(db)).toMatchObject(answers);

  // The report has a history from before it existed.
  for (const [name, totals] of Object.entries<{ amount_cents: string }[]>(answers)) {
    const [, as_of] = /^totals as of (\d+)$/.exec(name) ?? [];
    if (!as_of) continue;
    const { rows } = await readReport(db, { as_of });
    expect(
      rows.reduce((sum, row) => sum + row.net_cents + row.not_sales_cents, 0n),
      name,
    ).toBe(totals.reduce((sum, row) => sum + BigInt(row.amount_cents), 0n));
  }

  for (const { content, options, batch_id } of deliveries) {
    // Replayed first, so that the bytes are the dump's own.
    const request = { batch: await requireBatch(db, batch_id), policy: options.policy, actor: TESTER };
    expect(await applyBatch(directRunner(db), request)).toMatchObject({ status: "committed", new: 0 });
    expect((await receive(db, content, options)).id).toBe(batch_id);
  }
  expect((await answersOf(db)).totals).toMatchObject(answers.totals);
  expect(await load(db, csv(manyEvents(2)))).toMatchObject({ status: "committed", new: 2 });
  if (release !== "0.1.0") await expectLaterDataHolds(db, release);
  if (answers.exports) await expectBooksCarryOn(db);
  await apply(db, "name: added-since");
  await load(db, csv([{}]), { source: "added-since" });
  const indexed = await sql`select distinct source_id from countonce.ledger order by 1 desc`;
  for (const { source_id } of indexed)
    expect(await indexesOf(db, source_id), "A change to a source's indexes needs a migration").toEqual(
      await indexesOf(db, indexed[0].source_id),
    );
  expect(await differencesIn(db)).toEqual([]);
});

test("the upgrade leaves only the fields of closed problems, where their source leaves columns out", async () => {
  const { db, sql, url } = await restored("dumps/0.1.0.sql");
  await sql`update countonce.source_versions set settings = jsonb_set(settings, '{reading,ignore}', '["Email", "customer.phone", "Имя"]')`;
  await sql`update countonce.quarantine_records set original = original || ',ann@example.com'`;
  const kept = { columns: { note: "stays", customer: { id: "7" }, город: "stays" } };
  const customer = { id: "7", phone: "555" };
  const details = { columns: { ...kept.columns, customer, email: "ann@example.com", имя: "Ann" } };
  await sql`
    update countonce.conflicts set payload = payload::jsonb || ${JSON.stringify({ details: { ...details, lines: [details, { columns: { email: "x" } }] } })}::text::jsonb`;
  await migrate(db, url);
  expect(
    await sql`select distinct payload::jsonb -> 'details' as details, standing_payload::jsonb ? 'details' as has from countonce.conflicts`,
  ).toEqual([{ details: { ...kept, lines: [kept, {}] }, has: false }]);
  const [taken] = await sql`select original from countonce.quarantine_records where problem_id = 6`;
  expect(taken.original).toMatch(
    /^Only its fields are kept: .*"ordered_at": "2026-03-01T10:00:00Z".*"amount_cents": "1000"/,
  );
  const states = await sql`
    select state, bool_or(original like '%ann@%') as has_text, bool_and(text_key is not null) as has_key
    from countonce.quarantine_records join countonce.quarantine_problems on id = problem_id group by 1 order by 1`;
  expect(states).toEqual([
    { state: "dismissed", has_text: false, has_key: true },
    { state: "open", has_text: true, has_key: false },
    { state: "resolved", has_text: false, has_key: true },
  ]);
});

test("the upgrade resolves a dismissed problem whose payload counts, so that a reload keeps it", async () => {
  const { db, sql, url } = await restored("dumps/0.1.0.sql");
  const [event] = await sql`
    update countonce.quarantine_problems problem set (event_id, hash) = (event.event_id, event.hash)
    from countonce.ledger event where problem.id = 2 and (event.source_id, event.event_id) = (1, 'b') returning event.run_id`;
  await migrate(db, url);
  expect(
    await sql`select state, decision_id, resolved_run_id from countonce.quarantine_problems where id = 2`,
  ).toEqual([{ state: "resolved", decision_id: null, resolved_run_id: event.run_id }]);
  expect(
    await sql`select distinct settlement ? 'seen' as has from countonce.runs where settlement is not null`,
  ).toEqual([{ has: true }]);
});

test("the upgrade ties a fix that did not load to its problem, and a finding to the close that accepted it", async () => {
  const { db, sql, url } = await restored("dumps/0.2.0.sql");
  const named = "ab".repeat(32);
  const original = `a,b,${writeFixMark({ hash: named, lines: 1, dateOrder: "dmy", decimalMark: ".", snapshotAt: "2026-03-01T10:00:00Z" })}`;
  // In the dump's file of fixes, line 2 loaded as a fix. Line 4 is an invalid attempt, and line 5 is in an ordinary file.
  await sql`
    insert into countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, message, original, is_attempt)
    select 3, (select min(id) from countonce.batches where has_fixes = (line < 5)), line, 6, 'payload_conflict', 'planted', ${original}, line = 4
    from generate_series(2, 5) line`;
  await sql`update countonce.stored_findings set (accepted_at, accepted_by, note) = ('2026-01-09', 'test', 'Signed') where id = 2`;
  await migrate(db, url);

  expect(
    await sql`select line, encode(mends, 'hex') as mends from countonce.quarantine_records where mends is not null`,
  ).toEqual([{ line: 3, mends: named }]);
  // Finding 2 was accepted by hand, by the same person and with the same note.
  expect(
    await sql`select finding.id from countonce.stored_findings finding join countonce.closes on at = accepted_at`,
  ).toEqual([{ id: 1 }]);
});

test("the upgrade keeps one OpenID link for each person, and lets only those who were added for OpenID make one", async () => {
  const { db, sql, url } = await restored("dumps/0.2.0.sql");
  await sql`
    insert into countonce.people (id, email, role, created_at)
    select id, id, 'viewer', '2026-01-01' from unnest(array['both', 'moved', 'new', 'reset', 'twice']) id`;
  await sql`
    insert into countonce.accounts (id, person_id, provider_id, account_id, created_at)
    select gen_random_uuid(), person, provider, account, day::timestamptz from (values
      ('both', 'credential', 'both', '2026-01-01'), ('both', 'openid', 'https://a/ 1', '2026-01-02'),
      ('moved', 'openid', 'https://a/ 2', '2026-01-02'), ('moved', 'openid', 'https://b/ 2', '2026-01-03'),
      ('reset', 'credential', 'reset', '2026-01-02'),
      ('twice', 'openid', 'https://a/ 3', '2026-01-02'), ('twice', 'openid', 'https://a/ 4', '2026-01-03')
    ) given (person, provider, account, day)`;
  await sql`update countonce.accounts set updated_at = created_at`;
  await sql`
    insert into countonce.sessions (id, person_id, token, expires_at)
    select id, id, id, 'infinity' from unnest(array['both', 'twice']) id`;
  await migrate(db, url);

  expect((await listPeople(db, TESTER)).map(({ email, openid }) => `${email} ${openid}`)).toEqual([
    "ann@shop.example no",
    "both linked",
    "moved linked",
    "new awaited",
    "reset awaited",
    "twice linked",
  ]);
  const audited =
    await sql`select description from countonce.actions where actor = 'upgrade' and description like '%company%' order by 1`;
  expect(audited.map(({ description }) => description)).toEqual([
    "kept both linked to the company account https://a/ 1",
    "kept moved linked to the company account https://b/ 2",
    "kept twice linked to the company account https://a/ 3",
    "unlinked moved from the company account https://a/ 2",
    "unlinked twice from the company account https://a/ 4",
  ]);
  expect(await sql`select id from countonce.sessions where id in ('both', 'twice')`).toEqual([
    { id: "both" },
  ]);
});

test("the upgrade makes doubts of earlier refusals, and knows of earlier deletions and restorations", async () => {
  const { db, sql, url } = await restored("dumps/0.2.0.sql");
  await sql`
    insert into countonce.webhook_tallies select id, 'refused', 2, now(), detail from countonce.sources join (values
      ('hooked', 'The body is larger than 1047552 bytes, the limit for one webhook.'),
      ('stores', 'Its signature does not match the secret.')) refused (name, detail) using (name)`;
  await sql`
    update countonce.ledger set event_id = order_id || '#restored@2026-03-02T10:00:00Z'
    where source_id = (select id from countonce.sources where name = 'hooked')`;
  await migrate(db, url);
  expect(await readRefusals(db)).toMatchObject([
    { source: "hooked", is_genuine: true, deliveries: 2 },
    { source: "stores", is_genuine: false, deliveries: 2 },
  ]);
  expect(await sql`select order_id, mark from countonce.trash_moves`).toEqual([
    { order_id: "1", mark: "restored" },
  ]);
});
