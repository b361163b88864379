// The entry point of a validating thread. The CLI and the worker each have a bundle of it beside their own.

import { type EncodedCandidates, encodeCandidates } from "@countonce/db/writes";
import {
  type BatchReading,
  type Candidate,
  type PackedUnits,
  type Survey,
  type Unit,
  unpackUnits,
  type ValidationContext,
  validateUnit,
  validationContext,
} from "@countonce/pipeline-core";

export interface Task {
  reading: BatchReading;
  survey: Survey;
  units: PackedUnits;
  hasValidText: boolean;
}

export type TaskResult = EncodedCandidates | PackedUnits;

function* candidatesOf(units: Iterable<Unit>, context: ValidationContext): Generator<Candidate> {
  for (const unit of units) yield validateUnit(unit, context);
}

/** Null if the units refuse their file or need its survey. They are then validated again in their turn, which deals with either. */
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

export default function runTask({ reading, survey, units, hasValidText }: Task): TaskResult {
  return tryUnits(unpackUnits(units), validationContext(reading, survey), hasValidText) ?? units;
}
