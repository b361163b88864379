import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import postgres from "postgres";
import { countonce } from "./bench.ts";

const SAMPLE_EVERY_MS = 100;
const REPORT_PEAK = 'process.on("exit", () => console.error("peak KiB", process.resourceUsage().maxRSS))';

/** The target is 400 MB for each thread, but a peak is the whole process's. To be strict, one thread gets no allowance: two have 400 MB, and eight 2,800. */
export const MOST_MB: number = 400 * Math.max(1, Math.min(availableParallelism(), 8) - 1);

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export interface Load {
  seconds: number;
  peakMb: number;
}

/** Times one whole `countonce` process, which must succeed. */
export async function timeCommand(
  args: string[],
  env: Record<string, string>,
): Promise<Load & { stdout: string }> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const start = performance.now();
  const { stdout, stderr, exitCode } = await countonce(args, { ...env, NODE_OPTIONS });
  const took = (performance.now() - start) / 1000;
  if (exitCode !== 0) throw new Error(`${args.join(" ")} failed: ${stdout}${stderr}`);
  return { seconds: took, peakMb: (Number(/peak KiB (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6, stdout };
}

/** Times a `countonce ingest`, and insists on the counts that it should give. */
export async function timeIngest(
  args: string[],
  env: Record<string, string>,
  expected: Record<string, number | string>,
): Promise<Load> {
  const { stdout, ...load } = await timeCommand(["ingest", ...args, "--format", "json"], env);
  if (Object.entries(expected).some(([key, value]) => JSON.parse(stdout)[key] !== value))
    throw new Error(`ingest ${args.join(" ")} should give ${JSON.stringify(expected)}: ${stdout}`);
  return load;
}

/** Where a direct load's time goes, from what its sessions are doing ten times a second. */
export async function profile(url: string, load: () => Promise<unknown>): Promise<Map<string, number>> {
  const sql = postgres(url, { max: 1 });
  const spent = new Map<string, number>();
  let done = false;
  const loading = load().finally(() => {
    done = true;
  });
  // Awaited below.
  loading.catch(() => {});
  for (let last = performance.now(); !done; ) {
    await setTimeout(SAMPLE_EVERY_MS);
    const [doing] = await sql<{ part: string }[]>`
      select case
        when query like '/*%' then substring(query from '^/\\* (.*?) \\*/')
        when query like '%file_chunks%' then 'Store the file'
        when query ~ '^(copy|fetch)' then 'Read, validate, hash and stage' end as part
      from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and xact_start is not null
      order by xact_start limit 1`;
    const part = doing?.part ?? "Start, COMMIT and the rest";
    const now = performance.now();
    spent.set(part, (spent.get(part) ?? 0) + (now - last) / 1000);
    last = now;
  }
  await loading.finally(() => sql.end());
  return spent;
}

/** Prints whether a measure is within its target. */
export function judge(measure: string, value: number, most: number, unit: string): void {
  console.log(
    `${value <= most ? "met   " : "MISSED"}  ${measure}: ${value.toFixed(2)} ${unit}, at most ${Number(most.toFixed(2))}`,
  );
}
