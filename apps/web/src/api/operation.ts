import { exactJson } from "@countonce/pipeline/lists";
import type { z } from "zod";
import type { Query } from "../data/parameters.ts";

export interface Call<Parameters> {
  request: Request;
  /** The value of the path's placeholder. */
  subject: string;
  query: Parameters;
  /** The query as it was written, once it has passed its schema. */
  given: Query;
}

/** One route. Requests are checked, and the OpenAPI document is written, from this alone. */
export interface Operation<Schema extends z.ZodObject = z.ZodObject> {
  id: string;
  method: "GET" | "POST";
  /** With at most one placeholder, such as `{id}`. */
  path: string;
  summary: string;
  /** It answers even while Postgres cannot say who asks. */
  containsNoData?: true;
  /** Its body is a file. No other has a body. */
  takesFile?: true;
  query: Schema;
  /** Besides the problem documents that any route may give. */
  responses: Record<number, { description: string; body: z.ZodType }>;
  answer(call: Call<z.output<Schema>>): Promise<Response>;
}

/** Amounts keep every digit. */
export function json(body: unknown, status = 200): Response {
  return new Response(`${exactJson(body)}\n`, { status, headers: { "content-type": "application/json" } });
}
