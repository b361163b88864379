// A message that may quote a file stays in Postgres. Temporal and the logs get this stand-in.
import type { ErrorCode } from "../errors.ts";

const WITHHELD = "The message may quote a file, so only the console and the CLI show it.";

export function withheldMessage(code: ErrorCode, sqlState?: string): string {
  return `${code}${sqlState ? ` (SQLSTATE ${sqlState})` : ""}. ${WITHHELD}`;
}

export function isWithheld(message: string): boolean {
  return message.endsWith(WITHHELD);
}
