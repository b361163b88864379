import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { leasePostgres } from "@countonce/local-stack";
import { execa, type ResultPromise } from "execa";
import postgres from "postgres";

export const REPO: string = fileURLToPath(new URL("../..", import.meta.url));
export const CLI: string = join(REPO, "dist/cli/main.js");

export interface Bench {
  /** For files. Unless it is a kept one, it is deleted afterwards, with the databases. */
  folder: string;
  /** Returns the URL of an empty database, replacing any of that name. */
  createDatabase(name: string): Promise<string>;
  urlOf(database: string): string;
  /** Runs a statement as the superuser. */
  admin(statement: string): Promise<void>;
  /** The hardware and versions, for the report. */
  machine: string;
}

/** Runs a benchmark on a throw-away Postgres, set up as `countonce up` sets it up: commits are durable. */
export async function withBench(work: (bench: Bench) => Promise<void>, keptFolder?: string): Promise<void> {
  const folder = keptFolder ?? mkdtempSync(join(tmpdir(), "countonce-bench-"));
  mkdirSync(folder, { recursive: true });
  const lease = await leasePostgres(folder, console.error);
  const sql = postgres(lease.url, { max: 1, onnotice: () => {} });
  const cleanUp = async (): Promise<void> => {
    await sql.end({ timeout: 0 });
    await lease.release();
    if (!keptFolder) rmSync(folder, { recursive: true, force: true });
  };
  process.once("SIGINT", () => cleanUp().then(() => process.exit(130)));
  try {
    const [server] = await sql`show server_version`;
    const admin = async (statement: string): Promise<void> => void (await sql.unsafe(statement));
    const urlOf = (database: string): string =>
      Object.assign(new URL(lease.url), { pathname: database }).href;
    await work({
      folder,
      urlOf,
      admin,
      machine:
        `${cpus().length} ${process.arch} cores, ${Math.round(totalmem() / 1024 ** 3)} GiB, ` +
        `Node ${process.versions.node}, Postgres ${String(server?.server_version).split(" ")[0]}`,
      async createDatabase(name) {
        await admin(`drop database if exists ${name} with (force)`);
        await admin(`create database ${name}`);
        return urlOf(name);
      },
    });
  } finally {
    await cleanUp();
  }
}

/** The built CLI, with none of the developer's own settings. */
export function countonce(args: string[], env: Record<string, string>): ResultPromise<{ reject: false }> {
  const settings = {
    PATH: process.env.PATH,
    COUNTONCE_HOME: join(tmpdir(), "countonce-unused-home"),
    ...env,
  };
  return execa(process.execPath, [CLI, ...args], { extendEnv: false, env: settings, reject: false });
}

export async function applySource(folder: string, yaml: string, env: Record<string, string>): Promise<void> {
  const path = join(folder, "source.yaml");
  writeFileSync(path, yaml);
  const { exitCode, stderr } = await countonce(["source", "apply", path], env);
  if (exitCode !== 0) throw new Error(stderr);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
