import { requireSizeWithinLimit } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { z } from "zod";
import { bodyOf } from "../data/upload.ts";
import { problem } from "./problem.ts";

export const fileName = z
  .string()
  .refine((name) => !name.includes("\0"), "cannot hold a NUL")
  .default("upload")
  .describe("the file's name, as lists show it");

// A line end, or the NUL that a packed file or a workbook holds.
const SIGNS_OF_A_FILE = [0x0a, 0x0d, 0x00];

/** `curl --data @FILE` drops line ends. What is left of a CSV file would load as a header with no rows. */
async function* withLineEnds(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let intact: boolean | undefined;
  for await (const piece of bytes) {
    intact ??= /^\s*[[{]/.test(Buffer.from(piece.subarray(0, 64)).toString());
    intact ||= SIGNS_OF_A_FILE.some((byte) => piece.includes(byte));
    yield piece;
  }
  if (intact !== false) return;
  throw new CountonceError(
    "usage",
    "The body is one line of text, so nothing was loaded. With curl, use `--data-binary @FILE`: `--data` drops line ends.",
  );
}

const typeOf = (request: Request): string => request.headers.get("content-type")?.toLowerCase() ?? "";

/** Refuses, from its headers alone, a request whose body cannot be a file that we read. */
export function refuseUnlessFile(request: Request): Response | undefined {
  if (typeOf(request).startsWith("multipart/")) {
    const detail =
      "Send the file itself as the body, not a form. With curl, use `--data-binary @FILE` in place of `-F`.";
    return problem(415, "usage", detail);
  }
  requireSizeWithinLimit(Number(request.headers.get("content-length")));
}

export function fileOf(request: Request): AsyncIterable<Uint8Array> {
  const body = bodyOf(request);
  return typeOf(request).startsWith("application/x-www-form-urlencoded") ? withLineEnds(body) : body;
}
