import { expect, test } from "vitest";
import { consoleWithoutWorker, expectText, openPage, seriousFindings, visit } from "./harness.ts";
import { loadMorningFiles, PAGES } from "./morning-files.ts";

const PHONE = { width: 375, height: 720 };

test.each([
  ["light", { colorScheme: "light" }],
  ["dark", { colorScheme: "dark" }],
  ["phone", { colorScheme: "light", viewport: PHONE }],
] as const)("%s: every page fits, and has no serious axe finding", async (_name, options) => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url, options);
  const findings: string[] = [];
  for (const [path, text] of Object.entries({
    ...PAGES,
    "/runs/99": "There is no run 99",
    "/nowhere": "no page",
  })) {
    await visit(page, path);
    await expectText(page.getByRole("main"), text);
    await expectText(page.getByRole("banner"), "No worker is running");
    findings.push(...(await seriousFindings(page)));
    if (await page.evaluate("document.documentElement.scrollWidth > innerWidth"))
      findings.push(`${path} is too wide`);
  }
  await visit(page, "/runs/3");
  await page.getByRole("button", { name: "Replay" }).click();
  await expectText(page.getByRole("dialog"), "No worker is running");
  findings.push(...(await seriousFindings(page)));
  expect(findings).toEqual([]);

  const background = await page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(background).toBe(options.colorScheme === "dark" ? "rgb(20, 22, 27)" : "rgb(247, 248, 250)");
});

test("the chart is read with the arrow keys", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url);
  await visit(page, "/groups");
  const chart = page.getByRole("region", { name: "Daily totals in AUD" });
  await chart.getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await expectText(chart, "Wed 2026-03-04 A$22.00 web A$15.00 store A$7.00");
});

test("a chosen colour scheme outlasts a reload", async () => {
  const page = await openPage((await consoleWithoutWorker()).url, { colorScheme: "light" });
  await visit(page, "/");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await visit(page, "/runs");
  expect(await page.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("dark");
});
