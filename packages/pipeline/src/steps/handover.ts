import { setImmediate } from "node:timers/promises";
import type { EncodedCandidates, StagingWriter } from "@countonce/db/writes";
import {
  type BatchReading,
  sizeOfUnit,
  type Unit,
  UnitPacker,
  unpackUnits,
  type ValidationContext,
} from "@countonce/pipeline-core";
import { tryUnits } from "./thread.ts";
import type { Threads } from "./threads.ts";

/** The most text whose rows may wait for their turn to be staged, as they do while the threads start. */
const WAITING_BYTES = 16 * 1024 ** 2;

interface Part {
  size: number;
  isDone: boolean;
  /** Its rows for staging, or its units if they must be validated again. */
  result: Promise<EncodedCandidates | readonly Unit[]>;
}

interface SharedFile {
  reading: BatchReading;
  context: ValidationContext;
  writer: StagingWriter;
  /** Validates and stages units as if there were no threads. */
  stageInTurn(units: readonly Unit[]): Promise<void>;
}

/**
 * Shares the validation of one file between this thread and the others, and stages the results in the file's order.
 * This thread takes a part itself whenever the others have enough to do.
 */
export class Handover {
  hasValid = false;
  readonly #threads: Threads;
  readonly #file: SharedFile;
  readonly #packer = new UnitPacker();
  readonly #parts: Part[] = [];
  #packedBytes = 0;
  #waitingBytes = 0;
  #tasks = 0;

  constructor(threads: Threads, file: SharedFile) {
    this.#threads = threads;
    this.#file = file;
  }

  async add(units: readonly Unit[]): Promise<void> {
    const size = units.reduce((sum, unit) => sum + sizeOfUnit(unit), 0);
    this.#waitingBytes += size;
    if (this.#packedBytes === 0 && this.#tasks >= this.#threads.capacity) {
      const { context, writer } = this.#file;
      const result = tryUnits(units, context, writer.staged.hasValidText) ?? units;
      this.#parts.push({ size, isDone: true, result: Promise.resolve(result) });
    } else {
      for (const unit of units) this.#packer.add(unit);
      this.#packedBytes += size;
      if (this.#packedBytes < this.#threads.taskBytes) return;
      this.#send();
    }
    // The threads' answers arrive only when the event loop turns.
    await setImmediate();
    await this.#stageWhile((first) => first.isDone || this.#waitingBytes > WAITING_BYTES);
  }

  /** Waits until all that was added is staged. */
  async settle(): Promise<void> {
    if (this.#packedBytes > 0) this.#send();
    await this.#stageWhile(() => true);
  }

  #send(): void {
    const { reading, context, writer } = this.#file;
    const { hasValidText } = writer.staged;
    const result = this.#threads
      .run({ reading, survey: context.conventions.found, units: this.#packer.take(), hasValidText })
      .then((done) => ("bytes" in done ? done : [...unpackUnits(done)]));
    const part = { size: this.#packedBytes, isDone: false, result };
    // A failure is reported in its turn, unless the work has ended before that.
    result
      .catch(() => {})
      .then(() => {
        part.isDone = true;
        this.#tasks--;
      });
    this.#parts.push(part);
    this.#packedBytes = 0;
    this.#tasks++;
  }

  async #stageWhile(isDue: (first: Part) => boolean): Promise<void> {
    try {
      for (let part = this.#parts[0]; part && isDue(part); part = this.#parts[0]) {
        this.#parts.shift();
        this.#waitingBytes -= part.size;
        const done = await part.result;
        if ("bytes" in done) {
          this.hasValid ||= done.hasValid;
          await this.#file.writer.addEncoded(done);
        } else await this.#file.stageInTurn(done);
      }
    } catch (error) {
      // A later part's refusal must not take the place of this one.
      this.#parts.length = 0;
      throw error;
    }
  }
}
