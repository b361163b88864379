// Each operation that asks first does what its preview showed, or nothing.

import { Readable } from "node:stream";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  acceptFindings,
  applyBatch,
  awaitJob,
  closePeriod,
  dismiss,
  draftFix,
  dryRun,
  fixFile,
  PreviewChanged,
  prune,
  receiveFile,
  reload,
  removeSource,
  reopenPeriod,
  revert,
  submitJob,
} from "@countonce/pipeline/operations";
import {
  describeAccountChanges,
  describeDimensionChange,
  describeLosses,
  describeReportChanges,
} from "@countonce/pipeline-core/display";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { describe, expect, test } from "vitest";
import { ANN, BOB } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { TILLS, tillFile, trade, zFile, zReports } from "../support/tills.ts";

const HEADER = "Receipt,When,Total,GST,Store,Till";
const fileOf = (...rows: string[]) => `${[HEADER, ...rows].join("\n")}\n`;
const sale = (id: string, total = "11.00", day = "2025-03-02") => `${id},${day},${total},1.00,bondi,t1`;

async function shop(yaml = shopYaml()) {
  const { db, sql } = await migratedDatabase();
  await apply(db, yaml);
  const deliver = (...rows: string[]) => load(db, fileOf(...rows), { source: "shop" });
  return {
    db,
    sql,
    deliver,
    /** As a batch of gathered webhooks arrives. */
    async hook(Receipt: string, When = "2025-03-02") {
      const line = JSON.stringify({ Receipt, When, Total: "11.00", GST: "1.00", Store: "bondi", Till: "t1" });
      const batch = await receiveFile(db, {
        source: await requireSource(db, "shop"),
        actor: ANN,
        fileName: "webhooks.jsonl",
        bytes: Readable.from([Buffer.from(`${line}\n`)]),
        isGathered: true,
      });
      const request = { batch, policy: "quarantine-row", actor: ANN, isGathered: true } as const;
      expect(await applyBatch(directRunner(db), request)).toMatchObject({ new: 1 });
    },
    async fixAll() {
      const { text } = fixFile((await draftFix(db, {}, BOB)).content);
      expect(await load(db, text.replace(",x,", ",5.00,"), { source: "shop" })).toMatchObject({ new: 1 });
    },
    reverting:
      ({ batch_id }) =>
      async (options) =>
        revert(db, await requireBatch(db, batch_id), { actor: ANN, ...options }),
    reloading: (next: string) => (options) =>
      reload(db, parseSourceFile(next, "shop.yaml"), next, { actor: ANN, ...options }),
    cents: async () =>
      (await totalsOf(db, "shop")).reduce((sum, group) => sum + Number(group.split(" ").at(-1)), 0),
  };
}

const previewOf = (operate) => operate({ preview: true });
const confirm = (operate, { token }) => operate({ preview: false, token });

/** Confirms a preview that no longer holds, and gives the new one. */
async function refused(operate, preview) {
  const error = await confirm(operate, preview).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PreviewChanged);
  return error.preview;
}

describe("a revert", () => {
  test("is refused once a colleague has fixed one of its rows, and the new preview can be confirmed", async () => {
    const { sql, deliver, fixAll, reverting, cents } = await shop();
    const operate = reverting(await deliver(sale("1"), sale("2", "x")));
    const first = await previewOf(operate);
    await fixAll();

    const second = await refused(operate, first);
    expect([first.summary, second.summary]).toMatchObject([{ withdrawn: 1 }, { withdrawn: 2, run_id: null }]);
    expect(await cents()).toBe(1600);
    expect(await sql`select from countonce.runs where kind = 'revert'`).toHaveLength(0);
    expect(await confirm(operate, second)).not.toHaveProperty("token");
    expect(await cents()).toBe(0);
  });

  test("gets through while webhooks change the same day, but not with another batch's token", async () => {
    const { deliver, hook, reverting, cents } = await shop();
    const [operate, other] = [reverting(await deliver(sale("1"))), reverting(await deliver(sale("2")))];
    const preview = await previewOf(operate);
    expect(describeReportChanges(preview.report_changes).rows).toEqual([
      ["2025-03", "-1", "-A$11.00", "", "", "-A$11.00", ""],
    ]);
    await hook("3");
    await refused(other, preview);
    await refused(operate, { token: "nonsense" });
    await confirm(operate, preview);
    expect(await cents()).toBe(2200);
  });

  test("gives its new preview through a job too", async () => {
    const { db, deliver, fixAll } = await shop();
    const batch = await requireBatch(db, (await deliver(sale("1"), sale("2", "x"))).batch_id);
    async function operate(options) {
      const id = await submitJob(db, { operation: "revert", batch, actor: ANN, ...options });
      return (await awaitJob(db, null, id, 60_000, ANN)).result;
    }
    const first = await previewOf(operate);
    await fixAll();
    expect(await confirm(operate, await refused(operate, first))).toMatchObject({
      summary: { withdrawn: 2 },
    });
  });
});

describe("a reload", () => {
  const WITH_TAX = shopYaml("", { tax: "GST" });

  test("gets through while webhooks arrive, and reads them too", async () => {
    const { deliver, hook, reloading } = await shop();
    await deliver(sale("1"));
    await hook("2");
    const preview = await previewOf(reloading(WITH_TAX));
    await hook("3");
    expect(await confirm(reloading(WITH_TAX), preview)).toMatchObject({
      report_changes: [{ after: { orders: 3, tax_cents: 300n } }],
    });
  });

  test("is refused after a file, a decision or a revert, and under other settings", async () => {
    const { db, deliver, reverting, reloading } = await shop();
    const operate = reloading(WITH_TAX);
    await deliver(sale("1"), sale("2", "x"));
    let preview = await previewOf(operate);
    await refused(reloading(shopYaml()), preview);

    const second = await deliver(sale("3"));
    preview = await refused(operate, preview);
    expect(preview).toMatchObject({ files: 2, quarantined_after: 1 });
    await dismiss(db, { problem: "1" }, "A test", BOB);
    preview = await refused(operate, preview);
    expect(preview).toMatchObject({ files: 2, quarantined_after: 0 });
    await reverting(second)({ preview: false });
    preview = await refused(operate, preview);
    expect((await requireSource(db, "shop")).version).toBe(1);
    expect(await confirm(operate, preview)).toMatchObject({ files: 1 });
  });

  test("shows tenders that are gained or lost where the report stays the same, and warns of what is lost", async () => {
    const { deliver, reloading } = await shop(
      shopYaml("components: { shipping: GST }\ntenders: { card: Total }"),
    );
    await deliver(sale("1"), sale("2", "22.00", "2025-04-02"));
    const shown = async (settings: string) => {
      const preview = await previewOf(reloading(shopYaml(settings)));
      expect([preview.changes, preview.report_changes]).toEqual([[], []]);
      const [, ...rows] = describeAccountChanges(preview.account_changes);
      return [...rows.map((cells) => cells.join(" ")), describeLosses(preview)];
    };
    expect(await shown("components: { shipping: GST }\ntenders: { card: { sum: [Total] } }")).toEqual([null]);
    expect(
      await shown("components: { shipping: GST }\ntenders: { card: { sum: [Total, -GST] }, cash: GST }"),
    ).toEqual(["tender:card A$33.00 A$31.00 -A$2.00", "tender:cash A$0.00 A$2.00 +A$2.00", null]);
    expect(await shown("")).toEqual([
      "goods:tax_unknown -A$31.00 -A$33.00 -A$2.00",
      "shipping -A$2.00 A$0.00 +A$2.00",
      "tender:card A$33.00 A$0.00 -A$33.00",
      "tender:unknown A$0.00 A$33.00 +A$33.00",
      'The source would lose the component "shipping" and the tender "card"',
    ]);
  });

  test("shows each change to the report where no total changes", async () => {
    const { deliver, reloading } = await shop(shopYaml("dimensions: { store: Store }", { tax: "GST" }));
    await deliver(sale("1"), sale("2", "22.00", "2025-04-02"));
    const shown = async (yaml: string) => {
      const { changes, report_changes, dimension_changes } = await previewOf(reloading(yaml));
      expect(changes).toEqual([]);
      return [
        ...describeReportChanges(report_changes).rows.map((cells) => cells.filter(Boolean).join(" ")),
        ...dimension_changes.map(describeDimensionChange),
      ];
    };
    expect(await shown(shopYaml("dimensions: { store: Store }", { tax: "GST" }))).toEqual([]);
    expect(await shown(shopYaml("dimensions: { till: Till }"))).toEqual([
      "2025-03 A$1.00 → not known",
      "2025-04 A$1.00 → not known",
      "The report loses the dimension store, which had 1 value.",
      "The report gains the dimension till, with 1 value.",
    ]);
    expect(await shown(shopYaml("dimensions: { store: Till }", { tax: { included: "10%" } }))).toEqual([
      "2025-04 +A$1.00 -A$1.00",
      "The report by store changes: 1 value before, 1 after.",
    ]);
    expect(await shown(shopYaml("role: check", { tax: "GST" }))).toEqual([
      "2025-03 -1 -A$11.00 -A$11.00 -A$1.00 -A$10.00",
      "2025-04 -1 -A$22.00 -A$22.00 -A$1.00 -A$21.00",
      "The report loses the dimension store, which had 1 value.",
    ]);
  });
});

describe("a close", () => {
  const closing = (db) => (options) =>
    closePeriod(db, "2025-03", { actor: ANN, accept: true, note: "Known", ...options });
  const reopening = (db) => (options) =>
    reopenPeriod(db, undefined, { actor: ANN, note: "Too early", ...options });

  test("and its reopening get through while later days trade, but not once their own figures change", async () => {
    const { db, deliver, hook } = await shop();
    await deliver(sale("1"), sale("2", "11.00", "2025-04-01"));
    const first = await previewOf(closing(db));
    await hook("3");
    const second = await refused(closing(db), first);
    expect([first, second]).toMatchObject([
      { rows: [{ net_cents: 1100n }] },
      { rows: [{ net_cents: 2200n }] },
    ]);
    await hook("4", "2025-04-01");
    await confirm(closing(db), second);

    const third = await previewOf(reopening(db));
    await hook("5");
    const fourth = await refused(reopening(db), third);
    await hook("6", "2025-04-01");
    expect((await confirm(reopening(db), fourth)).after[0]).toMatchObject({
      period: "2025-03",
      net_cents: 3300n,
    });
  });

  test("accepts only the findings that it listed, audits each, and a reopening opens just those again", async () => {
    const { db } = await shop(TILLS);
    await apply(db, zReports());
    const receipts = trade(["bondi", "manly", "noosa"], ["2025-03-02"], () => 2);
    const sendZ = (store: string) =>
      load(db, zFile(receipts.filter((one) => one.store === store).slice(1)), { source: "z" });
    const inState = async (state: string) =>
      (await readPage(db, LISTS.findings, { state, kind: "differs" })).rows.map(({ channel }) => channel);
    await load(db, tillFile(receipts), { source: "shop" });
    await sendZ("bondi");
    await sendZ("manly");
    const [bondi] = (await previewOf(closing(db))).findings;
    await acceptFindings(db, [bondi.id], "Known", ANN);

    const first = await previewOf(closing(db));
    await sendZ("noosa");
    const second = await refused(closing(db), first);
    expect(second.rows).toEqual(first.rows);
    expect(await inState("open")).toEqual(["manly", "noosa"]);
    await confirm(closing(db), second);
    expect(await inState("open")).toEqual([]);
    expect(
      (await readPage(db, LISTS.audit, {})).rows.slice(0, 3).map(({ description }) => description),
    ).toEqual([
      "closed 2025-03, over 2 open findings (source shop)",
      expect.stringMatching(/^accepted finding \d+ to close 2025-03 \(2025-03-02, noosa: A\$20.00 is loaded/),
      expect.stringMatching(/^accepted finding \d+ to close 2025-03 \(2025-03-02, manly: A\$20.00 is loaded/),
    ]);

    const preview = await previewOf(reopening(db));
    expect(preview.findings).toEqual(expect.arrayContaining(second.findings));
    await confirm(reopening(db), preview);
    expect([await inState("open"), await inState("accepted")]).toEqual([["manly", "noosa"], ["bondi"]]);
  });
});

test("a dry run shows each file's change to the report, after the files before it", async () => {
  const { db, deliver } = await shop();
  await deliver(sale("1"));
  const source = await requireSource(db, "shop");
  const effects = await dryRun(
    db,
    [sale("2"), sale("3", "5.00"), sale("1")].map((row) => ({
      source,
      actor: ANN,
      fileName: "orders.csv",
      bytes: Readable.from([Buffer.from(fileOf(row))]),
    })),
  );
  expect(effects).toMatchObject([
    { report_changes: [{ before: { sales_cents: 1100n }, after: { sales_cents: 2200n } }] },
    { report_changes: [{ before: { sales_cents: 2200n }, after: { sales_cents: 2700n } }] },
    { report_changes: [] },
  ]);
});

test("a dry run forgets a file that is refused after its rows were judged", async () => {
  const { db } = await shop();
  await apply(db, shopYaml().replace("name: shop", "name: other"));
  await load(db, fileOf(sale("1")), { source: "other" });
  const source = await requireSource(db, "shop");
  const effects = await dryRun(
    db,
    [sale("1"), sale("2", "5.00")].map((row) => ({
      source,
      actor: ANN,
      fileName: "orders.csv",
      bytes: Readable.from([Buffer.from(fileOf(row))]),
    })),
  );
  expect(effects).toMatchObject([
    { code: "counted_elsewhere" },
    { changes: [{ amount_cents_before: 0n, amount_cents_after: 500n }] },
  ]);
});

test("a prune leaves the files that grew old since its preview, and is refused if another has become free", async () => {
  const { db, deliver } = await shop();
  const operate = (options) => prune(db, "0s", { actor: ANN, ...options });
  await deliver(sale("1"));
  const first = await previewOf(operate);
  await deliver(sale("2"), sale("3", "x"));
  expect(await confirm(operate, first)).toMatchObject({ files: 1 });

  const second = await previewOf(operate);
  await dismiss(db, { problem: "1" }, "A test", BOB);
  expect([second, await refused(operate, second)]).toMatchObject([{ files: 0 }, { files: 1 }]);
});

test("a source is not removed with orders that its preview did not show", async () => {
  const { db, deliver, cents } = await shop();
  const operate = (options) => removeSource(db, "shop", { actor: ANN, ...options });
  await deliver(sale("1"));
  const first = await previewOf(operate);
  await deliver(sale("2"));
  const second = await refused(operate, first);
  expect(await cents()).toBe(2200);
  expect(await confirm(operate, second)).toMatchObject({ events: 2 });
});
