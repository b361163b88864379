// Readers of what the browser sends in an action's body.

import { requireSource } from "@countonce/db/reads";
import { type Delivery, type FixContent, requireSizeWithinLimit } from "@countonce/pipeline/operations";
import { CHOSEN_FIELDS, START_NAMES } from "@countonce/pipeline/set-up";
import { definitionFromBrowser, makeInboxFolder, readInboxRoot } from "@countonce/pipeline/sources";
import type { Books } from "@countonce/pipeline-core";
import { formatBytes } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { booksText, parseBooks, type SourceDefinition } from "@countonce/pipeline-core/source-file";
import { z } from "zod";
import { wholeNumber } from "../data/parameters.ts";
import { bodyOf, bufferedBodyOf, fileNameOf } from "../data/upload.ts";
import type { Asked } from "./action.ts";
import { named, optional, source } from "./takes.ts";

const LARGEST_BODY = 8 * 1024 ** 2;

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

const text = z.string().optional();
const texts = z.array(z.string());

/** A note travels in the body, as an address is too short for it and ends up in logs. */
export async function noteOf(request: Request): Promise<string | undefined> {
  return (await jsonOf(request, z.object({ note: text }))).note?.replaceAll("\0", "").toWellFormed();
}

export const PASSWORDS = z.object({ present: z.string(), wanted: z.string() });
export const SECRET = z.object({ secret: z.string() });
export const ERASED_VALUES = z.object({ values: texts });

export const FIX_CONTENT: z.ZodType<FixContent> = z.union([
  z.object({ columns: texts, rows: z.array(z.union([texts, z.object({ text: z.string(), added: texts })])) }),
  z.object({ records: texts }),
]);

const against = z.object({ source: text, by: z.enum(["day", "channel", "order", "payout"]) });

export const SOURCE_CHOICES = z.object({
  source: text,
  start: z.enum(START_NAMES).optional(),
  name: text,
  encoding: text,
  sheet: text,
  stream: text,
  yaml: text,
  columns: z
    .object({ ...Object.fromEntries(CHOSEN_FIELDS.map((field) => [field, text])), tenders: texts.optional() })
    .optional(),
  replies: z.record(z.string(), z.string()).optional(),
  options: z.object({
    zone: text,
    role: z.union([z.enum(["sales", "check"]), against]).nullish(),
    settles: text.nullable(),
    posts: z.boolean().nullish(),
    types: z.record(z.string(), z.string()).optional(),
    tax_rate: text.nullable(),
    inbox: z.object({ path: z.string(), every: text }).nullish(),
    expect_every: text.nullable(),
  }),
});

const BOOKS = z.record(z.string(), z.union([z.string(), z.record(z.string(), z.string())]));

/** The map's form is held to the same rules as its file. */
export async function booksOf(request: Request): Promise<Books> {
  return parseBooks(booksText((await jsonOf(request, BOOKS)) as Books), null);
}

export const DELIVERY = { source, name: named("file"), snapshot_at: optional, modified: optional };

/** What the upload form sends. The body is the file itself; whatever can be refused without it is refused first. */
export async function deliveryOf(asked: Asked & { source: string; name: string }): Promise<Delivery> {
  const { db, actor, request, query } = asked;
  requireSizeWithinLimit(Number(request.headers.get("content-length")));
  return {
    source: await requireSource(db, asked.source),
    actor,
    fileName: fileNameOf(asked.name),
    bytes: bodyOf(request),
    snapshotAt: query.snapshot_at,
    modifiedAt: /^\d{1,14}$/.test(query.modified ?? "") ? new Date(Number(query.modified)) : undefined,
  };
}

export const SOURCE_EDIT = { source: optional, version: optional };

/** What the source form sends: a new source, or an edit of the version that it showed. */
export async function sourceEditOf(
  { db, actor, request, query }: Asked,
  preview = false,
): Promise<Pick<Asked, "actor"> & { definition: SourceDefinition; yaml: string; basedOn: number }> {
  const { yaml } = await jsonOf(request, z.object({ yaml: z.string() }));
  const stored = query.source ? await requireSource(db, query.source) : undefined;
  const root = readInboxRoot(process.env);
  const definition = definitionFromBrowser(yaml, stored, root);
  if (!preview) await makeInboxFolder(definition, root, actor);
  return { actor, definition, yaml, basedOn: stored ? wholeNumber(query.version, "version") : 0 };
}
