import { expect, test } from "vitest";
import { load } from "../support/pipeline.ts";
import { cellsOf, consoleWithoutWorker, expectText, openPage, press, visit } from "./harness.ts";
import { loadPayoutFiles } from "./payout-files.ts";

const MARKUP = "</script><img src=x class=injected>";
const FILE_NAME = `${MARKUP}"; filename=a.html\r\nx-injected: 1\u202e売上.csv`;
const EVENT = {
  event_id: "../../upload?a=b#c",
  order_id: MARKUP,
  ordered_at: "2026-03-01",
  channel: MARKUP,
  amount_cents: 100,
};

const jsonLines = (...rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

test("text from a file stays text on every page that shows it", async () => {
  const { db, url } = await consoleWithoutWorker();
  const bad = { ...EVENT, event_id: "bad", amount_cents: MARKUP };
  await load(db, jsonLines({ ...EVENT, note: `${MARKUP}\u202e` }, bad), { fileName: FILE_NAME });
  await load(db, jsonLines({ ...EVENT, note: "other" }), { fileName: FILE_NAME });
  const page = await openPage(url);
  const expectOnlyText = async () => {
    // A channel's words are shown with capitals.
    await expectText(page.getByRole("main"), new RegExp(MARKUP, "i"));
    expect(await page.locator(".injected").count(), page.url()).toBe(0);
    expect(await page.getByRole("main").textContent(), page.url()).not.toContain("\u202e");
  };
  const paths = [
    "/",
    "/runs",
    "/runs/1",
    "/runs/2",
    "/runs/1/lines/1",
    "/quarantine",
    "/groups",
    "/groups/2026-03-01",
  ];
  for (const path of [...paths, `/runs?source=${encodeURIComponent(MARKUP)}`, "/orders", "/ledger"]) {
    await visit(page, path);
    await expectOnlyText();
  }
  for (const id of [EVENT.event_id, EVENT.order_id]) {
    await page.getByRole("link", { name: id, exact: true }).click();
    await page.getByRole("heading", { name: id }).waitFor();
    await expectOnlyText();
  }
  expect((await cellsOf(page, "Events"))[0]?.[1]).toBe(EVENT.event_id);

  await loadPayoutFiles(db, { payout: `${MARKUP}&source=x#`, line: MARKUP, type: MARKUP });
  for (const path of ["/orders/order?source=pay&id=c", "/report/entries?account=payout", "/payouts"]) {
    await visit(page, path);
    await expectOnlyText();
  }
  await page.getByRole("link", { name: MARKUP }).click();
  await press(page, "Tie");
  await expectText(page.getByRole("dialog"), MARKUP);
  await expectOnlyText();
});

test("a file's name cannot steer its download", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(db, jsonLines(EVENT), { fileName: FILE_NAME });
  const answer = await fetch(`${url}/runs/1/file`);
  expect(await answer.text()).toBe(jsonLines(EVENT));
  expect(answer.headers.has("x-injected")).toBe(false);
  expect(answer.headers.get("content-type")).toBe("application/octet-stream");
  expect(answer.headers.get("x-content-type-options")).toBe("nosniff");
  expect(answer.headers.get("content-disposition")).toMatch(
    /^attachment; filename="[\w. -]+"; filename\*=UTF-8''[\w%.-]+_%E5%A3%B2%E4%B8%8A\.csv$/,
  );
});

test("an export holds no formula", async () => {
  const { db, url } = await consoleWithoutWorker();
  await load(db, jsonLines({ ...EVENT, event_id: "=1+1", order_id: "@SUM(A1)", channel: "+web" }), {
    fileName: "-2+3",
  });
  const exported = await (await fetch(`${url}/export/ledger`)).text();
  expect(exported.split("\n")[1]?.split(",")).toEqual(
    expect.arrayContaining(["'=1+1", "'@SUM(A1)", "'+web", "'-2+3"]),
  );
});
