import { setFlagsFromString } from "node:v8";
import { StagingWriter } from "@countonce/db/writes";
import {
  type BatchReading,
  isRefusal,
  type MalformedRow,
  type MappedRow,
  Mapper,
  orderOfLine,
  Repeats,
  type RowChunk,
  StatementChecks,
  SurveyNeeded,
  type TotalRow,
  TotalRows,
  totalClaim,
  totalRowMissing,
  type Unit,
  validateUnit,
  validationContext,
} from "@countonce/pipeline-core";
import { readRows, requireUnpackedSizeFits, toPlainLines } from "@countonce/readers";
import { foldOrders, type LineOfOrder, READING_SHARE, type RowSink } from "./fold-orders.ts";
import { Handover } from "./handover.ts";
import type { Threads } from "./threads.ts";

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

/**
 * Validates a file into a sink, a chunk at a time, and returns its number of rows. `onProgress` gets a
 * share from 0 to 1, and may throw to stop the work. `threads` share the validating and hashing of a large file
 * that goes to staging. Whatever depends on the order of its rows, or on all of them, is still done here.
 */
export async function validateFile(
  { reading, size, open }: FileToRead,
  sink: RowSink,
  onProgress: (share: number) => void = () => {},
  threads?: Threads,
): Promise<number> {
  const context = validationContext(reading);
  const { conventions } = context;
  const mapper = new Mapper(reading, conventions.findMark);
  const { repeats: rule } = context.mapping;
  const repeats = rule && !reading.isGathered ? new Repeats(rule, context) : undefined;
  const handover =
    threads && sink instanceof StagingWriter && !reading.isGathered
      ? new Handover(threads, { reading, context, writer: sink, map, stageInTurn })
      : undefined;
  let share = 0;
  let textRead = 0;
  let inputRows = 0;
  let anyRowIsValid = false;
  let isFix = false;
  let checks: StatementChecks | undefined;
  let totalRows: Map<number, TotalRow> | undefined;

  async function* bytesWithProgress(wholeShare: number): AsyncGenerator<Uint8Array> {
    for await (const bytes of open()) {
      share += (wholeShare * bytes.length) / size;
      yield bytes;
    }
  }

  async function readAgain(take: (rows: MappedChunk) => void, markOf = conventions.findMark): Promise<void> {
    const again = new Mapper(reading, markOf);
    for await (const chunk of readRows(open(), again.readOptions)) {
      take(again.mapChunk(chunk));
      onProgress(share);
    }
  }

  /** Work that meets a date or number whose meaning depends on the whole file is done again after a survey. */
  async function surveyed<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SurveyNeeded)) throw error;
      await readAgain((rows) => conventions.survey(rows), conventions.observeMark);
      conventions.endSurvey();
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

  async function stageInTurn(units: readonly Unit[]): Promise<void> {
    const candidates = await surveyed(() => units.map((unit) => validateUnit(unit, context)));
    anyRowIsValid ||= candidates.some((candidate) => candidate.kind === "valid");
    await sink.addCandidates(candidates);
  }

  /** A compressed file shows its size only as it is read. A fix is checked by counts that only this thread has. */
  function sharing(): Handover | undefined {
    return threads && Math.max(size, textRead) >= threads.fromBytes && !isFix ? handover : undefined;
  }

  async function stage(units: readonly Unit[]): Promise<void> {
    if (sharing()) return await handover?.add(units);
    await settle();
    await stageInTurn(units);
  }

  async function settle(): Promise<void> {
    await handover?.settle();
  }

  /** The file's rows from its start. */
  async function* chunks(wholeShare: number): AsyncGenerator<RowChunk> {
    [share, inputRows, textRead] = [0, 0, 0];
    checks = StatementChecks.of(context);
    for await (const chunk of readRows(bytesWithProgress(wholeShare), mapper.readOptions)) {
      inputRows += chunk.rows.length;
      if (chunk.periods && sink instanceof StagingWriter) sink.periods = chunk.periods;
      for (const row of chunk.rows) textRead += row.text.length;
      yield chunk;
      onProgress(share);
    }
  }

  /** With rows of totals marked, and equal rows counted. */
  async function map(chunk: RowChunk): Promise<MappedChunk> {
    const rows = await surveyed(() => mapper.mapChunk(chunk));
    if (!isFix && rows.some((row) => "fix" in row)) {
      isFix = true;
      if (reading.settings.lines)
        await readAgain(
          (all) => context.fixLines.add(all),
          () => ".",
        );
    }
    await skipTotalRows(rows);
    if (repeats) await surveyed(() => repeats.identify(rows));
    // A file of fixes has only some of a statement's rows.
    if (isFix) checks = undefined;
    if (checks) await surveyed(() => checks?.add(rows));
    return rows;
  }

  async function* linesWithOrders(wholeShare: number): AsyncGenerator<LineOfOrder[]> {
    for await (const chunk of chunks(wholeShare)) {
      const rows = await map(chunk);
      const orderIds = await surveyed(() => rows.map((row) => orderOfLine(row, context)));
      const filtered = rows.filter((_, i) => orderIds[i] === null);
      if (filtered.length > 0) await stage(filtered);
      yield rows
        .map((row, i) => ({ orderId: orderIds[i], row }))
        .filter((line): line is LineOfOrder => line.orderId !== null);
    }
  }

  await requireUnpackedSizeFits({ size, open }, () => onProgress(share));
  try {
    if (reading.settings.lines && !reading.isGathered) {
      await foldOrders({
        sink,
        read: linesWithOrders,
        stage,
        settle,
        onSorted(lines) {
          share += ((1 - READING_SHARE) * lines) / inputRows;
          onProgress(share);
        },
      });
    } else {
      for await (const chunk of chunks(1)) {
        // Only this thread can count equal rows, check a statement or mark rows of totals, and a file that has a total may have many.
        const lines = sharing()?.hasRoom && !totalRows && !repeats && !checks && toPlainLines(chunk);
        await (lines ? handover?.addPiece(lines) : stage(await map(chunk)));
      }
    }
  } catch (error) {
    // Earlier rows may still be with the threads, and their refusal comes first.
    if (isRefusal(error)) await settle();
    throw error;
  }
  await settle();

  mapper.requireKeysSeen(anyRowIsValid || handover?.hasValid === true);
  checks?.judge();
  const isShownWhole = [...(totalRows?.values() ?? [])].some((total) => total.showsWhole);
  if (reading.settings.total_row === "required" && !reading.isGathered && !isShownWhole && !isFix)
    throw totalRowMissing();
  return inputRows;
}
