import { readFileSync } from "node:fs";
import { CountonceError } from "@countonce/pipeline-core";
import { ApplicationFailure } from "@temporalio/client";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { beginUpload, requestsIn } from "../http/client.ts";
import { csv, manyEvents } from "../support/events.ts";
import { holdCommits, totalsOf } from "../support/pipeline.ts";
import { cellsOf, chooseFiles, expectText, openConsole, ownConsole, press, visit } from "./harness.ts";
import { loadMorningFiles } from "./morning-files.ts";

async function upload(page: Page, name: string, content: string) {
  await visit(page, "/upload");
  await chooseFiles(page, { [name]: content });
  await page.getByRole("button", { name: "Upload and load" }).click();
  await page.waitForURL("**/runs/*");
}

test("a double click on replay starts one run, and a rejected run is replayed under quarantine-row by keyboard alone", async () => {
  const { db, sql, page, log } = await openConsole();
  await loadMorningFiles(db);
  const totals = await totalsOf(db);
  await visit(page, "/runs/1");
  await page.getByRole("button", { name: "Replay" }).click();
  const sent = page.waitForRequest("**/actions/replay*");
  await page.getByRole("button", { name: "Start the replay" }).dblclick();
  await page.waitForURL("**/runs/4");
  await expectText(page.getByRole("main"), "Nothing changed: the ledger already had these events");

  // The second click may also arrive after the run is over.
  const late = await fetch((await sent).url(), { method: "POST" });
  expect(await late.json()).toEqual({ run_id: 4 });
  expect(await sql`select id, executor, actor, replay from countonce.runs where id > 3`).toEqual([
    { id: 4, executor: "temporal", actor: "console 127.0.0.1", replay: true },
  ]);
  expect((await cellsOf(page, "Runs of this batch")).map(([run]) => run)).toEqual(["Run 4", "Run 1"]);
  expect(await totalsOf(db)).toEqual(totals);
  expect(log()).toMatch(
    /"time":"[^"]+Z","client":"127.0.0.1","method":"POST","path":"\/actions\/replay","status":202/,
  );

  const focused = page.locator(":focus");
  const tabTo = (text: string) =>
    expect
      .poll(async () => {
        await page.keyboard.press("Tab");
        return (await focused.allInnerTexts()).join();
      })
      .toContain(text);

  await visit(page, "/");
  await page.keyboard.press("Tab");
  await expectText(focused, "Skip to the content");
  await page.keyboard.press("Enter");
  await tabTo("thursday.csv");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Run 3" }).waitFor();
  await tabTo("Replay");
  await page.keyboard.press("Enter");
  await expect.poll(() => focused.getAttribute("value")).toBe("reject-batch");
  await page.keyboard.press("ArrowDown");
  await tabTo("Start the replay");
  await page.keyboard.press("Enter");

  await expectText(
    page.getByRole("main"),
    "1 new event changed 1 daily group It left out 1 quarantined row, because of a conflict with an earlier row.",
  );
  await visit(page, "/runs/3");
  await expectText(page.getByRole("main"), "this one needs no attention");
});

test("an upload is watched through its stages, and comes back byte for byte", async () => {
  const { db, page } = await openConsole();
  // Larger than any body that Next would buffer.
  const content = csv(manyEvents(3000))
    .replaceAll("\n", `,${"x".repeat(4000)}\n`)
    .replace(/x{4000}/, "note");
  const letCommit = await holdCommits(db);
  await upload(page, "large.csv", content);
  await expectText(
    page.getByRole("list", { name: "Stages" }),
    /Validate Done.*gate Done.*Commit Running · attempt 1/,
  );
  await letCommit();
  await expectText(page.getByRole("status", { name: "State" }), "committed");
  expect(await cellsOf(page, "Daily groups changed")).toEqual([
    ["Sun 2026-03-01", "Web", "0", "3,000", "A$0.00", "A$30,000.00", "+A$30,000.00"],
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the file", exact: true }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("large.csv");
  expect(readFileSync(await download.path()).equals(Buffer.from(content))).toBe(true);
});

test("a stage that is being retried shows its last failure and next retry, and a refused upload names the cause", async () => {
  let mended = false;
  const { page } = await openConsole((real) => ({
    async gate(input, staging) {
      if (!mended) throw new CountonceError("database_unreachable", "Postgres is restarting.");
      return real.gate(input, staging);
    },
  }));
  await upload(page, "orders.csv", csv([{}]));
  const stages = page.getByRole("list", { name: "Stages" });
  await expectText(
    stages,
    /Waiting to retry · attempt [2-9] Last failure: Postgres is restarting. Next retry: [\d-]+ [\d:]+ GMT\+10/,
  );
  mended = true;
  await expectText(stages, /Commit Done/);

  await upload(page, "customers.csv", "name,email\nAda,ada@example.com\n");
  await expectText(
    page.getByRole("main"),
    /Nothing was loaded: the file was refused .*event_id.* press Add a source/,
  );
  expect(await page.getByRole("main").innerText()).not.toContain("--source");
});

test("an upload that breaks off loads nothing", async () => {
  const { sql, url, log } = await ownConsole();
  const part = csv(manyEvents(100));
  const { upload: sending } = await beginUpload(`${url}/actions/upload?source=default&name=part.csv`, {
    "content-length": part.length * 2,
  });
  sending.write(part, () => sending.destroy());
  await expect.poll(() => requestsIn(log())).toEqual(["Request not answered: POST /actions/upload null"]);
  expect(await sql`select from countonce.files`).toHaveLength(0);
});

test("an outage that outlasts the retries fails the run, and a replay then loads it", async () => {
  let attempts = 0;
  let mended = false;
  const { db, page } = await openConsole((real) => ({
    async commit(input, staging) {
      if (mended) return real.commit(input, staging);
      attempts++;
      throw ApplicationFailure.create({
        type: "database_unreachable",
        message: "Postgres is restarting.",
        nextRetryDelay: 1,
      });
    },
  }));
  await upload(page, "orders.csv", csv([{}]));
  await expectText(page.getByRole("main"), "Nothing was loaded: the run failed Postgres is restarting.");
  expect(attempts).toBe(35);
  mended = true;
  await visit(page, "/");
  await page.getByRole("link", { name: "Run 1: orders.csv" }).click();
  await press(page, "Replay");
  await press(page, "Start the replay");
  await expectText(page.getByRole("main"), "1 new event changed 1 daily group");
  expect(await totalsOf(db)).toHaveLength(1);
});
