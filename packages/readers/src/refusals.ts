import { CountonceError, LIMITS } from "@countonce/pipeline-core";

export const ROW_LIMIT = `${LIMITS.rowBytes / 1024 ** 2} MiB`;

export function emptyFile(): CountonceError {
  return new CountonceError("unreadable_file", "The file is empty. Check the export and deliver it again.");
}

export function notText(kind: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The file is ${kind}, which cannot be read. Deliver the orders as CSV, XLSX, JSON or JSON Lines, and a bank statement as CSV, OFX or CAMT.053, zipped, gzipped or neither.`,
  );
}

export function fileTooLarge(maxBytes: number): CountonceError {
  return new CountonceError(
    "past_limit",
    `The file is larger than the limit of ${maxBytes / 1024 ** 3} GiB once unpacked. Split it into smaller files.`,
  );
}

export function rowTooLong(line: number, limit: number = LIMITS.rowBytes): CountonceError {
  return new CountonceError(
    "past_limit",
    `The row at line ${line} is longer than the limit of ${limit / 1024 ** 2} MiB. Export it without its longest values.`,
  );
}

export function tooManyColumns(line: number): CountonceError {
  return new CountonceError(
    "past_limit",
    `Line ${line} has more than the limit of ${LIMITS.columns} columns. Export fewer columns.`,
  );
}

export function tooDeep(line: number): CountonceError {
  return new CountonceError(
    "past_limit",
    `The JSON at line ${line} is nested deeper than the limit of ${LIMITS.jsonDepth} levels. Export it without its deepest values.`,
  );
}

/** Measured as UTF-8, so that the limit is the same in every encoding. */
export function isTooLong(text: string, limit: number = LIMITS.rowBytes): boolean {
  // One UTF-16 unit takes at most three bytes, which spares nearly every row the count.
  return text.length * 3 > limit && Buffer.byteLength(text) > limit;
}

export function damagedArchive(fault: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The workbook or zip file is cut short or damaged (${fault}). Download or save it again.`,
  );
}

/** What a library throws about an archive in memory is the archive's fault. */
export function asRefusal(error: unknown): CountonceError {
  if (error instanceof CountonceError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return damagedArchive(message.split(/\. |\n/)[0]?.slice(0, 100) ?? "");
}

export function archiveTooLarge(limit: string): CountonceError {
  return new CountonceError(
    "past_limit",
    `The workbook or zip file is larger than the limit of ${limit}. Deliver the orders as CSV, gzipped or not.`,
  );
}
