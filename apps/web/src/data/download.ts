import { logError } from "../server/log.ts";

/** The name comes from a file, so only plain letters reach the header unencoded. */
function attachment(fileName: string): string {
  const name = fileName.toWellFormed().replace(/[\p{Cc}\p{Cf}/\\]/gu, "_");
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${name.replace(/[^\w. -]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

type Pieces = AsyncGenerator<string | Uint8Array> | Generator<string | Uint8Array>;

interface Download {
  fileName: string;
  type: string;
  pieces: Pieces;
}

export function download(request: Request, { fileName, type, pieces }: Download): Promise<Response> {
  return stream(request, { "content-type": type, "content-disposition": attachment(fileName) }, pieces);
}

/** Streams at the reader's pace. A fault part-way breaks the connection, so a part never passes for the whole. */
export async function stream(
  request: Request,
  headers: Record<string, string>,
  pieces: Pieces,
): Promise<Response> {
  // Read before the answer starts, so that an outage is a message. An export's first piece is only its header.
  const opening = [await pieces.next(), await pieces.next()];
  // An export holds its spool until it is closed, and Next never closes a body that it does not send.
  const close = async (): Promise<void> =>
    void (await Promise.resolve(pieces.return(undefined)).catch(logError));
  if (request.method === "HEAD" || request.signal.aborted) {
    await close();
    return new Response(null, { headers });
  }
  request.signal.addEventListener("abort", close);

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = opening.shift() ?? (await pieces.next());
      request.signal.throwIfAborted();
      if (done) controller.close();
      else controller.enqueue(typeof value === "string" ? Buffer.from(value) : value);
    },
    cancel: close,
  });
  return new Response(body, { headers });
}
