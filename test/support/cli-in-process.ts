import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { runCommand } from "../../apps/cli/src/run.ts";
import { type Cli, REPO } from "./cli.ts";

/**
 * As `cliFor`, without the half second that a process takes to start. A command borrows this process's settings, folder
 * and output, so only one may run at a time. It has no standard input.
 */
export function cliInProcess(databaseUrl: string): Cli {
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
      for (const spy of spies) spy.mockRestore();
      process.chdir(before.cwd);
      process.env = before.env;
      process.exitCode = undefined;
    }
  }) as Cli;
}
