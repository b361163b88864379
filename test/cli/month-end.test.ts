import { buffer } from "node:stream/consumers";
import { applyBooks } from "@countonce/pipeline/books";
import { acceptFindingsOfKind, makeWorkbook, readDueMonth } from "@countonce/pipeline/month-end";
import { PreviewChanged } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { loadPayoutFiles } from "../console/payout-files.ts";
import { TESTER } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { sheetOf } from "../support/workbook.ts";

const TILLS = shopYaml("tenders: { card: Card, cash: Cash }", { channel: "Store" });

async function openShop() {
  const { db, url } = await migratedDatabase();
  const cli = cliInProcess(url);
  const run = (line: string) => cli(line.split(" "));
  const deliver = (source: string, ...rows: string[]) =>
    load(db, ["Receipt,When,Store,Total,Card,Cash", ...rows].join("\n"), { source });
  async function check(month = "2026-03") {
    const { stdout, exitCode } = await run(`period check ${month} --format json`);
    const { steps } = JSON.parse(stdout);
    const states = steps.map(({ state }) => state).join(" ");
    return { exitCode, states, ...Object.fromEntries(steps.map((step) => [step.step, step])) };
  }
  await apply(db, TILLS);
  const addZ = () => apply(db, `${TILLS.replace("shop", "z")}\nagainst: { source: shop, by: channel }`);
  return { db, run, deliver, check, addZ };
}

test("each step says what is left, until the month is closed with no note and exported", async () => {
  const { db, run, deliver, check, addZ } = await openShop();
  // A step with nothing to go on is not done, and neither is a month with no sales.
  expect(await check()).toMatchObject({
    exitCode: 1,
    states: "left done skipped skipped left left left",
    files: { tasks: [{ title: "No sales are loaded for 2026-03" }] },
  });

  await addZ();
  await deliver(
    "shop",
    "1,2026-03-31,bondi,110,110,",
    "2,2026-03-31,bondi,lots,,20",
    "9,2026-04-01,bondi,lots,,1",
  );
  const { run_id: rejected } = await deliver("shop", "1,2026-03-31,bondi,120,120,");
  await deliver("z", "1,2026-03-31,bondi,130,110,20");
  await loadPayoutFiles(db);
  const start = await check();
  expect(start).toMatchObject({
    states: "left left left left left left left",
    files: { tasks: [{ path: `/runs/${rejected}` }] },
    quarantine: { tasks: [{ title: "1 row from shop to fix" }] },
    payouts: { open: [{ text: expect.stringContaining("Payout po_2 of A$68.00") }] },
    export: { tasks: [{ command: "books accounts" }] },
  });
  expect((await run("period check 2026-03")).stdout).toMatch(
    /3\. The checks agree: to do\n {3}Amounts that differ from a check:\n {5}\d+ \(shop\) 2026-03-31, bondi: A\$110.00 is loaded, and z has A\$130.00/,
  );

  await run(`runs dismiss ${rejected} --note Mistyped`);
  await deliver("shop", "2,2026-03-31,bondi,20,,20");
  await run(`reconcile accept ${start.payouts.open[0].id} --note Asked`);
  await run("verify");
  expect(await check()).toMatchObject({
    exitCode: 0,
    states: "done done done done done left left",
    checks: { outcome: "The sales agree with z." },
    payouts: { outcome: "1 payout found at the bank, and 1 accepted as missing." },
  });

  // A verification holds until the month's own days change.
  await deliver("shop", "10,2026-04-01,bondi,5,5,");
  expect((await check()).verify.state).toBe("done");
  await deliver("shop", "3,2026-03-30,bondi,5,5,");
  expect((await check()).verify.state).toBe("left");
  await run("verify");

  const due = () => readDueMonth(db, false, "2026-06-15");
  const map = (accounts) => applyBooks(db, { currency: "AUD", accounts }, { actor: TESTER });
  await map({ "tender:*": "610" });
  expect((await run("period close 2026-03 --yes")).exitCode).toBe(0);
  expect((await check()).export.tasks).toMatchObject([{ title: "Finish the map of accounts" }]);
  await map({ "*": "200", "tender:*": "610" });
  expect(await due()).toBe("2026-03");
  const [{ command }] = (await check()).export.tasks;
  expect((await run(`${command} --yes --format json`)).exitCode).toBe(0);
  expect(await check()).toMatchObject({ exitCode: 0, states: "done done done done done done done" });
  expect(await due()).toBe("2026-04");
  expect((await check("2099-01")).close.tasks).toMatchObject([
    { message: expect.stringContaining("has not ended yet"), command: null },
  ]);
});

test("findings are accepted by kind: only that kind, only that month's, and only those that were shown", async () => {
  const { db, deliver, check, addZ } = await openShop();
  await addZ();
  const days = ["2026-03-29", "2026-03-30", "2026-03-31", "2026-04-01"];
  await deliver("shop", ...days.map((day) => `${day},${day},bondi,10,10,`));
  await deliver("z", "1,2026-03-29,bondi,10,,10", "2,2026-03-30,bondi,15,15,", "4,2026-04-01,bondi,10,,10");
  const accept = (options) =>
    acceptFindingsOfKind(
      db,
      { period: "2026-03", ofSample: false, kind: "tender" },
      "Cash as card",
      TESTER,
      options,
    );

  const { token } = await accept({ preview: true });
  await deliver("z", "3,2026-03-31,bondi,10,,10");
  const changed = await accept({ preview: false, token }).catch((error) => error);
  expect(changed).toBeInstanceOf(PreviewChanged);
  await accept({ preview: false, token: changed.preview.token });

  const daysOf = (findings) => [...new Set(findings.map(({ text }) => text.slice(0, 10)))];
  const { checks } = await check();
  expect(daysOf(checks.accepted)).toEqual(["2026-03-29", "2026-03-31"]);
  expect(daysOf(checks.open)).toEqual(["2026-03-30"]);
  expect(daysOf((await check("2026-04")).checks.open)).toEqual(["2026-03-30", "2026-04-01"]);
});

test("the checks are done only where each source has one, and say which days they cover", async () => {
  const { db, run, deliver, check, addZ } = await openShop();
  await addZ();
  const sale = (day) => `${day},2026-${day},bondi,10,10,`;
  await deliver("shop", ...["02-27", "03-01", "03-02"].map(sale));
  await deliver("z", sale("02-27"));
  await run("period close 2026-02 --yes --accept --note Short");
  const outcome = async () => {
    for (const { id } of (await check()).checks.open) await run(`reconcile accept ${id} --note Seen`);
    const { state, outcome } = (await check()).checks;
    return `${state}: ${outcome}`;
  };
  expect(await outcome()).toMatch(/^skipped: No Z reports or payments cover these days/);
  await deliver("z", sale("03-01"));
  expect(await outcome()).toMatch(/^done: The sales agree with z \(up to 2026-03-01\)/);
  await apply(db, TILLS.replace("shop", "web"));
  await deliver("web", "w,2026-03-02,online,7,7,");
  expect(await outcome()).toMatch(
    /^skipped: No Z reports or payments cover web\. The other sales agree with z/,
  );
});

test("a verification is outdated by any change that the month reports, and no export holds a month before the books", async () => {
  const { db, run, deliver, check } = await openShop();
  const verified = async (month) => (await check(month)).verify.state;
  await deliver("shop", "1,2026-03-31,bondi,10,10,", "2,2026-04-30,bondi,10,10,");
  await run("verify");
  await deliver("shop", "3,2026-02-10,bondi,10,10,");
  expect(await verified("2026-03")).toBe("left");

  await run("period close 2026-03 --yes --accept --note Sparse");
  await run("verify");
  await deliver("shop", "4,2026-03-30,bondi,10,10,");
  expect([await verified("2026-03"), await verified("2026-04")]).toEqual(["done", "left"]);

  await applyBooks(
    db,
    { currency: "AUD", starts: "2026-04-01", accounts: { "*": "200", "tender:*": "610" } },
    { actor: TESTER },
  );
  await run("period close 2026-04 --yes --accept --note Sparse");
  await run("journal export --to 2026-04 --yes --format json");
  expect([(await check("2026-03")).export.state, (await check("2026-04")).export.state]).toEqual([
    "skipped",
    "done",
  ]);
});

test("a month that was closed over days that never came goes on saying so", async () => {
  const { db, run, deliver, check } = await openShop();
  const days = Array.from({ length: 28 }, (_, i) => `2026-03-${String(i + 1).padStart(2, "0")}`);
  await deliver("shop", ...days.map((day) => `${day},${day},bondi,10,10,`));
  const summary = async () =>
    JSON.stringify(
      await sheetOf(await buffer((await makeWorkbook(db, "2026-03", { actor: TESTER })).pieces), "Summary"),
    );
  expect(await summary()).toMatch(/3 days with no sales yet from shop.*Nothing has been verified yet/);

  await run("period close 2026-03 --yes --accept --note Lost");
  const lost = "3 days at its end with no sales yet, from 2026-03-29 to 2026-03-31 (source shop)";
  const { files, close } = await check();
  for (const text of [files.outcome, close.outcome, await summary()]) expect(text).toContain(lost);
});
