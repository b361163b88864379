// An export may have 40,000 lines, so the browser gets only what they come to.

import type { Database } from "@countonce/db";
import { type Exporting, exportJournal, type NextExport } from "@countonce/pipeline/books";
import { type Confirmable, PreviewChanged } from "@countonce/pipeline/operations";
import { type BookAccountSum, type JournalLine, sumsOfLines } from "@countonce/pipeline-core";

const DAYS_NAMED = 8;

export interface LinesInBrief {
  lineCount: number;
  dayCount: number;
  /** All of them if they are few. Else the first and the last. */
  days: string[];
  sums: BookAccountSum[];
}

export interface Brief extends Omit<NextExport, "lines"> {
  /** Of the days after the previous export's last. */
  added: LinesInBrief;
  corrections: LinesInBrief;
}

export function linesInBrief(lines: JournalLine[]): LinesInBrief {
  const days = [...new Set(lines.map(({ day }) => day))];
  return {
    lineCount: lines.length,
    dayCount: days.length,
    days: days.filter((_, i) => days.length <= DAYS_NAMED || i === 0 || i === days.length - 1),
    sums: sumsOfLines(lines),
  };
}

export function briefOf({ export: number, through, currency, previous, lines }: NextExport): Brief {
  const covered = previous?.through ?? "";
  return {
    export: number,
    through,
    currency,
    previous,
    added: linesInBrief(lines.filter(({ day }) => day > covered)),
    corrections: linesInBrief(lines.filter(({ day }) => day <= covered)),
  };
}

type Answer = Confirmable<Brief & Pick<Exporting, "doubts">>;

function answerOf({ token, doubts, ...next }: Confirmable<Exporting>): Answer {
  return { ...briefOf(next), doubts, token };
}

export async function exportInBrief(
  db: Database,
  period: string,
  options: Parameters<typeof exportJournal>[2],
): Promise<Answer> {
  try {
    return answerOf(await exportJournal(db, period, options));
  } catch (error) {
    throw error instanceof PreviewChanged ? new PreviewChanged(answerOf(error.preview as Exporting)) : error;
  }
}
