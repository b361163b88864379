import { explainError } from "@countonce/db";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { logError } from "../server/log.ts";

const MISSING_TABLE = /\((?:42P01|42703|3F000)\)/;

/** Any error as a message for the operator. One that nobody foresaw is also logged. */
export function explain(thrown: unknown): CountonceError {
  const error = explainError(thrown);
  if (error.code === "unexpected") logError(thrown);
  if (error.code !== "database_unusable" || !MISSING_TABLE.test(error.message)) return error;
  return new CountonceError(
    error.code,
    "The database does not have this release's tables. Run `countonce migrate`, then reload this page.",
  );
}
