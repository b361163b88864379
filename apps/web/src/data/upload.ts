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
