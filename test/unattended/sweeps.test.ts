import { appendFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { askForSweep } from "@countonce/db/writes";
import { closePeriod, commandInbox, revert } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core";
import { beforeAll, describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { inboxSource, watchedSource } from "./inbox-source.ts";
import { HAS_SSHD, type Sshd, startSshd } from "./sshd.ts";
import { drop, runsOf, serveS3 } from "./support.ts";

const LINES =
  "lines: sum\nfields: {order_id: Id, ordered_at: Day, channel: {value: web}, status: {value: placed}, currency: {value: AUD}, amount: Total}";

describe.each(HAS_SSHD ? ["a folder", "SFTP"] : ["a folder"])("in %s", (kind) => {
  let sshd: Sshd | undefined;
  beforeAll(async () => {
    if (kind === "SFTP") sshd = await startSshd();
    return sshd?.stop;
  });
  const sourceOfKind = (settings = "") =>
    sshd ? watchedSource(settings, sshd.inbox) : inboxSource(settings);

  test("half a file is left until it has settled; if it grows later, the rest is loaded, and a cut order is a conflict", async () => {
    const { db, folder, sweep, letSettle } = await sourceOfKind(LINES);
    const path = join(folder, "a.csv");
    writeFileSync(path, "Id,Day,Total\n1,2026-03-01,10\n");
    expect(await sweep()).toMatchObject({ backlog: 1 });
    expect(await runsOf(db)).toEqual([]);

    for (const more of ["", "2,2026-03-01,20\n", "2,2026-03-01,5\n"]) {
      if (more) appendFileSync(path, more);
      await sweep();
      await letSettle();
      await sweep();
    }
    expect(await runsOf(db)).toEqual(["a.csv committed", "a.csv committed", "a.csv rejected"]);
    expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 2 3000"]);
  });

  test("a file that changes or goes between the listing and the reading is not loaded", async () => {
    const { db, folder, sweep } = await sourceOfKind();
    for (const name of ["a.csv", "b.csv"]) drop(folder, name, csv([{}]));
    const afterListing = () => {
      appendFileSync(join(folder, "a.csv"), "e2,");
      rmSync(join(folder, "b.csv"));
    };
    await sweep({ afterListing });

    expect(await runsOf(db)).toEqual([]);
    expect(await sweep()).toMatchObject({ backlog: 1 });
  });

  test("a touched or copied file is no new run", async () => {
    const { db, folder, sweep } = await sourceOfKind();
    const files = { "a.csv": csv([{}]), "b.csv": csv([{ amount_cents: 5 }]) };
    for (const prefix of ["", "", "copy of "]) {
      for (const [name, content] of Object.entries(files)) drop(folder, prefix + name, content);
      await sweep();
    }
    expect(await runsOf(db)).toEqual(["a.csv committed", "b.csv rejected"]);
  });

  test("only the folder's own, finished files that fit the pattern are listed, a page at a time", async () => {
    const { sql, folder, configure, reach, sweep } = await sourceOfKind();
    await configure("", { ...reach(folder), pattern: "*.csv*" });
    const names = Array.from({ length: 250 }, (_, i) => `${i} é.CSV`);
    mkdirSync(join(folder, "old.csv"));
    for (const name of [...names, ".a.csv", "~$a.csv", "a.csv.part", "a.txt", "old.csv/a.csv"])
      writeFileSync(join(folder, name), "x");
    const links = { "link.csv": "a.txt", "broken.csv": "absent", "folder.csv": "old.csv" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
    await sweep({ pace: { listingPage: 40 } });

    const listed = await sql`select location from countonce.inbox_files where size = 1`;
    expect(listed.map(({ location }) => basename(location)).sort()).toEqual([...names, "link.csv"].sort());
    expect(await sweep()).toMatchObject({ backlog: 251 });
  });
});

test("a refused file is reported once, and tried again when the source is mended", async () => {
  const { db, folder, configure, sweep } = await inboxSource();
  drop(folder, "a.csv", csv([{ ordered_at: "03/04/2026" }]));
  await sweep();
  expect(await sweep()).toMatchObject({ stuck: 1, stuck_files: [{ run_id: 1 }] });
  await configure("date_order: dmy");

  expect(await sweep()).toMatchObject({ stuck: 0, backlog: 0 });
  expect(await runsOf(db)).toEqual(["a.csv refused", "a.csv committed"]);
});

test("a file that cannot even become a run is reported once, holds up no other, and stops a close", async () => {
  const { db, sql, folder, sweep } = await inboxSource(
    `${LINES}\nsnapshot: true\nsnapshot_time_from: "{YYYY}-{MM}-{DD}.csv"`,
  );
  for (const name of ["0.csv", "2026-03-02.csv"]) drop(folder, name, "Id,Day,Total\n1,2026-03-01,10\n");
  await sweep();

  expect((await sweep()).stuck_files).toMatchObject([
    { run_id: null, problem: expect.stringContaining("the name does not fit") },
  ]);
  expect(await runsOf(db)).toEqual(["2026-03-02.csv committed"]);
  expect([...(await sql`select kind, details from countonce.alerts`)]).toEqual([
    { kind: "refused", details: { file_name: "0.csv", error_code: "missing_setting" } },
  ]);

  const close = () => closePeriod(db, "2026-03", { actor: TESTER, preview: false });
  await expect(close()).rejects.toThrow("1 inbox file did not load (source shop)");
  rmSync(`${folder}/0.csv`);
  await sweep();
  await close();
});

test.each([
  ["database_unreachable", ["a.csv failed", "a.csv committed"]],
  ["check_failed", ["a.csv failed"]],
] as const)("after a run fails with %s, the next tick gives %j", async (code, runs) => {
  const { db, folder, sweep } = await inboxSource();
  drop(folder, "a.csv", csv([{}]));
  const commit = () => Promise.reject(new CountonceError(code, "It failed."));
  await sweep({ runner: { db, steps: { ...directRunner(db).steps, commit } } });
  await sweep();

  expect(await runsOf(db)).toEqual(runs);
});

test("a pause stops a sweep that is under way", async () => {
  const { db, folder, sweep } = await inboxSource();
  for (const id of ["a", "b", "c"]) drop(folder, `${id}.csv`, csv(manyEvents(1, {}, id)));

  const { steps } = directRunner(db);
  const commit = async (input, staging) => {
    await commandInbox(db, null, "shop", "pause", TESTER);
    return steps.commit(input, staging);
  };

  expect(await sweep({ runner: { db, steps: { ...steps, commit } } })).toMatchObject({ backlog: 2 });
});

test("a tick that starts after a pause loads nothing, and a sweep that is asked for is the only one", async () => {
  const { db, folder, sweep } = await inboxSource();
  drop(folder, "a.csv", csv(manyEvents(1, {}, "a")));
  await commandInbox(db, null, "shop", "pause", TESTER);
  await sweep();
  expect(await runsOf(db)).toEqual([]);

  await askForSweep(db, (await requireSource(db, "shop")).id);
  await sweep();
  drop(folder, "b.csv", csv(manyEvents(1, {}, "b")));
  await sweep();
  expect(await runsOf(db)).toEqual(["a.csv committed"]);
});

test.each([
  ["AccessDenied", 403],
  ["InvalidObjectState", 403],
  ["KMS.DisabledException", 400],
])("an object that gets %s is reported once, and read when that is mended", async (code, status) => {
  const { db, sql, sweep } = await inboxSource();
  await apply(db, "name: shop\ninbox: { path: s3://orders, every: 1h }");
  const content = csv([{}]);
  let isMended = false;
  await serveS3((request, response) => {
    if (request.url.includes("list-type")) {
      response.end(`<ListBucketResult><Contents><Key>a.csv</Key><ETag>"1"</ETag><Size>${content.length}</Size>
        <LastModified>2026-03-01T00:00:00Z</LastModified></Contents></ListBucketResult>`);
    } else if (isMended) response.writeHead(200, { etag: '"1"' }).end(content);
    else response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
  });

  await sweep();
  expect(await sweep()).toMatchObject({ stuck_files: [{ problem: expect.stringContaining(code) }] });
  isMended = true;
  expect(await sweep()).toMatchObject({ stuck: 0, backlog: 0 });
  expect(await runsOf(db)).toEqual(["a.csv committed"]);
  expect(await sql`select from countonce.alerts`).toHaveLength(1);
});

test("a folder that has gone is named", async () => {
  const { folder, sweep } = await inboxSource();
  rmSync(folder, { recursive: true });
  await expect(sweep()).rejects.toThrow(`The folder ${folder} cannot be read (ENOENT)`);
});

test("a reverted file is not swept in again, under any name, but can be ingested", async () => {
  const { db, folder, sweep } = await inboxSource();
  drop(folder, "a.csv", csv([{}]));
  await sweep();
  const [{ batch_id }] = await db.$client`select batch_id from countonce.runs`;
  await revert(db, await requireBatch(db, batch_id), { actor: TESTER, preview: false });
  drop(folder, "copy.csv", csv([{}]));
  await sweep();
  expect(await totalsOf(db)).toEqual([]);
  expect(await load(db, csv([{}]), { source: "shop" })).toMatchObject({ new: 1 });
});
