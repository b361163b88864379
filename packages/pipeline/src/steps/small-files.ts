// Small files of webhooks are validated in memory, and share a staging table, so that none costs statements of its own.

import type { Batch, Walked } from "@countonce/db/reads";
import { LINES_PER_FILE, type StagingWriter } from "@countonce/db/writes";
import type { Candidate } from "@countonce/pipeline-core";
import { validateFile } from "./validate-file.ts";

/** Each row of gathered webhooks is one line, and is neither a fix nor part of a snapshot. */
export function canShareStaging({ isFetched, isGathered, snapshotAt }: Walked<Batch>): boolean {
  return isFetched && isGathered === true && snapshotAt === null;
}

/** Cuts files into groups, and keeps their order. Neighbours that can share staging are one group, and any other is alone. */
export function* inGroups<File>(
  files: File[],
  canShare: (file: File) => boolean,
): Generator<[File, ...File[]]> {
  let group: [File, ...File[]] | undefined;
  for (const file of files) {
    if (group && canShare(group[0]) && canShare(file)) group.push(file);
    else {
      if (group) yield group;
      group = [file];
    }
  }
  if (group) yield group;
}

export async function validateSmallFile(file: Walked<Batch>): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  const refuseLines = (): never => {
    throw new Error("Gathered webhooks have no orders of several lines.");
  };
  await validateFile(
    { ...file, reading: file },
    {
      addCandidates: async (more) => void candidates.push(...more),
      addLines: refuseLines,
      linesByOrder: refuseLines,
    },
  );
  return candidates;
}

/** Stages some rows of each file, with the line numbers of `db/staging/together.ts`. Returns how many. */
export async function stageTogether(writer: StagingWriter, files: Candidate[][]): Promise<number> {
  const staged = files.flatMap((rows, position) =>
    rows.map((row) => ({ ...row, line: position * LINES_PER_FILE + row.line })),
  );
  await writer.addCandidates(staged);
  return staged.length;
}
