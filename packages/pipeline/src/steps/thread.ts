// The entry point of a validating thread. The CLI and the worker each have a bundle of it beside their own.

import { type EncodedCandidates, encodeCandidates } from "@countonce/db/writes";
import {
  type BatchReading,
  type Candidate,
  Mapper,
  type PackedUnits,
  type Survey,
  totalClaim,
  type Unit,
  unpackUnits,
  type ValidationContext,
  validateUnit,
  validationContext,
} from "@countonce/pipeline-core";
import { fromPlainLines, type PlainLines } from "@countonce/readers";

/** One chunk of a file: its lines if they are plain, and else its mapped rows. */
export type Piece = PlainLines | PackedUnits;

export interface Task {
  reading: BatchReading;
  survey: Survey;
  pieces: Piece[];
  hasValidText: boolean;
}

export type TaskResult = EncodedCandidates | Piece[];

function* candidatesOf(units: Iterable<Unit>, context: ValidationContext): Generator<Candidate> {
  for (const unit of units) yield validateUnit(unit, context);
}

/** Null if the units refuse their file or need all of it read. They are then validated again in their turn, which deals with either. */
export function tryUnits(
  units: Iterable<Unit>,
  context: ValidationContext,
  hasValidText: boolean,
): EncodedCandidates | null {
  try {
    return encodeCandidates(candidatesOf(units, context), hasValidText);
  } catch {
    return null;
  }
}

function* unitsOf({ reading, pieces }: Task, context: ValidationContext): Generator<Unit> {
  const mapper = new Mapper(reading, context.conventions.findMark);
  for (const piece of pieces) {
    if ("numbers" in piece) yield* unpackUnits(piece);
    else
      for (const row of mapper.mapChunk(fromPlainLines(piece))) {
        if (totalClaim(row) || "fix" in row) throw new Error("This row must be judged with the whole file.");
        yield row;
      }
  }
}

export default function runTask(task: Task): TaskResult {
  const context = validationContext(task.reading, task.survey);
  return tryUnits(unitsOf(task, context), context, task.hasValidText) ?? task.pieces;
}
