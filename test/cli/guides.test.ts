// Follows the three guides as a reader would. A `console` block has commands and what they print. An `sh` block sets up
// the reader's servers, for which this test has its own.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@countonce/local-stack";
import { execa } from "execa";
import { expect, inject, onTestFinished, test } from "vitest";
import { folderWith, REPO } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { removeAfterwards } from "../unattended/support.ts";

/** These show the worker's doings, so a reader would try them again after a moment. */
const WAITS = /^countonce runs|alerts\.log$/;

/** Times differ in each run, and so do the spaces that end a table's lines. */
const masked = (text: string) =>
  text
    .replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, "TIME")
    .replace(/ +$/gm, "")
    .trim();

/** The guide's own text if the output fits it, where `…` stands for anything. Otherwise the output, for the diff. */
function asInGuide(printed: string, shown: string) {
  const parts = masked(shown)
    .split("…")
    .map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "s").test(masked(printed)) ? shown : printed;
}

test("the guides' commands print what the guides show", async () => {
  const { db, url } = await migratedDatabase();
  const cli = cliInProcess(url);
  const cwd = folderWith({});
  cpSync(join(REPO, "examples/shop"), cwd, { recursive: true });
  const env: Record<string, string> = {};

  async function setUp(script: string) {
    if (!script.includes("countonce up")) return;
    const own = script.replace(":9099", `:${await freePort()}`);
    for (const [, name, value] of own.matchAll(/^export (\w+)="?([^"\n]+)/gm)) env[name] = value;
    const stdout = { file: join(cwd, "alerts.log") };
    const receiver = execa(process.execPath, ["receiver.mjs"], { cwd, env, stdout, reject: false });
    onTestFinished(() => void receiver.kill());
    removeAfterwards((await temporalRunner(db)).temporal, "shop");
    startBuiltWorker(url, env);
    env.TEMPORAL_ADDRESS = inject("temporalAddress");
  }

  async function run(command: string) {
    const [, line, file] = /^countonce (.+?)(?: > (\S+))?$/.exec(command) ?? [];
    if (!line) return (await execa(command, { shell: true, cwd, all: true, reject: false })).all;
    const words = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
    const { stdout, stderr, all } = await cli(words, { cwd, env });
    if (file) writeFileSync(join(cwd, file), `${stdout}\n`);
    return file ? stderr : all;
  }

  for (const guide of ["first-export", "close-a-month", "unattended"]) {
    const markdown = readFileSync(join(REPO, `docs/guides/${guide}.md`), "utf8");
    expect(markdown).toContain("```console\n$ countonce");
    for (const [, language, block] of markdown.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
      if (language === "sh") await setUp(block);
      for (const step of language === "console" ? block.split(/^\$ /m).slice(1) : []) {
        const [command, ...lines] = step.trimEnd().split("\n");
        const shown = lines.join("\n");
        const tried = async () => asInGuide(await run(command), shown);
        const message = `docs/guides/${guide}.md: ${command}`;
        if (WAITS.test(command)) await expect.poll(tried, { message, interval: 250 }).toBe(shown);
        else expect.soft(await tried(), message).toBe(shown);
      }
    }
  }
});
