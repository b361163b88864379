// Reads loaded files again, under new settings or today's rules, and compares what they give with the ledger.

import type { Batch, Walk, Walked } from "@countonce/db/reads";
import {
  type AlteredEvent,
  allowIdling,
  compareWithLedger,
  createStaging,
  dropStaging,
  emptyStaging,
  matchErasedEvents,
  noteRereadProblems,
  readErasures,
  type StagingWriter,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  type Candidate,
  CountonceError,
  payloadDifferences,
  quote,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { fillStaging } from "../commit/fill-staging.ts";
import { canShareStaging, inGroups, stageTogether, validateSmallFile } from "../steps/small-files.ts";
import { validateFile } from "../steps/validate-file.ts";

function describeAlteration(event: AlteredEvent): string {
  const prefix = `event ${quote(event.event_id)} (line ${event.line})`;
  if (event.new_message) return `${prefix} would be invalid: ${event.new_message}`;
  if (!event.new_payload) return `${prefix} would be filtered out, or merged into another`;
  const show = (value: string | null): string => (value === null ? "absent" : quote(value));
  const changes = payloadDifferences(event.payload, event.new_payload)
    .slice(0, 3)
    .map(({ field, standing, delivered }) => `${field} ${show(standing)} would be ${show(delivered)}`);
  if (event.day !== event.new_day) changes.push(`its day ${event.day} would be ${event.new_day}`);
  return `${prefix}: ${changes.join("; ")}`;
}

export interface Comparison<File> {
  file: File;
  /** Why it could not be read. */
  error?: CountonceError;
  /** How many of its loaded events come out otherwise, and how the first few do. */
  altered: number;
  examples: string[];
}

/** Validates the files into the writer, and notes the error of each that cannot be read. */
async function stageFiles(writer: StagingWriter, group: Comparison<Walked<Batch>>[]): Promise<number> {
  const rows: Candidate[][] = [];
  for (const one of group) {
    const { file } = one;
    try {
      if (group.length === 1) return await validateFile({ ...file, reading: file }, writer);
      rows.push(await validateSmallFile(file));
    } catch (error) {
      if (!(error instanceof CountonceError)) throw error;
      one.error = error;
      rows.push([]);
    }
  }
  return stageTogether(writer, rows);
}

async function compareGroup<File extends Batch>(
  tx: Transaction,
  staging: string,
  files: [Walked<File>, ...Walked<File>[]],
  settings: ReadingSettings | undefined,
): Promise<Comparison<File>[]> {
  const group = files.map(
    (file): Comparison<Walked<File>> => ({
      file: { ...file, ...(settings && { settings }) },
      altered: 0,
      examples: [],
    }),
  );
  await emptyStaging(tx, staging);
  await fillStaging(tx, staging, false, (writer) => stageFiles(writer, group));
  const readable = new Map(group.filter(({ error }) => !error).map((one) => [one.file.id, one]));
  if (readable.size === 0) return group;

  const batches = files.map(({ id }) => id);
  const together = files.length > 1 ? { staging, batches, runs: [] } : undefined;
  const [{ sourceId: source, id: batch }] = files;
  const staged = { source, batch, staging, together, plan: "lookups" } as const;
  if ((await readErasures(tx)).values.length > 0) await matchErasedEvents(tx, staged);
  for (const event of await compareWithLedger(tx, { ...staged, batches })) {
    const one = readable.get(event.batch_id);
    if (!one) continue;
    one.altered = event.altered;
    one.examples.push(describeAlteration(event));
  }
  if (settings) await noteRereadProblems(tx, { ...staged, settings: JSON.stringify(settings) });
  return group;
}

/**
 * Compares one source's files, a group at a time. With `settings`, it reads them under those and not their own, and
 * notes what that makes of their quarantined lines. A caller that stops early must roll back, or the staging table stays.
 */
export async function* compareFiles<File extends Batch>(
  tx: Transaction,
  files: Walk<File>,
  settings?: ReadingSettings,
): AsyncGenerator<Comparison<File>[]> {
  await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
  let staging: string | undefined;
  for await (const step of files) {
    staging ??= await createStaging(tx, 0);
    for (const group of inGroups(step, canShareStaging))
      yield await compareGroup(tx, staging, group, settings);
  }
  if (staging) await dropStaging(tx, staging);
}
