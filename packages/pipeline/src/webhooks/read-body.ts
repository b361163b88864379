import type { IncomingMessage } from "node:http";
import { type Spool, type SpooledChunk, unspool } from "@countonce/db";
import { CountonceError, LIMITS, type SignatureVerifier } from "@countonce/pipeline-core";

const SLOWEST_BODY_MS = 30_000;
/** Nearly every order is smaller. Anyone can send a body, so no request holds more than this in memory unverified. */
const BUFFERED_BYTES = 256 * 1024;

/** A small body, or a way to fetch a large one from its spool. */
export type Body = Buffer | (() => Promise<Buffer>);

/** A body past the limit is not kept. If it claims a signature it is still read to its end, to learn whose it is. */
export async function readBody(
  request: IncomingMessage,
  check: SignatureVerifier,
  spool: Spool,
): Promise<Body | "too_large" | "cut_off"> {
  if (!check.isClaimed && Number(request.headers["content-length"]) > LIMITS.webhookBytes) return "too_large";
  const spooled: SpooledChunk[] = [];
  let held: Buffer[] = [];
  let [size, spooledSize] = [0, 0];
  const timer = setTimeout(() => request.destroy(), SLOWEST_BODY_MS);
  try {
    for await (const piece of request.iterator({ destroyOnReturn: false })) {
      check.update(piece);
      size += piece.length;
      if (size > LIMITS.webhookBytes) {
        if (check.isClaimed) continue;
        break;
      }
      held.push(piece);
      if (size - spooledSize < BUFFERED_BYTES) continue;
      spooled.push(await spool.keep(Buffer.concat(held)));
      [held, spooledSize] = [[], size];
    }
  } catch (error) {
    // A spool that fails is our fault, and not the sender's.
    if (error instanceof CountonceError) throw error;
    return "cut_off";
  } finally {
    clearTimeout(timer);
  }
  if (size > LIMITS.webhookBytes) return "too_large";
  if (spooled.length === 0) return Buffer.concat(held);
  return async () => {
    const body = Buffer.allocUnsafe(size);
    let at = 0;
    for (const chunk of spooled) at += (await unspool(chunk)).copy(body, at);
    Buffer.concat(held).copy(body, at);
    return body;
  };
}
