import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { connect, createServer, type Socket } from "node:net";
import { findProgram, freePort, LOOPBACK } from "@countonce/local-stack";
import { createChores } from "@countonce/worker/activities";
import type axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { bySocket, migratedDatabase } from "../support/database.ts";
import { runnerWithWorker } from "../support/worker.ts";
import { startConsole } from "./consoles.ts";

export { consoleWithoutWorker, ownConsole, spawnConsole, startConsole } from "./consoles.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PATIENCE_MS = 60_000;
const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** Tests share the browser, and each has a profile of its own. Playwright closes it when this process ends. */
let browser: Promise<Browser> | undefined;

async function launchBrowser() {
  const executablePath = await findProgram(["chromium"], console.error);
  return chromium.launch({ executablePath, args: [...OFFLINE, "--disable-gpu"] });
}

/** A browser tab, for one test. A script error, a breach of the content policy or a request to elsewhere fails it. */
export async function openPage(
  url: string,
  { mayAlsoAsk = url, ...options }: BrowserContextOptions & { mayAlsoAsk?: string } = {},
) {
  browser ??= launchBrowser();
  const context = await (await browser).newContext({
    baseURL: url,
    viewport: { width: 1360, height: 900 },
    reducedMotion: "reduce",
    timezoneId: "Australia/Brisbane",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on(
    "console",
    (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      [url, mayAlsoAsk].some((own) => request.url().startsWith(own)) ||
      faults.push(`asked for ${request.url()}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** Goes to a page, and waits until its scripts are live: only they can report the console's health. */
export async function visit(page: Page, path: string) {
  await Promise.all([page.waitForRequest("**/live/health"), page.goto(path)]);
}

/** A new database with a real worker, the console on it, and a browser tab. */
export async function openConsole(
  interfere?: Parameters<typeof runnerWithWorker>[1],
  settings: Record<string, string> = {},
) {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  const [runner, { url, log }] = await Promise.all([
    runnerWithWorker(db, interfere, (runner, stop) => createChores(runner, null, stop)),
    startConsole({ DATABASE_URL: bySocket(databaseUrl), ...settings }),
  ]);
  return { db, sql, databaseUrl, runner, url, log, page: await openPage(url) };
}

/** A loopback address in front of a shared server. Nothing listens there until `open` is called. */
export async function closedDoorTo(address: string) {
  const { hostname, port: realPort } = new URL(`tcp://${address}`);
  const port = await freePort();
  const sockets = new Set<Socket>();
  const door = createServer((client) => {
    const server = connect(Number(realPort), hostname);
    for (const socket of [client, server]) sockets.add(socket.on("error", () => {}));
    client.pipe(server).pipe(client);
  });
  onTestFinished(() => {
    door.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    address: `${LOOPBACK}:${port}`,
    open: () => once(door.listen(port, LOOPBACK), "listening"),
    /** Passes nothing more over the connections that are open. Returns how to let them go on. */
    stall() {
      for (const socket of sockets) socket.cork();
      return () => {
        for (const socket of sockets) socket.uncork();
      };
    },
  };
}

/** Waits until an element's text, with its white space collapsed, holds what is expected. */
export async function expectText(element: Locator, expected: string | RegExp) {
  await expect.poll(async () => (await element.innerText()).replace(/\s+/g, " ")).toMatch(expected);
}

/** The text of each cell in the body of the table with this name. */
export async function cellsOf(page: Page, name: string) {
  const table = page.getByRole("table", { name });
  await table.waitFor();
  const rows = await table.locator("tbody tr").all();
  return Promise.all(
    rows.map(async (row) =>
      (await row.locator("th, td").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
    ),
  );
}

/** What axe finds that is serious or critical. */
export async function seriousFindings(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const options = JSON.stringify({ resultTypes: ["violations"] });
  const violations = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((all) => all.violations)`);
  // A page that refreshes itself has no title for a moment. One that never gets a title fails this wait.
  if (violations.some(({ id }) => id === "document-title")) {
    await page.waitForFunction("document.title !== ''");
    return seriousFindings(page);
  }
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id}: ${html.slice(0, 200)}`));
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Chooses files in the page's one file input. */
export function chooseFiles(page: Page, files: Record<string, string | Uint8Array>) {
  return page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}
