import { tmpdir } from "node:os";
import { join } from "node:path";
import * as database from "@countonce/db";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../../apps/cli/src/run.ts";
import { type Cli, REPO } from "./cli.ts";
import { bySocket } from "./database.ts";

/**
 * As `cliFor`, without the half second that a process takes to start. A command borrows this process's settings, folder
 * and output, so only one may run at a time. It has no standard input.
 * The commands share a few connections, because a new one spends longer on reading the catalog than on a small command.
 */
export function cliInProcess(databaseUrl: string): Cli {
  const { openDatabase, closeDatabase } = database;
  const db = openDatabase(bySocket(databaseUrl), { connections: 4 });
  onTestFinished(() => closeDatabase(db, 0));
  const shareConnections = () => [
    vi
      .spyOn(database, "openDatabase")
      .mockImplementation((url, options) =>
        url === databaseUrl && !options ? db : openDatabase(url, options),
      ),
    vi.spyOn(database, "closeDatabase").mockImplementation(async (other, timeout) => {
      if (other !== db) await closeDatabase(other, timeout);
    }),
  ];

  return (async (args: string[], { cwd = REPO, env = {} } = {}) => {
    const result = { stdout: "", stderr: "", all: "" };
    const before = { cwd: process.cwd(), env: process.env };
    const spies = (["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text, done) => {
        result[name] += text;
        result.all += text;
        if (typeof done === "function") done();
        return true;
      }),
    );
    const sharing = shareConnections();
    process.chdir(cwd);
    process.env = {
      DATABASE_URL: databaseUrl,
      COUNTONCE_HOME: join(tmpdir(), "countonce-unused-home"),
      ...env,
    };
    try {
      await runCommand(args);
      const printed = Object.entries(result).map(([name, text]) => [name, text.replace(/\n$/, "")]);
      return { ...Object.fromEntries(printed), exitCode: Number(process.exitCode ?? 0) };
    } finally {
      for (const spy of [...spies, ...sharing]) spy.mockRestore();
      process.chdir(before.cwd);
      process.env = before.env;
      process.exitCode = undefined;
    }
  }) as Cli;
}
