import { CHOSEN_FIELDS, setUpSource } from "@countonce/pipeline/set-up";
import { readInboxRoot } from "@countonce/pipeline/sources";
import { z } from "zod";
import { action, jsonOf, parseJson } from "../../../../data/action.ts";
import { database } from "../../../../data/database.ts";
import { bufferedFileOf } from "../../../../data/upload.ts";

const text = z.string().optional();
const against = z.object({ source: z.string(), by: z.enum(["day", "channel", "order"]) });

const choices = z.object({
  source: text,
  name: text,
  encoding: text,
  sheet: text,
  stream: text,
  yaml: text,
  columns: z.partialRecord(z.enum(CHOSEN_FIELDS), z.string()).optional(),
  replies: z.record(z.string(), z.string()).optional(),
  options: z.object({
    zone: text,
    role: z.union([z.enum(["sales", "check"]), against]).nullish(),
    tax_rate: text.nullable(),
    inbox: z.object({ path: z.string(), every: text }).nullish(),
    expect_every: text.nullable(),
  }),
});

/** The body is a file, and the choices are then in the address; or else it is the choices. */
export const POST = action(async ({ query, actor, request }) => {
  const open = query.choices ? await bufferedFileOf(request) : null;
  const chosen = query.choices ? parseJson(query.choices, choices) : await jsonOf(request, choices);
  return setUpSource(database(), chosen, open, readInboxRoot(process.env), actor);
});
