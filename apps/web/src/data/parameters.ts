import type { ConfirmOptions } from "@countonce/pipeline/operations";
import { ACCESS_ROLES, type AccessRole } from "@countonce/pipeline-core/access";
import { CONFLICT_POLICIES, type ConflictPolicy } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";

/** What the URL holds after its `?`, with nothing empty. */
export type Query = Record<string, string | undefined>;

export function toQuery(entries: Iterable<[string, string | string[] | undefined]>): Query {
  return Object.fromEntries(
    [...entries].map(([name, value]) => [name, [value].flat().at(-1)]).filter(([, value]) => value),
  );
}

export function queryOf(request: Request): Query {
  return toQuery(new URL(request.url).searchParams);
}

export function wholeNumber(text: string | undefined, noun: string): number {
  if (text && /^\d{1,9}$/.test(text)) return Number(text);
  throw new CountonceError("not_found", `This address has no ${noun} number. Check the link.`);
}

export function requiredText(text: string | undefined, noun: string): string {
  if (text && !text.includes("\0")) return text;
  throw new CountonceError("usage", `This address names no ${noun}. Check the link.`);
}

export function optionalPolicy(text: string | undefined): ConflictPolicy | undefined {
  const policy = CONFLICT_POLICIES.find((known) => known === text);
  if (policy || text === undefined) return policy;
  throw new CountonceError("usage", `The policy must be ${CONFLICT_POLICIES.join(" or ")}.`);
}

/** The browser makes one for each thing that a person means to do, however often it is sent. */
export function optionalRequestKey(text: string | undefined): string | null {
  if (text === undefined || /^[\w-]{1,64}$/.test(text)) return text ?? null;
  throw new CountonceError("usage", "The request key must be at most 64 letters, digits or dashes.");
}

export function calendarDay(text: string): string {
  const time = /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(text)) return text;
  throw new CountonceError("usage", "The day must be a date such as 2026-03-01. Check the link.");
}

export function requiredRole(text: string | undefined): AccessRole {
  const role = ACCESS_ROLES.find((one) => one === text);
  if (role) return role;
  throw new CountonceError("usage", `The role must be one of ${ACCESS_ROLES.join(", ")}.`);
}

/** The console acts only with a preview's token. */
export function confirmOptionsOf({ token }: Query): ConfirmOptions {
  return { preview: !token, token };
}
