import { CountonceError } from "../errors.ts";
import { settingsContext } from "../validate/context.ts";
import { latestUpdate, parseInstant } from "../validate/times.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import { ADVICE } from "../words/advice.ts";
import type { SourceSettings } from "./settings.ts";

/** What a delivery can tell of when its file was exported. */
export interface SnapshotClues {
  fileName: string;
  /** As the person or program who delivers it wrote it. */
  snapshotAt?: string | undefined;
  modifiedAt?: Date | undefined;
}

const TOKENS = /\{(YYYY|MM|DD|HH|mm|ss)\}/g;

export function isSnapshotPattern(pattern: string): boolean {
  const tokens = pattern.match(TOKENS) ?? [];
  const hasDate = ["{YYYY}", "{MM}", "{DD}"].every((token) => pattern.includes(token));
  return hasDate && new Set(tokens).size === tokens.length && !/[{}]/.test(pattern.replace(TOKENS, ""));
}

function timeInName(fileName: string, pattern: string): string | undefined {
  const expression = pattern
    .replace(/[.+?^$()|[\]\\]/g, "\\$&")
    .replace(/\*+/g, ".*?")
    .replace(TOKENS, (_, token: string) => `(?<${token}>\\d{${token.length}})`);
  const parts = new RegExp(`^${expression}$`, "i").exec(fileName)?.groups;
  if (!parts) return undefined;
  const date = `${parts.YYYY}-${parts.MM}-${parts.DD}`;
  return parts.HH ? `${date} ${parts.HH}:${parts.mm ?? "00"}:${parts.ss ?? "00"}` : date;
}

/** The time that ranks a snapshot's events, or null for a source that is not a snapshot. */
export function snapshotTime(
  sourceName: string,
  { reading, snapshot_time_from: from }: SourceSettings,
  clues: SnapshotClues,
  receivedAt: string,
): string | null {
  const source = `Source ${quote(sourceName)}`;
  if (!reading.snapshot) {
    if (clues.snapshotAt === undefined) return null;
    throw new CountonceError(
      "usage",
      `${source} does not set \`snapshot: true\`, so a snapshot time would mean nothing. Leave it out.`,
    );
  }
  const text =
    clues.snapshotAt ??
    (from === "modified" ? clues.modifiedAt?.toISOString() : from && timeInName(clues.fileName, from));
  if (!text) {
    let why = from ? `the name does not fit ${quote(from)}` : "none was given";
    if (from === "modified") why = "this delivery has no modification time";
    throw new CountonceError(
      "missing_setting",
      `${source} is a snapshot, so each file needs the time of its export, and ${why}. Give it with the file ` +
        `${ADVICE.giveSnapshotTime}, or set \`snapshot_time_from\` in the source.`,
    );
  }
  const spelling = readTimeSpelling(text.trim());
  const context = settingsContext(sourceName, reading);
  if (spelling?.time?.offset === null && !context.timeZone) {
    throw new CountonceError(
      "missing_setting",
      `The snapshot time ${quote(text)} has no UTC offset. Add one, or set \`time_zone\` in the source.`,
    );
  }
  const isPlain = spelling && !spelling.needsDateOrder && !spelling.mayBeYearFirst;
  const instant = isPlain ? parseInstant(text.trim(), 0, context) : null;
  if (instant && instant <= latestUpdate(receivedAt)) return instant;
  throw new CountonceError(
    "missing_setting",
    instant
      ? `The snapshot time ${quote(text)} is more than a week from now, so it would outrank every real export. Give the time of the export.`
      : `The snapshot time ${quote(text)} is not a time such as 2026-03-01T06:00:00Z.`,
  );
}
