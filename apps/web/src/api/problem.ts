import { STATUS_CODES } from "node:http";

export const PROBLEM_TYPE = "application/problem+json";

/** An RFC 9457 problem document. `code` tells programs the cause, and `detail` tells people. */
export function problemJson(status: number, code: string, detail: string, members: object = {}): string {
  return `${JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, code, ...members })}\n`;
}

export function problem(status: number, code: string, detail: string, members: object = {}): Response {
  return new Response(problemJson(status, code, detail, members), {
    status,
    headers: { "content-type": PROBLEM_TYPE },
  });
}
