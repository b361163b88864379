import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { csv } from "../support/events.ts";
import { BOOKS_PAGES, exportMarch } from "./books-files.ts";
import { consoleWithoutWorker, expectText, openPage, seriousFindings, visit } from "./harness.ts";
import { loadMorningFiles, PAGES } from "./morning-files.ts";
import { loadPayoutFiles, PAYOUT_PAGES } from "./payout-files.ts";

const PHONE = { width: 375, height: 720 };
const COLUMNS = csv([]).trim().split(",");
const DESK = { width: 1360, height: 900 };

/** The phone comes first, since a chart takes a moment to shrink. A scheme changes only colours, so each size takes one. */
const VIEWS = [
  { name: "phone", viewport: PHONE, colorScheme: "light", background: "rgb(247, 248, 250)" },
  { name: "dark", viewport: DESK, colorScheme: "dark", background: "rgb(20, 22, 27)" },
] as const;

async function show(page: Page, { viewport, colorScheme, background }: (typeof VIEWS)[number]) {
  await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
  const state = `[getComputedStyle(document.body).backgroundColor,
    document.getAnimations().filter((animation) => animation instanceof CSSTransition).length]`;
  await expect.poll(() => page.evaluate(state)).toEqual([background, 0]);
}

/** The first text or control that reaches past the screen, its panel or its cell. Only the grid of days is meant to scroll. */
const OUT_OF_VIEW = `[...document.querySelectorAll("body :is(h1, h2, p, a, b, bdi, td, button, input, select, code)")].find((element) => {
  const { right, width } = element.getBoundingClientRect();
  const frame = element.closest("section, [role=dialog], body").getBoundingClientRect();
  const spills = element.matches("td") && element.scrollWidth > element.clientWidth + 1;
  return width > 1 && (spills || right > Math.min(frame.right, innerWidth) + 1) && !element.closest("[class*=grid-module], .recharts-tooltip-wrapper");
})?.outerHTML.slice(0, 200)`;

/** As for someone who has set the browser's text to twice its size. */
async function outOfViewInLargeText(page: Page) {
  await page.evaluate("document.documentElement.style.fontSize = '200%'");
  const element = await page.evaluate(OUT_OF_VIEW);
  await page.evaluate("document.documentElement.style.fontSize = ''");
  return element ? [`large text: ${page.url()} hides ${element}`] : [];
}

/**
 * A flag or a snake_case code in the page's own words, or a command that a page could stand in for. Settings may be
 * shown as code, and `bdi` holds a file's own text, which may name the file's columns.
 */
const CODES = String.raw`[...document.body.querySelectorAll(":not(script, style, pre, pre *, textarea)")].flatMap((element) => {
    const text = [...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : " ").join("");
    const found = element.closest("code")
      ? text.match(/(?<![\w-])--[a-z]+|^countonce (?!worker)/g)
      : text.match(/(?<![\w-])--[a-z]+|\b[a-z]+(?:_[a-z]+)+\b|\btender:\w+/g);
    return (found ?? [])
      .filter((code) => !(element.closest("bdi") && ${JSON.stringify(COLUMNS)}.includes(code)))
      .map((code) => location.href + " shows " + code + " in: " + text.slice(0, 120));
  })`;

/** It ends in the first view, ready for the next page. */
async function findingsInEachView(page: Page) {
  const findings = [...(await page.evaluate<string[]>(CODES)), ...(await outOfViewInLargeText(page))];
  for (const view of VIEWS) {
    await show(page, view);
    const found = await seriousFindings(page);
    if (await page.evaluate("document.documentElement.scrollWidth > innerWidth"))
      found.push(`${page.url()} is too wide`);
    const hidden = await page.evaluate(OUT_OF_VIEW);
    if (hidden) found.push(`${page.url()} hides ${hidden}`);
    findings.push(...found.map((finding) => `${view.name}: ${finding}`));
  }
  await show(page, VIEWS[0]);
  return findings;
}

test("on a phone, with large text, in light and in dark, every page fits, speaks in words, and has no serious axe finding", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url, { viewport: PHONE, colorScheme: "light" });
  const findings: string[] = [];
  async function check(pages: Record<string, string>) {
    for (const [path, text] of Object.entries(pages)) {
      await visit(page, path);
      await expectText(page.getByRole("main"), text);
      await expectText(page.getByRole("banner"), "No worker is running");
      findings.push(...(await findingsInEachView(page)));
    }
  }
  await check({ ...PAGES, "/runs/99": "There is no run 99", "/nowhere": "no page" });
  await loadPayoutFiles(db);
  await check(PAYOUT_PAGES);
  await exportMarch(db);
  await check(BOOKS_PAGES);
  await page.getByRole("button", { name: "More" }).click();
  findings.push(...(await findingsInEachView(page)));
  await page.getByRole("banner").getByRole("link", { name: "Runs" }).click();
  await page.getByRole("banner").getByRole("link", { name: "Runs" }).waitFor({ state: "hidden" });
  await visit(page, "/runs/3");
  await page.getByRole("button", { name: "Replay" }).click();
  await expectText(page.getByRole("dialog"), "No worker is running");
  findings.push(...(await findingsInEachView(page)));
  expect(findings).toEqual([]);
}, 600_000);

test("a page opens in the system's dark scheme, and its chart is read with the arrow keys", async () => {
  const { db, url } = await consoleWithoutWorker();
  await loadMorningFiles(db);
  const page = await openPage(url, { colorScheme: "dark" });
  await visit(page, "/groups");
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(VIEWS[1].background);
  const chart = page.getByRole("region", { name: "Daily totals in AUD" });
  await chart.getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await expectText(chart, "Wed 2026-03-04 A$22.00 Web A$15.00 Store A$7.00");
});

test("a chosen colour scheme outlasts a reload", async () => {
  const page = await openPage((await consoleWithoutWorker()).url, { colorScheme: "light" });
  await visit(page, "/");
  expect(await seriousFindings(page), "The wide navigation in light").toEqual([]);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await visit(page, "/runs");
  expect(await page.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("dark");
});
