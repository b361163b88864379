import { PreviewChanged } from "@countonce/pipeline/operations";
import type { CountonceError, ErrorCode, ErrorKind } from "@countonce/pipeline-core/errors";
import { PREVIEW_CHANGED, toWire } from "../wire.ts";
import { actorOf, type Visit } from "./actor.ts";
import { database } from "./database.ts";
import { explain } from "./explain.ts";

const STATUSES: Record<ErrorKind, number> = { usage: 400, refused: 422, outage: 503, failed: 500 };

const OWN_STATUSES: Partial<Record<ErrorCode, number>> = {
  forbidden: 403,
  not_found: 404,
  past_limit: 413,
  too_many_attempts: 429,
};

export function statusOf({ code, kind }: CountonceError): number {
  return OWN_STATUSES[code] ?? STATUSES[kind];
}

/** A route whose errors are answered with their status, and their message as plain text or a new preview. */
export function route<Params>(
  handle: (visit: Visit & { request: Request } & Params) => Promise<Response>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  const answer = async (request: Request, params: Params): Promise<Response> =>
    handle({ ...params, actor: actorOf(request), db: database(), request });
  return async (request, { params }) => {
    const response = await answer(request, await params).catch((thrown: unknown) => {
      if (thrown instanceof PreviewChanged)
        return new Response(toWire(thrown.preview), { status: PREVIEW_CHANGED });
      const error = explain(thrown);
      return new Response(`${error.message}\n`, { status: statusOf(error) });
    });
    response.headers.set("cache-control", "no-store");
    return response;
  };
}
