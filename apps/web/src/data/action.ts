import type { Actor } from "@countonce/pipeline-core/access";
import { formatBytes } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import type { z } from "zod";
import { toWire } from "../wire.ts";
import { actorOf } from "./actor.ts";
import { type Query, queryOf } from "./parameters.ts";
import { route } from "./route.ts";
import { bufferedBodyOf } from "./upload.ts";

const LARGEST_BODY = 8 * 1024 ** 2;

export function answerWith(answer: unknown): Response {
  return new Response(toWire(answer), { headers: { "content-type": "application/json" } });
}

/** The other end of `useAction`. */
export function action<Answer>(
  act: (asked: { query: Query; actor: Actor; request: Request }) => Promise<Answer>,
): ReturnType<typeof route<unknown>> {
  return route(async (request) => {
    return answerWith(await act({ query: queryOf(request), actor: actorOf(request), request }));
  });
}

export async function jsonOf<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body> {
  const refusal = `This form holds more than ${formatBytes(LARGEST_BODY)}. Use the command line for it.`;
  const pieces = await bufferedBodyOf(request, LARGEST_BODY, refusal);
  return parseJson(Buffer.concat(pieces).toString(), schema);
}

export function parseJson<Body>(text: string, schema: z.ZodType<Body>): Body {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new CountonceError(
      "usage",
      "The request is not what this action takes. Reload the page, and try again.",
    );
  }
}
