import { setImmediate } from "node:timers/promises";
import type { StagingWriter } from "@countonce/db/writes";
import {
  type BatchReading,
  packUnits,
  type RowChunk,
  type Unit,
  unpackUnits,
  type ValidationContext,
} from "@countonce/pipeline-core";
import { fromPlainLines } from "@countonce/readers";
import { type Piece, type TaskResult, tryUnits } from "./thread.ts";
import type { Threads } from "./threads.ts";

/** About the most that may wait for its turn to be staged, as it does while the threads start. */
const WAITING_BYTES = 16 * 1024 ** 2;

interface Portion {
  size: number;
  isDone: boolean;
  result: Promise<TaskResult>;
}

interface SharedFile {
  reading: BatchReading;
  context: ValidationContext;
  writer: StagingWriter;
  /** These two do what would be done if there were no threads. */
  map(chunk: RowChunk): Promise<Unit[]>;
  stageInTurn(units: readonly Unit[]): Promise<void>;
}

/**
 * Shares the validation of one file between this thread and the others, and stages the results in the file's order.
 * This thread takes a portion itself whenever the others have enough to do.
 */
export class Handover {
  hasValid = false;
  readonly #threads: Threads;
  readonly #file: SharedFile;
  readonly #pieces: Piece[] = [];
  readonly #portions: Portion[] = [];
  #pieceBytes = 0;
  #waitingBytes = 0;
  #tasks = 0;

  constructor(threads: Threads, file: SharedFile) {
    this.#threads = threads;
    this.#file = file;
  }

  /** Whether the next portion would go to the other threads. */
  get hasRoom(): boolean {
    return this.#pieces.length > 0 || this.#tasks < this.#threads.capacity;
  }

  async addPiece(piece: Piece): Promise<void> {
    this.#pieces.push(piece);
    this.#pieceBytes += piece.text.length;
    if (this.#pieceBytes >= this.#threads.taskBytes) await this.#send();
  }

  async add(units: readonly Unit[]): Promise<void> {
    if (units.length === 0) return;
    if (this.hasRoom) return await this.addPiece(packUnits(units));
    const { context, writer } = this.#file;
    const result = tryUnits(units, context, writer.staged.hasValidText) ?? [packUnits(units)];
    // A portion that must be validated again is waited for at once, since the next would fail too.
    const size = Array.isArray(result) ? WAITING_BYTES : result.bytes.plain.length + result.bytes.full.length;
    await this.#addPortion({ size, isDone: true, result: Promise.resolve(result) });
  }

  /** Waits until all that was added is staged. */
  async settle(): Promise<void> {
    if (this.#pieces.length > 0) await this.#send();
    await this.#stageWhile(() => true);
  }

  #send(): Promise<void> {
    const { reading, context, writer } = this.#file;
    const { hasValidText } = writer.staged;
    const pieces = this.#pieces.splice(0);
    const result = this.#threads.run({ reading, survey: context.conventions.found, pieces, hasValidText });
    const portion = { size: this.#pieceBytes, isDone: false, result };
    this.#pieceBytes = 0;
    this.#tasks++;
    // A failure is reported in its turn, unless the work has ended before that.
    result
      .catch(() => {})
      .then(() => {
        portion.isDone = true;
        this.#tasks--;
      });
    return this.#addPortion(portion);
  }

  async #addPortion(portion: Portion): Promise<void> {
    this.#portions.push(portion);
    this.#waitingBytes += portion.size;
    // The threads' answers arrive only when the event loop turns.
    await setImmediate();
    await this.#stageWhile((first) => first.isDone || this.#waitingBytes > WAITING_BYTES);
  }

  async #stage(result: TaskResult): Promise<void> {
    const { writer, map, stageInTurn } = this.#file;
    if (!Array.isArray(result)) {
      this.hasValid ||= result.hasValid;
      return await writer.addEncoded(result);
    }
    for (const piece of result)
      await stageInTurn("numbers" in piece ? [...unpackUnits(piece)] : await map(fromPlainLines(piece)));
  }

  async #stageWhile(isDue: (first: Portion) => boolean): Promise<void> {
    try {
      for (let portion = this.#portions[0]; portion && isDue(portion); portion = this.#portions[0]) {
        this.#portions.shift();
        this.#waitingBytes -= portion.size;
        await this.#stage(await portion.result);
      }
    } catch (error) {
      // A later portion's refusal must not take the place of this one.
      this.#portions.length = 0;
      throw error;
    }
  }
}
