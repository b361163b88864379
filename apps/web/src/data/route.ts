import type { CountonceError, ErrorKind } from "@countonce/pipeline-core/errors";
import { explain } from "./explain.ts";

type Handler<Params> = (request: Request, params: Params) => Promise<Response>;

const STATUSES: Record<ErrorKind, number> = { usage: 400, refused: 422, outage: 503, failed: 500 };

export function statusOf({ code, kind }: CountonceError): number {
  return code === "not_found" ? 404 : code === "past_limit" ? 413 : STATUSES[kind];
}

/** A route whose errors are answered with their status, and their message as plain text. */
export function route<Params>(
  handle: Handler<Params>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, { params }) => {
    const response = await handle(request, await params).catch((thrown: unknown) => {
      const error = explain(thrown);
      return new Response(`${error.message}\n`, { status: statusOf(error) });
    });
    response.headers.set("cache-control", "no-store");
    return response;
  };
}
