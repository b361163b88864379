import { fileURLToPath } from "node:url";
import { readStack, type Stack } from "@countonce/local-stack";
import { execa } from "execa";
import postgres from "postgres";
import { expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const INITIAL_SAMPLE = `${ROOT}examples/sample/1-initial.csv`;

export type Command = ReturnType<typeof start>;

/** Starts a program with none of the developer's own settings, as the leader of a group as a shell would. */
export function start(home: string, [program = "", ...args]: string[], env: NodeJS.ProcessEnv = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL|TEMPORAL_|npm_)/.test(name),
  );
  const child = execa(program, args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), COUNTONCE_HOME: home, ...env },
    extendEnv: false,
    detached: true,
    all: true,
    reject: false,
  });
  let output = "";
  child.all.on("data", (text) => {
    output += text;
  });
  const pid = child.pid as number;
  return {
    pid,
    ended: child.then((result) => result),
    pressCtrlC: () => process.kill(-pid, "SIGINT"),
    /** Fails at once, with the output, if the command ends without saying it. */
    async says(text: string): Promise<void> {
      const settled = () => output.includes(text) || child.exitCode !== null || child.signalCode !== null;
      await expect.poll(settled, { timeout: 150_000, interval: 10 }).toBe(true);
      if (!output.includes(text)) expect((await child).all).toContain(text);
    },
  };
}

export function countonce(home: string, args: string[], env?: NodeJS.ProcessEnv): Command {
  return start(home, [process.execPath, "dist/cli/main.js", ...args], env);
}

export async function whenUp(home: string, command: Command): Promise<Stack> {
  await command.says("countonce is up");
  const stack = await readStack(home);
  if (stack === null) throw new Error("`up` announced a stack that cannot be found.");
  return stack;
}

export async function query(url: string, text: string): Promise<postgres.Row[]> {
  const sql = postgres(url, { max: 1 });
  return [...(await sql.unsafe(text).finally(() => sql.end()))];
}
