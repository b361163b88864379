import { setFlagsFromString } from "node:v8";
import type { StagingWriter } from "@countonce/db/writes";
import {
  type BatchReading,
  type Candidate,
  type MalformedRow,
  type MappedRow,
  Mapper,
  OrderGatherer,
  orderOfLine,
  type StagedLine,
  SurveyNeeded,
  validateOrder,
  validateRow,
  validationContext,
} from "@countonce/pipeline-core";
import { checkUnpackedSize, readRows } from "@countonce/readers";

// When a collection happens to find a whole chunk alive, V8 takes rows for long-lived and from then on allocates
// them with the old objects. Validation then takes a quarter longer, and more memory.
setFlagsFromString("--no-allocation-site-pretenuring");

type MappedChunk = (MappedRow | MalformedRow)[];

export interface FileToRead {
  reading: BatchReading;
  size: number;
  /** Called again to measure a large file, and if its dates or numbers need a survey. */
  open(): AsyncIterable<Uint8Array>;
  /** For a preview: the rest of the file is left unread. */
  stopAfterRows?: number;
}

/** Where validated rows go. */
export type RowSink = Pick<StagingWriter, "addCandidates" | "addLines" | "linesByOrder">;

async function* mapFile(
  bytes: AsyncIterable<Uint8Array>,
  reading: BatchReading,
  mapper: Mapper,
): AsyncGenerator<MappedChunk> {
  const { encoding, records, sheet } = reading.settings;
  const countKnownColumns = (names: readonly string[]): number => mapper.countKnownColumns(names);
  for await (const chunk of readRows(bytes, { encoding, records, sheet, countKnownColumns }))
    yield mapper.mapChunk(chunk);
}

/**
 * Validates a file into a sink, a chunk at a time, and returns its number of rows. `onProgress` gets a
 * share from 0 to 1, and may throw to stop the work.
 */
export async function validateFile(
  { reading, size, open, stopAfterRows = Number.POSITIVE_INFINITY }: FileToRead,
  sink: RowSink,
  onProgress: (share: number) => void = () => {},
): Promise<number> {
  const mapper = new Mapper(reading);
  const context = validationContext(reading, mapper.mapping);
  // Folding an order's lines takes about as long as reading them.
  const readingShare = reading.settings.lines ? 0.5 : 1;
  let share = 0;
  let anyRowIsValid = false;

  async function* bytesWithProgress(): AsyncGenerator<Uint8Array> {
    for await (const bytes of open()) {
      share += (readingShare * bytes.length) / size;
      yield bytes;
    }
  }

  async function stage(validate: () => Candidate[]): Promise<void> {
    let candidates: Candidate[];
    try {
      candidates = validate();
    } catch (error) {
      if (!(error instanceof SurveyNeeded)) throw error;
      for await (const rows of mapFile(open(), reading, new Mapper(reading))) {
        context.conventions.survey(rows);
        onProgress(share);
      }
      context.conventions.endSurvey();
      candidates = validate();
    }
    anyRowIsValid ||= candidates.some((candidate) => candidate.kind === "valid");
    await sink.addCandidates(candidates);
  }

  async function setLinesAside(rows: MappedChunk): Promise<void> {
    const lines: (StagedLine & { line: number })[] = [];
    const filtered: MappedChunk = [];
    for (const row of rows) {
      const orderId = orderOfLine(row, context);
      if (orderId === null) filtered.push(row);
      else lines.push({ orderId, line: row.line, row: JSON.stringify(row) });
    }
    await sink.addLines(lines);
    if (filtered.length > 0) await stage(() => filtered.map((row) => validateRow(row, context)));
  }

  await checkUnpackedSize({ size, open }, () => onProgress(share));

  let inputRows = 0;
  for await (const rows of mapFile(bytesWithProgress(), reading, mapper)) {
    inputRows += rows.length;
    if (reading.settings.lines) await setLinesAside(rows);
    else await stage(() => rows.map((row) => validateRow(row, context)));
    onProgress(share);
    if (inputRows >= stopAfterRows) break;
  }

  const gatherer = new OrderGatherer();
  const stageOrders = (orders: MappedRow[][]): Promise<void> =>
    stage(() => orders.map((lines) => validateOrder(lines, context)));
  for await (const lines of sink.linesByOrder()) {
    await stageOrders(gatherer.add(lines));
    share += ((1 - readingShare) * lines.length) / inputRows;
    onProgress(share);
  }
  await stageOrders(gatherer.end());

  mapper.requireKeysSeen(anyRowIsValid);
  return inputRows;
}
