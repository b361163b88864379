import { randomUUID } from "node:crypto";
import { type Database, readSpooledFile, type SpooledFile, spoolFile, withSpool } from "@countonce/db";
import { type ConflictRow, LISTS, readRowsIn } from "@countonce/db/lists";
import { readBatchStands, readLoadContext } from "@countonce/db/reads";
import {
  fileIdForDryRun,
  finishRun,
  hasRunBefore,
  lockSource,
  storeBatch,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  batchId,
  type ConflictPolicy,
  CountonceError,
  DEFAULT_POLICY,
  isRefusal,
  requireRight,
  unattended,
} from "@countonce/pipeline-core";
import { loadStaged } from "../commit/load-staged.ts";
import { type Effect, inRepair, type Previewable, type Repair } from "../commit/repair.ts";
import { provenanceOfSource } from "../runs/provenance.ts";
import { validateFile } from "../steps/validate-file.ts";
import { batchRow, type Delivery, snapshotTimeOf, withinLimit } from "./receive.ts";

const CONFLICTS_KEPT = 100;

export interface DryConflict extends Previewable<ConflictRow> {
  /** The standing payload is in an earlier file of the same dry run, so `standing_run_id` is null. */
  standing_in_earlier_file: boolean;
}

export interface DryEffect extends Effect {
  /** The first hundred. */
  conflicts: DryConflict[];
}

export interface DryRunOptions {
  /** Default: the source's. */
  policy?: ConflictPolicy | undefined;
  /** How much of which delivery has been validated. */
  onProgress?: (position: number, share: number) => void;
}

interface Arrival extends Pick<Delivery, "source" | "fileName"> {
  snapshotAt: string | null;
  file: SpooledFile;
}

/** After any other fault the transaction is in no state to show what later files would do. */
function keepRefusal(error: unknown): CountonceError {
  if (isRefusal(error)) return error;
  throw error;
}

function withoutStandIns(conflict: ConflictRow): DryConflict {
  const isStandIn = (conflict.standing_run_id ?? 0) < 0;
  return {
    ...conflict,
    run_id: null,
    standing_run_id: isStandIn ? null : conflict.standing_run_id,
    standing_in_earlier_file: isStandIn,
  };
}

/** A real commit, inside a preview. Its batch is a stand-in, so that a real delivery of the same file is not held up. */
async function tryOne(
  db: Database,
  repair: Repair,
  { source, fileName, snapshotAt, file }: Arrival,
  policy: ConflictPolicy,
  onProgress: (share: number) => void,
): Promise<DryEffect> {
  const { tx } = repair;
  const reading = {
    sourceName: source.name,
    settings: source.settings.reading,
    snapshotAt,
    receivedAt: new Date().toISOString(),
  };
  const realBatch = batchId(reading, file.sha256);
  await tuneForBatch(tx);
  const toRead = { reading, size: file.size, open: () => readSpooledFile(file) };
  const staging = await repair.stage((writer) => validateFile(toRead, writer, onProgress));
  if ((await lockSource(tx, source.id)) !== source.version)
    throw new CountonceError("settings_changed", "The source was changed during the dry run. Try it again.");

  const batch = randomUUID();
  const fileId = await fileIdForDryRun(tx, file.sha256, repair.standInId());
  await storeBatch(
    tx,
    batchRow({ ...reading, id: batch, sourceId: source.id, sourceVersion: source.version, fileId, fileName }),
  );
  const terms = { on_conflict: policy, settlement: null, actor: unattended("dry run") };
  const run = await repair.openRun({
    ...terms,
    kind: "load",
    source_id: source.id,
    batch_id: batch,
    file_name: fileName,
    replay: await hasRunBefore(tx, realBatch),
    provenance: await provenanceOfSource(db, source),
  });
  const scope = { run, source: source.id, batch };
  const context = {
    ...(await readLoadContext(tx, scope)),
    batchStands: await readBatchStands(tx, realBatch),
  };
  const end = await loadStaged(tx, { ...scope, staging, terms, context });
  await (end.status === "committed" ? repair.commit(scope, end) : finishRun(tx, run, end));

  const { summary, ...effect } = await repair.effectOf(run);
  const conflicts = await readRowsIn(tx, LISTS.conflicts, { run }, CONFLICTS_KEPT);
  return {
    summary: { ...summary, batch_id: realBatch },
    ...effect,
    conflicts: conflicts.map(withoutStandIns),
  };
}

function tryAll(
  db: Database,
  arrivals: (Arrival | CountonceError)[],
  { policy, onProgress }: DryRunOptions,
): Promise<(DryEffect | CountonceError)[]> {
  return inRepair(db, { preview: true }, async (repair) => {
    const outcomes: (DryEffect | CountonceError)[] = [];
    for (const [position, arrival] of arrivals.entries()) {
      if (arrival instanceof Error) {
        outcomes.push(arrival);
        continue;
      }
      const ownPolicy = policy ?? arrival.source.settings.on_conflict ?? DEFAULT_POLICY;
      // A file may be refused after its rows are written, and later files must not see them. So each has a savepoint,
      // and the staging table that they share is made outside it.
      await repair.emptyStaging();
      const attempt = (): Promise<DryEffect> =>
        tryOne(db, repair, arrival, ownPolicy, (share) => onProgress?.(position, share));
      outcomes.push(await repair.tx.transaction(attempt).catch(keepRefusal));
    }
    return outcomes;
  });
}

/**
 * Gives, for each delivery, what a real run would give after those before it, or its refusal. All of it is rolled
 * back. Every file arrives before the transaction begins, so a late one holds no lock and no connection.
 */
export function dryRun(
  db: Database,
  deliveries: Delivery[],
  options: DryRunOptions = {},
): Promise<(DryEffect | CountonceError)[]> {
  return withSpool(async (spool) => {
    async function receive({ source, actor, bytes, ...clues }: Delivery): Promise<Arrival> {
      requireRight(actor, "deliver");
      const timeOf = snapshotTimeOf(db, source, clues);
      const file = await spoolFile(spool, withinLimit(bytes));
      return { source, fileName: clues.fileName, snapshotAt: await timeOf(file.sha256), file };
    }
    const arrivals: (Arrival | CountonceError)[] = [];
    for (const delivery of deliveries) arrivals.push(await receive(delivery).catch(keepRefusal));
    return tryAll(db, arrivals, options);
  });
}
