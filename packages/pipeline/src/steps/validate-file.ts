import { setFlagsFromString } from "node:v8";
import {
  asErased,
  type BatchReading,
  type Candidate,
  type MalformedRow,
  type MappedRow,
  Mapper,
  orderOfLine,
  SurveyNeeded,
  sha256,
  type TotalRow,
  TotalRows,
  totalClaim,
  totalRowMissing,
  validateAlone,
  validateOrder,
  validateRow,
  validationContext,
} from "@countonce/pipeline-core";
import { readRows, requireUnpackedSizeFits } from "@countonce/readers";
import { foldOrders, type LineOfOrder, READING_SHARE, type RowSink } from "./fold-orders.ts";

// When a collection happens to find a whole chunk alive, V8 takes rows for long-lived and from then on allocates
// them with the old objects. Validation then takes a quarter longer, and more memory.
setFlagsFromString("--no-allocation-site-pretenuring");

type MappedChunk = (MappedRow | MalformedRow)[];

export interface FileToRead {
  reading: BatchReading;
  size: number;
  /** Called again to measure a large file, if its dates or numbers need a survey, and if it has fixes or a row of totals. */
  open(): AsyncIterable<Uint8Array>;
}

async function* mapFile(bytes: AsyncIterable<Uint8Array>, mapper: Mapper): AsyncGenerator<MappedChunk> {
  for await (const chunk of readRows(bytes, mapper.readOptions)) yield mapper.mapChunk(chunk);
}

/**
 * Validates a file into a sink, a chunk at a time, and returns its number of rows. `onProgress` gets a
 * share from 0 to 1, and may throw to stop the work.
 */
export async function validateFile(
  { reading, size, open }: FileToRead,
  sink: RowSink,
  onProgress: (share: number) => void = () => {},
): Promise<number> {
  const mapper = new Mapper(reading);
  const context = validationContext(reading, mapper.mapping);
  let share = 0;
  let inputRows = 0;
  let anyRowIsValid = false;
  let isFix = false;
  let totalRows: Map<number, TotalRow> | undefined;

  async function* bytesWithProgress(wholeShare: number): AsyncGenerator<Uint8Array> {
    for await (const bytes of open()) {
      share += (wholeShare * bytes.length) / size;
      yield bytes;
    }
  }

  async function readAgain(take: (rows: MappedChunk) => void): Promise<void> {
    for await (const rows of mapFile(open(), new Mapper(reading))) {
      take(rows);
      onProgress(share);
    }
  }

  /** Work that meets a date or number whose meaning depends on the whole file is done again after a survey. */
  async function surveyed<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SurveyNeeded)) throw error;
      await readAgain((rows) => context.conventions.survey(rows));
      context.conventions.endSurvey();
      return await work();
    }
  }

  /** The first row that looks like a total has the whole file added up. */
  async function skipTotalRows(rows: MappedChunk): Promise<void> {
    if (reading.isGathered || !rows.some(totalClaim)) return;
    totalRows ??= await surveyed(async () => {
      const totals = new TotalRows(context);
      await readAgain((chunk) => totals.add(chunk));
      return totals.judge();
    });
    for (const row of rows) {
      const total = totalRows.get(row.line);
      if (total) Object.assign(row, { skipped: true, note: total.note });
    }
  }

  function candidateOfRow(row: MappedChunk[number]): Candidate {
    const candidate = (reading.isGathered ? validateAlone : validateRow)(row, context);
    return row.erased ? asErased(candidate, [row.erased], reading) : candidate;
  }

  function candidateOfOrder(lines: MappedRow[]): Candidate {
    const candidate = validateOrder(lines, context);
    if (!lines.some((line) => line.erased)) return candidate;
    // Later settings may join erased lines with others.
    const erased = lines.map(({ erased, text }) => erased ?? { textKey: sha256(text), seals: [] });
    return asErased(candidate, erased, reading);
  }

  async function stage(validate: () => Candidate[]): Promise<void> {
    const candidates = await surveyed(validate);
    anyRowIsValid ||= candidates.some((candidate) => candidate.kind === "valid");
    await sink.addCandidates(candidates);
  }

  /** The file's rows from its start, with rows of totals marked. */
  async function* chunks(wholeShare: number): AsyncGenerator<MappedChunk> {
    [share, inputRows] = [0, 0];
    for await (const rows of mapFile(bytesWithProgress(wholeShare), mapper)) {
      inputRows += rows.length;
      if (!isFix && rows.some((row) => "fix" in row)) {
        isFix = true;
        if (reading.settings.lines) await readAgain((all) => context.fixLines.add(all));
      }
      await skipTotalRows(rows);
      yield rows;
      onProgress(share);
    }
  }

  async function* linesWithOrders(wholeShare: number): AsyncGenerator<LineOfOrder[]> {
    for await (const rows of chunks(wholeShare)) {
      const orderIds = await surveyed(() => rows.map((row) => orderOfLine(row, context)));
      const filtered = rows.filter((_, i) => orderIds[i] === null);
      if (filtered.length > 0) await stage(() => filtered.map((row) => validateRow(row, context)));
      yield rows
        .map((row, i) => ({ orderId: orderIds[i], row }))
        .filter((line): line is LineOfOrder => line.orderId !== null);
    }
  }

  await requireUnpackedSizeFits({ size, open }, () => onProgress(share));
  if (reading.settings.lines && !reading.isGathered) {
    await foldOrders({
      sink,
      read: linesWithOrders,
      stage: (orders) => stage(() => orders.map(candidateOfOrder)),
      onSorted(lines) {
        share += ((1 - READING_SHARE) * lines) / inputRows;
        onProgress(share);
      },
    });
  } else {
    for await (const rows of chunks(1)) await stage(() => rows.map(candidateOfRow));
  }

  mapper.requireKeysSeen(anyRowIsValid);
  const isShownWhole = [...(totalRows?.values() ?? [])].some((total) => total.showsWhole);
  if (reading.settings.total_row && !reading.isGathered && !isShownWhole && !isFix) throw totalRowMissing();
  return inputRows;
}
