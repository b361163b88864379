// A webhook is always in one of three durable places: among the bodies, in a batch that waits, or in a run that has
// decided on it. A crash between two of them at worst loads it twice, which the gate ignores.

import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { type Batch, readSources, readSourcesToGather, requireBatch, type Source } from "@countonce/db/reads";
import {
  forgetGatheredBatch,
  type GatheredBatch,
  handOverBodies,
  noteGatheredFailure,
  noteTrashMove,
  readGatheredBatches,
  readWaitingBodies,
  type WaitingBody,
  wasTrashed,
} from "@countonce/db/writes";
import { isRetried, lineOfBody, type MarkKind, orderOfBody, unattended } from "@countonce/pipeline-core";
import { batchToReplay, receiveFile } from "../operations/receive.ts";
import type { Runner, TemporalRunner } from "../runs/runner.ts";
import { applyBatch } from "../runs/start.ts";

const WEBHOOKS = unattended("webhooks");
/** Long enough that a busy source's runs each take many deliveries, and short enough for totals within 15 seconds. */
const GATHER_AFTER_MS = 4000;
/** The bodies must be fewer than `LINES_PER_FILE`. */
const LARGEST_BATCH = { bodies: 20_000, bytes: 32 * 1024 ** 2 };
/** For a fault that is no outage. The batch then needs attention, as any file that never loaded does. */
const MOST_FAILURES = 10;

type Arrived = Omit<WaitingBody, "id">;

/**
 * A restoration outranks all that came before it, and only its unsigned topic says that it is one. So it keeps its mark
 * only if the order is in the trash. Otherwise it is a statement like any other, and ranks by its own time.
 */
async function markToLoad(
  db: Database,
  source: Source,
  { body, mark, received_at }: Arrived,
): Promise<MarkKind | null> {
  if (mark !== "trashed" && mark !== "restored") return mark;
  const order_id = orderOfBody(body);
  if (order_id === null) return mark;
  const move = { order_id, received_at, mark };
  await noteTrashMove(db, source.id, move);
  return mark === "trashed" || (await wasTrashed(db, source.id, move)) ? mark : null;
}

/** One at a time, so that a batch is not held as bodies and as text at once. */
function* linesOf(bodies: Arrived[]): Generator<Buffer> {
  for (const { body, mark, received_at } of bodies)
    yield Buffer.from(`${lineOfBody(body, mark && { kind: mark, at: received_at })}\n`);
}

/** Stores bodies as the file of one batch. */
export async function receiveBodies(db: Database, source: Source, bodies: Arrived[]): Promise<Batch> {
  for (const body of bodies) body.mark = await markToLoad(db, source, body);
  return receiveFile(db, {
    source,
    actor: WEBHOOKS,
    fileName: `webhooks-${bodies[0]?.received_at.slice(0, 19).replaceAll(":", "")}Z.jsonl`,
    bytes: Readable.from(linesOf(bodies), { highWaterMark: 1 }),
    isGathered: true,
  });
}

/** Stores the oldest bodies as a batch, if there are any. */
export async function storeWaitingBodies(db: Database, source: Source): Promise<void> {
  const bodies = await readWaitingBodies(db, source.id, LARGEST_BATCH);
  if (bodies.length === 0) return;
  const batch = await receiveBodies(db, source, bodies);
  await handOverBodies(
    db,
    batch,
    bodies.map(({ id }) => id),
  );
}

async function load(runner: Runner, waiting: GatheredBatch, stop: AbortSignal): Promise<void> {
  const { db } = runner;
  const batch = await batchToReplay(db, await requireBatch(db, waiting.batch_id), WEBHOOKS);
  // With this key, an attempt that overlaps its retry shares the retry's run.
  const key = `webhooks-${waiting.id}-after-${waiting.failures}`;
  // Never reject-batch: one sender's conflict must hold up no other.
  const request = { batch, policy: "quarantine-row", actor: WEBHOOKS, isGathered: true } as const;
  const { error } = await applyBatch(runner, request, { stop }, key);
  const code = error?.code;
  const passes = code === "settings_changed" || code === "staging_lost" || code === "cancelled";
  const isTriedAgain =
    code === "unexpected" ? waiting.failures + 1 < MOST_FAILURES : code && (passes || isRetried(code));
  await (isTriedAgain ? noteGatheredFailure(db, waiting) : forgetGatheredBatch(db, waiting));
}

/** One round: it makes a batch if one is due, and loads those that wait. Once `stop` aborts, it leaves the rest to another worker. */
export async function gather(runner: Runner, name: string, stop: AbortSignal): Promise<void> {
  const source = (await readSources(runner.db)).find((one) => one.name === name);
  if (!source) return;
  await storeWaitingBodies(runner.db, source);
  for (const waiting of await readGatheredBatches(runner.db, source.id)) {
    if (stop.aborted) return;
    await load(runner, waiting, stop).catch((error: unknown) => {
      if (!stop.aborted) throw error;
    });
  }
}

/** Starts a workflow for each source that has something due, and none for an idle one. */
export async function startGatherings({ db, temporal }: TemporalRunner): Promise<void> {
  for (const source of await readSourcesToGather(db, GATHER_AFTER_MS)) await temporal.startGathering(source);
}
