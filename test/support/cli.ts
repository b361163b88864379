import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const REPO = fileURLToPath(new URL("../..", import.meta.url));
export const SAMPLE = join(REPO, "examples/sample");

/** The path of a file in `dist`. A thread or a process that lacks its file would only be waited for. */
export function built(file: string) {
  const path = join(REPO, "dist", file);
  if (!existsSync(path)) throw new Error(`This test needs dist/${file}. Run \`npm run build\` first.`);
  return path;
}

/** The built CLI, on one database, with none of the developer's own settings. */
export function cliFor(databaseUrl: string, settings: Record<string, string> = {}) {
  return (args: string[], { cwd = REPO, env = {}, input = "" } = {}) =>
    execa(process.execPath, [built("cli/main.js"), ...args], {
      cwd,
      input,
      reject: false,
      all: true,
      extendEnv: false,
      env: {
        PATH: process.env.PATH,
        DATABASE_URL: databaseUrl,
        COUNTONCE_HOME: join(tmpdir(), "countonce-unused-home"),
        ...settings,
        ...env,
      },
    });
}

export type Cli = ReturnType<typeof cliFor>;

/** What a reporting command prints as JSON. It must succeed. */
export async function jsonOf(cli: Cli, ...args: string[]) {
  const { stdout, stderr, exitCode } = await cli([...args, "--format", "json"]);
  if (exitCode !== 0) throw new Error(`countonce ${args.join(" ")} exited with ${exitCode}: ${stderr}`);
  return JSON.parse(stdout);
}

/** The summaries that `ingest` or `replay` printed as JSON. */
export function summariesIn(stdout: string) {
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A folder with these files, for one test. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), "countonce-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
