import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { readFileBytes, requireBatch, requireSource } from "@countonce/db/reads";
import { noteListed } from "@countonce/db/writes";
import {
  applyBatch,
  dismiss,
  downloadFile,
  draftFix,
  fixFile,
  prune,
  revert,
  settlementRequest,
  submitJob,
} from "@countonce/pipeline/operations";
import { createSteps } from "@countonce/pipeline/steps";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliFor } from "../support/cli.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, directRunner, lockWaiters, receive } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { heldOf } from "../support/traces.ts";
import { shopifyOrder } from "../support/webhooks.ts";
import { workbookOf } from "../support/workbook.ts";
import { startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { temporalClient } from "../upgrade/support.ts";
import { EMAIL, file, HEADER, HER, handsOn, hers, his, named, REAL, shop } from "./erasure-shop.ts";

const inBrisbane = (yaml: string) => yaml.replace("UTC", "Australia/Brisbane");

test("a person in every format and every state of a row leaves no trace, though the erasure is killed once", async () => {
  const database = await migratedDatabase();
  const { db, sql, url } = database;
  const [runner, client] = await Promise.all([temporalRunner(db), temporalClient()]);
  const worker = startBuiltWorker(url);
  const it = handsOn(database, runner);
  const yaml = shopYaml("skip: { Receipt: [TEST] }");
  await apply(db, yaml);
  await apply(db, named("latin", shopYaml("encoding: windows-1252\nignore: [Email]")));
  await apply(db, "name: online\nextends: shopify-json");
  const customer = {
    email: EMAIL,
    last_name: "Quillfeather",
    default_address: { address1: "9 Wattlebird Lane" },
  };
  const orders = [
    shopifyOrder(1, { customer, line_items: [{ title: "Tea", price: "100.00", note: "For Zoë" }] }),
    shopifyOrder(2),
  ];
  const sheet = [HEADER, hers("X1", 5), his("X2", 6)].map((row) => row.split(","));

  const files: [name: string, content: string | Uint8Array, source?: string][] = [
    [
      "plain.csv",
      file(
        hers("A", 10),
        his("B", 20),
        hers("TEST", 1),
        hers("BAD", "ten"),
        hers("FIX", "many"),
        `${hers("RAGGED", 1)},more`,
        hers("SHIFTED", EMAIL),
      ),
    ],
    ["packed.csv.gz", gzipSync(file(hers("G1", 1), his("G2", 2)))],
    ["packed.zip", zipSync({ "orders.csv": Buffer.from(file(hers("Z1", 3), his("Z2", 4))) })],
    ["book.xlsx", await workbookOf(sheet)],
    ["wide.csv", Buffer.from(`\ufeff${file(hers("W1", 7))}`, "utf16le")],
    ["latin.csv", Buffer.from(file(hers("L1", 8), his("L2", 9)), "latin1"), "latin"],
    ["nested.json", JSON.stringify({ orders }, null, 2).replace("@", "\\u0040"), "online"],
    ["title.csv", `Orders of ${EMAIL}\n${file(his("T1", 11))}`],
  ];
  const deliverAll = async ({ deliver } = it) => {
    const summaries = [];
    for (const [fileName, content, source = "shop"] of files)
      summaries.push(await deliver(content, { fileName, source }));
    return summaries;
  };
  const first = await deliverAll();
  expect(first.map(({ status }) => status)).toEqual(files.map(() => "committed"));

  const problemOf = async (order: string) =>
    String((await it.problems("open")).find((row) => row.order_id === order).problem_id);
  await dismiss(db, { problem: await problemOf("BAD") }, `Asked ${EMAIL}`, TESTER);
  const { content } = await draftFix(db, { problem: await problemOf("FIX") }, TESTER);
  await it.deliver(fixFile(content).text.replace("many", "30"), { fileName: "fix.csv" });
  const taken = await it.deliver(file(hers("A", 12)), { fileName: "taken.csv" });
  await it.settle(taken.run_id, "take");
  await it.deliver(file(hers("G1", 99)), { fileName: "rejected.csv" });
  await it.deliver(file(hers("Z1", 98)), { fileName: "conflict.csv", policy: "quarantine-row" });
  const mistake = await it.deliver(file(hers("M1", 50), hers("M2", "?")), { fileName: `for-${EMAIL}.csv` });
  const batch = await requireBatch(db, mistake.batch_id);
  await revert(db, batch, { ...REAL, note: `Not ${EMAIL}'s` });
  await submitJob(db, { operation: "revert", batch, note: undefined, preview: true, actor: TESTER });
  await it.deliver(`${hers("H1", 1)}\n${his("H2", 2)}\n`, { fileName: "headless.csv" });
  await it.deliver(zipSync({ "a.csv": Buffer.from(file(hers("D", 1))), "b.csv": Buffer.from(file()) }), {
    fileName: "two.zip",
  });
  await receive(db, file(hers("N", 1)), { source: "shop", fileName: "never-run.csv" });

  const identity = () =>
    sql`select source_id, event_id, hash, amount_cents, run_id from countonce.ledger order by 1, 2`;
  const states = () =>
    sql`select id, hash, state, decision_id from countonce.quarantine_problems order by id`;
  const standing = async () => [await it.totals(), await identity(), await states()];
  const before = await standing();
  await sql`analyze`;
  const traces = await it.traces();
  const tables = [
    "actions",
    "batches",
    "conflicts",
    "decisions",
    "held_events",
    "jobs",
    "ledger",
    "quarantine_records",
    "runs",
    "withdrawn_events",
    "withdrawn_records",
  ];
  const others = [
    "fix.csv",
    "taken.csv",
    "rejected.csv",
    "conflict.csv",
    `for-${EMAIL}.csv`,
    "headless.csv",
    "two.zip",
    "never-run.csv",
  ];
  expect(traces).toEqual(
    expect.arrayContaining([
      ...tables,
      ...[...files.map(([name]) => name), ...others].map((name) => `file ${name}`),
    ]),
  );

  const cli = cliFor(url);
  const unasked = await cli(["erase", EMAIL]);
  expect(unasked).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("book.xlsx (shop): 1 row") });
  expect(unasked.stderr).toMatch(/Found in \d+ orders:.*\n {2}X1 \(shop\): 2026-03-02, A\$5\.00\n/s);
  expect(unasked.stderr).toMatch(/two\.zip \(shop\): not kept.*cannot reach:\n {2}backups/s);

  // Its last write is to the audit trail, so it is killed with all else done.
  const blocker = await sql.reserve();
  await blocker`begin`;
  await blocker`lock table countonce.actions in share mode`;
  const killed = cli(["erase", EMAIL, "--yes"]);
  await expect.poll(() => lockWaiters(db)).toBeGreaterThan(0);
  killed.kill("SIGKILL");
  await killed;
  await blocker`commit`;
  blocker.release();
  expect(await it.traces()).toEqual(traces);

  const erased = await cli(["erase", EMAIL.toUpperCase(), "--yes"]);
  expect(erased).toMatchObject({ exitCode: 0, stdout: "Erased 1 value. The totals are unchanged." });
  expect(await it.traces()).toEqual([]);
  expect(await it.traces(/Bob Stone/)).toEqual(
    expect.arrayContaining(["ledger", "file plain.csv", "file book.xlsx"]),
  );
  expect(await standing()).toEqual(before);
  expect(await differencesIn(db)).toEqual([]);
  expect(await sql`select description from countonce.actions where description like 'erased%'`).toEqual([
    { description: expect.stringMatching(/^erased 1 value from 16 stored files/) },
  ]);

  // The same files, their replays and a rolling export change nothing, and bring nobody back.
  const direct = handsOn(database);
  const replays = [];
  for (const { batch_id } of first) replays.push(await direct.replay(batch_id));
  const rolling = await it.deliver(
    file(hers("A", 12), hers("A", 10), hers("G1", 1), hers("BAD", "ten"), hers("FIX", "many"), his("B", 20)),
  );
  for (const summary of [...replays, ...(await deliverAll(direct)), rolling])
    expect(summary).toMatchObject({ status: "committed", new: 0 });
  expect(rolling).toMatchObject({ ignored: 3, quarantined: 3 });
  expect(await standing()).toEqual(before);

  expect((await it.reload(yaml)).changes).toEqual([]);
  expect((await it.reload(`${yaml}\nignore: [Street]`)).changes).toEqual([]);
  expect((await it.problems("dismissed")).map((row) => row.order_id).sort()).toEqual(["A", "BAD"]);
  const [{ batch_id: takenNow }] =
    await sql`select batch_id from countonce.runs where file_name = 'taken.csv' order by id desc limit 1`;
  await revert(db, await requireBatch(db, takenNow), REAL);
  expect(await it.totals()).toEqual(before[0]);
  expect(await differencesIn(db)).toEqual([]);
  expect(await it.traces()).toEqual([]);

  const runs = await sql`select id, batch_id from countonce.runs where executor = 'temporal'`;
  const histories = await Promise.all(
    runs.map(({ id, batch_id }) =>
      heldOf(client.workflow.getHandle(runner.temporal.workflowId({ runId: id, batchId: batch_id }))),
    ),
  );
  worker.kill("SIGKILL");
  expect(histories.length).toBeGreaterThan(files.length + 8);
  for (const text of [...histories, (await worker).all, unasked.all, erased.all])
    expect(text).not.toMatch(HER);
});

describe("under later settings", () => {
  test("a rolling export is still ignored, with or without her details, and decisions hold", async () => {
    const yaml = shopYaml("date_order: ymd");
    const it = await shop(yaml);
    await it.deliver(file(hers("A", 10), hers("NEGATIVE", -4), his("B", 20)));
    const moved = await it.deliver(file(hers("A", 10, "2 Wattlebird Road")));
    await it.settle(moved.run_id, "take");
    await dismiss(it.db, {}, "A refund", TESTER);
    await it.erase();

    await it.reload(`${inBrisbane(yaml)}\nallow_negative_amounts: true`);
    const totals = ["2026-03-02 web AUD 2 3000"];
    expect(await it.totals()).toEqual(totals);
    const repeated = await it.deliver(file(hers("A", 10), hers("NEGATIVE", "-4.00"), his("B", 20)));
    expect(repeated).toMatchObject({ status: "committed", new: 0, ignored: 2, quarantined: 1, conflicts: 0 });
    const anonymised = await it.deliver(file("A,2026-03-02 20:00,10,,Redacted,"));
    expect(anonymised).toMatchObject({ status: "committed", ignored: 1 });
    expect(await it.deliver(file(hers("A", 11)))).toMatchObject({ status: "rejected", conflicts: 1 });

    await it.reload(`${yaml}\nallow_negative_amounts: true`);
    expect(await it.totals()).toEqual(totals);
    expect(await it.problems("open")).toEqual([]);
    expect(await differencesIn(it.db)).toEqual([]);
    expect(await it.traces()).toEqual([]);
  });

  test("a row that they judge by an erased column waits in quarantine", async () => {
    const it = await shop();
    await it.deliver(file(hers("A", 10), his("B", 20)));
    await it.erase();
    await it.reload(shopYaml("where: { Name: [Bob Stone, Someone Else] }"));
    expect(await it.problems("open")).toMatchObject([
      { order_id: "A", message: expect.stringContaining("which was erased from this row") },
    ]);
  });

  test("her refund still counts when they come to date it by an erased column", async () => {
    const it = await shop(shopYaml("", { refunded: "Back" }));
    await it.deliver(`${HEADER},Back,Back on\n${hers("A", 10)},4,2026-04-03\n`);
    await it.erase();
    await it.reload(shopYaml("", { refunded: "Back", refunded_at: "Back on" }));
    expect(await it.problems("open")).toEqual([]);
    expect(await it.totals()).toEqual(["2026-03-02 web AUD 1 600"]);
  });

  test("a change that alters no event is applied, and one that alters hers is refused", async () => {
    const it = await shop();
    await it.deliver(file(hers("A", 10)));
    await it.erase();
    await apply(it.db, shopYaml("skip: { Receipt: [TEST] }"));
    await expect(apply(it.db, shopYaml("", { currency: { value: "NZD" } }))).rejects.toThrow(
      /currency "AUD" would be "NZD"/,
    );
  });
});

test("after an erasure her open rows can be fixed and settled, a take reverted, and another person erased", async () => {
  const it = await shop();
  const { batch_id } = await it.deliver(file(hers("A", 10), hers("BAD", "ten"), his("B", 20)));
  const rejected = await it.deliver(file(hers("A", 12)));
  await it.erase();
  const { content } = await draftFix(it.db, {}, TESTER);
  expect(await it.deliver(fixFile(content).text.replace(",ten,", ",1,"))).toMatchObject({ new: 1 });
  const request = await settlementRequest(it.db, {
    runId: rejected.run_id,
    choice: "take",
    note: "why",
    actor: TESTER,
  });
  expect(await applyBatch(directRunner(it.db), request)).toMatchObject({ new: 1, withdrawn: 1 });
  expect(await it.erase(["bob@example.com"])).toMatchObject({ files: [{ rows: 1 }], events: 1 });
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 3 3300"]);

  expect(await revert(it.db, request.batch, REAL)).toMatchObject({ restored: 1 });
  expect(await it.replay(batch_id)).toMatchObject({ new: 0, ignored: 2, quarantined: 1 });
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 3 3100"]);
  expect(await differencesIn(it.db)).toEqual([]);
  expect(await it.traces(/quillfeather|stone/i)).toEqual([]);
});

test("all lines of her order go, and a later part of it is still told from a restatement", async () => {
  const it = await shop(shopYaml("lines: sum\nline_id: Line", { updated_at: "Changed" }));
  const lines = (...rows: string[]) =>
    `Receipt,When,Changed,Line,Total,Email,Gift note\n${rows.join("\n")}\n`;
  const line = (changed: number, id: number, rest: string) =>
    `A,2026-03-02 10:00,2026-03-0${changed} 10:00,${id},${id}0,${rest}`;
  const order = [
    line(2, 1, `${EMAIL},`),
    "B,2026-03-02 10:00,2026-03-02 10:00,1,5,,",
    line(2, 2, ",For Zoë"),
  ];
  const { batch_id } = await it.deliver(lines(...order));
  expect(await it.erase()).toMatchObject({ files: [{ rows: 2 }], events: 1 });
  expect(await it.replay(batch_id)).toMatchObject({ ignored: 2, merged_lines: 1 });
  expect(await it.deliver(lines(line(3, 3, `${EMAIL},`)))).toMatchObject({ reasons: { partial_order: 1 } });
  expect(await it.deliver(lines(line(4, 1, ","), line(4, 2, ","), line(4, 3, ",")))).toMatchObject({
    new: 1,
  });
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 2 6500"]);
  expect(await it.traces()).toEqual([]);
  expect(await differencesIn(it.db)).toEqual([]);
});

test("a pruned file's rows are erased too, and the file is erased when it comes again, also for another source", async () => {
  const it = await shop();
  const content = file(hers("A", 10), hers("BAD", "ten"));
  await it.deliver(content);
  await dismiss(it.db, {}, "A test", TESTER);
  await expect.poll(async () => (await prune(it.db, "1s", REAL)).files).toBe(1);
  expect(await it.erase()).toMatchObject({ files: [], events: 1, quarantine_records: 1 });
  expect(await it.traces()).toEqual([]);

  const again = await it.deliver(content);
  expect(again).toMatchObject({ ignored: 1, quarantined: 1 });
  await apply(it.db, named("other", shopYaml("role: check")));
  expect(await it.deliver(content, { source: "other" })).toMatchObject({ new: 1 });
  expect(await it.replay(again.batch_id)).toMatchObject({ ignored: 1 });
  expect(await it.traces()).toEqual([]);
  const download = await Readable.from(
    downloadFile(it.db, await requireBatch(it.db, again.batch_id), TESTER),
  ).toArray();
  expect(Buffer.concat(download).toString()).toContain(
    `${HEADER}\nA,2026-03-02 20:00,10,[erased],[erased],[erased]\n`,
  );
});

test("a later file that is refused says why, is not kept, and loads once its source is mended", async () => {
  const it = await shop(shopYaml("", { amount: "Sum" }));
  await it.erase();
  const refused = await it.deliver(file(hers("A", 10)));
  expect(refused.error).toMatchObject({
    code: "missing_column",
    message: expect.stringMatching(/"Sum".*deliver it again/s),
  });
  await apply(it.db, shopYaml());
  expect(await it.deliver(file(hers("A", 10)))).toMatchObject({ new: 1 });
  expect(await it.traces()).toEqual([]);
});

test("a run that had staged her rows before the erasure stages them again", async () => {
  const it = await shop();
  const real = createSteps(it.db);
  let validations = 0;
  const steps: typeof real = {
    ...real,
    async validate(input) {
      const staged = await real.validate(input);
      if (validations++ === 0) {
        await it.erase();
        expect(await it.traces()).toEqual([]);
      }
      return staged;
    },
  };
  const runner = { db: it.db, steps };
  const batch = await receive(it.db, file(hers("A", 10)), { source: "shop" });
  expect(await applyBatch(runner, { batch, actor: TESTER })).toMatchObject({ error: null, new: 1 });
  expect(validations).toBe(2);
  expect(await it.traces()).toEqual([]);
  await expect(readFileBytes(it.db, batch).next()).rejects.toMatchObject({ code: "file_replaced" });
});

test("deliveries that race with an erasure are all erased", async () => {
  const it = await shop();
  const deliveries = (async () => {
    for (let i = 0; i < 12; i++) {
      const content = file(hers(`R${i}`, 1));
      // Without Temporal, a run whose file is replaced as it is read is not tried again by itself.
      if ((await it.deliver(content)).status !== "committed") await it.deliver(content);
    }
  })();
  await expect.poll(async () => (await it.totals()).length).toBe(1);
  await Promise.all([it.erase(), deliveries]);
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 12 1200"]);
  expect(await it.traces()).toEqual([]);
});

test("two sources that read one file each keep their own rows of it", async () => {
  const it = await shop(shopYaml("stream: orders"));
  await apply(it.db, named("till", shopYaml("stream: sales", { channel: { value: "till" } })));
  const record = (stream: string, Receipt: string, more = {}) =>
    JSON.stringify({
      type: "RECORD",
      stream,
      record: { Receipt, When: "2026-03-02", Total: 1, EMAIL, ...more },
    });
  const content = [
    record("orders", "A"),
    record("sales", "B"),
    record("orders", "C", { _sdc_deleted_at: "2026-03-03" }),
  ].join("\n");
  const loads = [await it.deliver(content), await it.deliver(content, { source: "till" })];
  expect(await it.erase()).toMatchObject({ files: [{ source: "shop, till", rows: 3, dropped: false }] });
  expect(await it.replay(loads[0].batch_id)).toMatchObject({ new: 0, ignored: 1, quarantined: 1 });
  expect(await it.replay(loads[1].batch_id)).toMatchObject({ new: 0, ignored: 1, quarantined: 0 });
  await expect(it.reload(shopYaml("stream: sales"))).rejects.toThrow("these settings would read others");
  expect(await it.traces()).toEqual([]);
});

test("an inbox still knows a loaded file whose name held her", async () => {
  const it = await shop();
  const source = await requireSource(it.db, "shop");
  const listed = [
    { location: `/in/${EMAIL}.csv`, signature: "1", size: 1, modified_at: "2026-03-01T00:00:00Z" },
  ];
  await noteListed(it.db, source, 1, listed);
  await it.sql`update countonce.inbox_files set state = 'loaded'`;
  await it.erase();
  await noteListed(it.db, source, 2, listed);
  expect(await it.sql`select state from countonce.inbox_files`).toEqual([{ state: "loaded" }]);
  expect(await it.traces()).toEqual([]);
});

test("a value stays where it is an id or a dimension, and the erasure says so", async () => {
  const it = await shop(shopYaml("dimensions: { buyer: Email }"));
  await it.deliver(file(hers("A", 10), hers("B", 20).replace("Zoe.", "mary.zoe.").replace("Zoë", "Mary")));
  expect(await it.erase()).toMatchObject({ events: 1, stays_in: ["dimensions"] });
  expect(await it.traces(/zoë/i)).toEqual([]);
  expect(await it.traces(/Mary Quill/)).toEqual(["file orders.csv", "ledger"]);
  await it.sql`update countonce.ledger set channel = 'till' where order_id = 'A'`;
  expect(await differencesIn(it.db)).toContainEqual(expect.stringContaining("not what its erasure left"));
});

test("a value stays where it names a tender, and the erasure says so", async () => {
  const it = await shop(shopYaml("", { tender: "Name" }));
  await it.deliver(file(hers("A", 10), his("B", 20)));
  expect(await it.erase(["Zoë Quillfeather"])).toMatchObject({ stays_in: ["tenders"] });
});

test("a value that would strip other people's rows is refused", async () => {
  const it = await shop();
  await it.deliver(file(...Array.from({ length: 40 }, (_, i) => his(`B${i}`, 1))));
  const refusals = {
    Bob: "fewer than 6 letters",
    "@example.com": "a whole domain",
    Completed: "is a status",
    "example.com": "40 orders have it, which is most of them",
    street: "the name of a column",
  };
  for (const [value, why] of Object.entries(refusals)) await expect(it.erase([value])).rejects.toThrow(why);
  expect(await it.sql`select from countonce.erased_values`).toHaveLength(0);
  expect(await it.traces(/\[erased\]/)).toEqual([]);
});
