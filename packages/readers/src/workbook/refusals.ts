import { CountonceError } from "@countonce/pipeline-core";

export function damagedWorkbook(fault: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The workbook is cut short or damaged (${fault}). Download or save it again.`,
  );
}

/** What a library throws about a workbook in memory is the workbook's fault. */
export function asRefusal(error: unknown): CountonceError {
  if (error instanceof CountonceError) return error;
  const message = error instanceof Error ? error.message : String(error);
  return damagedWorkbook(message.split(/\. |\n/)[0]?.slice(0, 100) ?? "");
}

export function workbookTooLarge(limit: string): CountonceError {
  return new CountonceError(
    "past_limit",
    `The workbook is larger than the limit of ${limit}. Save the sheet of orders as CSV.`,
  );
}
