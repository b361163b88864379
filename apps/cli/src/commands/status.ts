import { describeDatabase, explainError } from "@countonce/db";
import { readSizes, readStorage } from "@countonce/db/reads";
import { readStack, resolveHome } from "@countonce/local-stack";
import { readConcerns } from "@countonce/pipeline/attention";
import type { Column } from "@countonce/pipeline/lists";
import { readVersions, sweepAbandonedRuns, type Temporal } from "@countonce/pipeline/runs";
import type { Concern } from "@countonce/pipeline-core";
import { formatBytes, plural } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type Connection, withTemporal } from "../connect.ts";
import { EXIT, raiseExitStatus } from "../exit-status.ts";
import { adviceOnConcern } from "../output/doubts.ts";
import { printRows } from "../output/rows.ts";
import type { Format } from "../output/terminal.ts";

interface StatusRow {
  part: string;
  /** `off` is by choice; `down` is a fault. */
  state: "up" | "off" | "down" | "ok" | "open";
  detail: string;
}

const COLUMNS: Column<StatusRow>[] = [
  { key: "part", label: "Part", kind: "text" },
  { key: "state", label: "State", kind: "text" },
  { key: "detail", label: "Detail", kind: "text" },
];

async function temporalStatus(temporal: Temporal | null): Promise<StatusRow[]> {
  if (!temporal)
    return [{ part: "temporal", state: "off", detail: "`ingest` loads directly, with no retries" }];
  try {
    const workers = await temporal.countWorkers();
    const { address, namespace } = temporal.settings;
    return [
      { part: "temporal", state: "up", detail: `${address}, namespace ${namespace}` },
      workers > 0
        ? { part: "workers", state: "up", detail: `${workers} on task queue ${temporal.taskQueue}` }
        : { part: "workers", state: "down", detail: "none is polling; start one with `countonce worker`" },
    ];
  } catch (error) {
    return [{ part: "temporal", state: "down", detail: explainError(error).message }];
  }
}

/** These rows are listed even when all is well. Any other concern is listed under its source. */
const STANDING_ROWS = [
  { part: "files", kinds: ["unloaded_files", "stuck_inbox_files"], allWell: "none needs attention" },
  {
    part: "findings",
    kinds: ["open_findings", "unchecked_findings", "unbanked_payouts", "unchecked_payouts"],
    allWell: "none is open",
  },
  { part: "quarantine", kinds: ["open_problems"], allWell: "0 open problems" },
];

function concernsStatus(concerns: Concern[]): StatusRow[] {
  const listed = concerns.map((concern): StatusRow => {
    const { kind, source, label } = concern;
    const standing = STANDING_ROWS.find(({ kinds }) => kinds.includes(kind));
    const part = standing?.part ?? (source ? `source ${source}` : label);
    return { part, state: "open", detail: adviceOnConcern(concern) };
  });
  const allWell = STANDING_ROWS.filter(({ part }) => !listed.some((row) => row.part === part));
  return [
    ...listed,
    ...allWell.map(({ part, allWell }): StatusRow => ({ part, state: "ok", detail: allWell })),
  ];
}

async function dataStatus({ db }: Connection): Promise<StatusRow[]> {
  // So that a killed load does not count as running. A role that may only read skips this.
  await sweepAbandonedRuns(db, null).catch(() => {});
  const [{ runs, running, events }, concerns] = await Promise.all([readSizes(db), readConcerns(db, ACTOR)]);
  const { ledger, facts, files, other } = await readStorage(db);
  const bytes = ledger + facts + files + other;
  const each = events > 0 ? `, ${formatBytes(Math.round(bytes / events))} per event` : "";
  return [
    {
      part: "ledger",
      state: "ok",
      detail: `${plural(events, "event")} from ${plural(runs, "run")}, ${running} running`,
    },
    ...concernsStatus(concerns),
    {
      part: "storage",
      state: "ok",
      detail: `${formatBytes(bytes)}${each}; ledger ${formatBytes(ledger)}, facts ${formatBytes(facts)}, files ${formatBytes(files)}`,
    },
  ];
}

export async function status({ format }: { format: Format }): Promise<void> {
  const home = resolveHome(process.env);
  const stack = await readStack(home);
  const rows: StatusRow[] = [
    stack
      ? { part: "local stack", state: "up", detail: `console at ${stack.consoleUrl}` }
      : { part: "local stack", state: "off", detail: "start it with `countonce up`" },
  ];
  try {
    await withTemporal(async (connection, temporal) => {
      const { schema, runtime } = await readVersions(connection.db);
      const onDemand = !stack && !process.env.DATABASE_URL;
      const address = describeDatabase(connection.db);
      const where = onDemand ? `started for each command, data in ${home}` : address;
      rows.push(
        {
          part: "postgres",
          state: onDemand ? "off" : "up",
          detail: `${where}; version ${runtime.postgres}, schema ${schema}`,
        },
        ...(await temporalStatus(temporal)),
        ...(await dataStatus(connection)),
      );
    });
  } catch (error) {
    rows.push({ part: "postgres", state: "down", detail: explainError(error).message });
  }
  await printRows(format, COLUMNS, [rows]);
  if (rows.some((row) => row.state === "down")) raiseExitStatus(EXIT.failed);
}
