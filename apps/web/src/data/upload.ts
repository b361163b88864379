import { Readable } from "node:stream";
import { LIMITS } from "@countonce/pipeline-core";
import { formatBytes } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";

const LONGEST_NAME = 255;

/** A label only: it never names anything on disk. */
export function fileNameOf(given: string): string {
  return given.split(/[/\\]/).at(-1)?.slice(-LONGEST_NAME).toWellFormed() || "upload";
}

/** A request's body. One that breaks off throws, since part of a CSV file looks like a whole one. */
export async function* bodyOf({ body, headers }: Request): AsyncGenerator<Uint8Array> {
  const cutOff = new CountonceError(
    "usage",
    "The upload broke off, so nothing was loaded. Send the file again.",
  );
  let size = 0;
  try {
    for await (const piece of body ?? []) {
      size += piece.length;
      yield piece;
    }
  } catch {
    throw cutOff;
  }
  if (size !== Number(headers.get("content-length") ?? size)) throw cutOff;
}

/** A request's body in memory. Reading stops, with the refusal, once it passes the limit. */
export async function bufferedBodyOf(
  request: Request,
  limit: number,
  refusal: string,
): Promise<Uint8Array[]> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of bodyOf(request)) {
    size += piece.length;
    if (size > limit) throw new CountonceError("past_limit", refusal);
    pieces.push(piece);
  }
  return pieces;
}

/** A file to learn from, which is read more than once and so is held in memory. */
export async function bufferedFileOf(request: Request): Promise<() => AsyncIterable<Uint8Array>> {
  const refusal = `A source is made from a file of up to ${formatBytes(LIMITS.proposalBytes)}. Use a shorter export, such as a month's; the source will load this one too.`;
  if (Number(request.headers.get("content-length")) > LIMITS.proposalBytes)
    throw new CountonceError("past_limit", refusal);
  const pieces = await bufferedBodyOf(request, LIMITS.proposalBytes, refusal);
  return () => Readable.from(pieces);
}
