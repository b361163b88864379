import { journalLineName, LISTS } from "@countonce/pipeline/lists";
import { traceLine, traceOrdersNamed } from "@countonce/pipeline/trace";
import { ENTRY_CHANGES, EXPORT_STATES, LINE_STEPS, RUN_STATUSES } from "@countonce/pipeline-core";
import { z } from "zod";
import { database } from "../data/database.ts";
import { amount, count, day, text, time } from "./bodies.ts";
import { json, type Operation } from "./operation.ts";

const entry = {
  source: text,
  kind: LISTS.entries.filters.shape.kind.unwrap(),
  corrects_day: day.nullable(),
  change: z.enum(ENTRY_CHANGES),
  currency: text,
};
const place = { tracked_by: text.nullable(), track: text.nullable(), account: text, amount_cents: amount };

const causes = {
  reasons: z.array(text),
  runs: z
    .array(
      z.object({
        run_id: count,
        status: z.enum(RUN_STATUSES),
        source: text,
        file_name: text,
        committed_at: time,
      }),
    )
    .describe("The latest few."),
  run_count: count,
};

const lineBody = z.object({
  export: count,
  of_sample: z.boolean(),
  is_void: z.boolean(),
  day,
  ...place,
  currency: text,
  accounts: z.array(z.object({ account: text, amount_cents: amount })).describe("Ours."),
  steps: z
    .array(
      z.object({
        step: z.enum(Object.keys(LINE_STEPS)),
        currency: text.nullable(),
        own_cents: amount.nullable(),
        day: day.nullable(),
        rate: text.nullable(),
        rate_day: day.nullable(),
        through: text.nullable(),
        amount_cents: amount,
      }),
    )
    .describe("From the entries' own currencies to the line. They come to its amount."),
  ...causes,
  exports: z
    .array(z.object({ export: count.nullable(), amount_cents: amount }))
    .describe(
      "The same day, track and account in each standing export. What is not exported yet has no number.",
    ),
  since: z.object({ entry_count: count, ...causes }).describe("What has changed since the export."),
  entries: z.array(
    z.object({
      ...entry,
      order_id: text,
      is_payout: z.boolean(),
      channel: text,
      amount_cents: amount,
      run_id: count.nullable(),
      has_changed_since: z.boolean(),
    }),
  ),
});

const orderBody = z.object({
  rows: z.array(
    z.object({
      ...entry,
      state: z.enum(Object.keys(EXPORT_STATES)),
      export: count.nullable(),
      day,
      lines: z.array(z.object(place)).describe("Its share of each line, in its own currency."),
    }),
  ),
});

const { order, source } = LISTS.entries.filters.shape;
const orderName = z.object({
  order: z.string("must be an order's id").pipe(order.unwrap()).describe("the order's id"),
  source: source.describe("its source (default: each that has that id, outside the sample)"),
});

const traceOrder: Operation<typeof orderName> = {
  id: "trace_order",
  method: "GET",
  path: "/api/journal/order",
  summary: "The exports that have an order, and what of it is not exported",
  query: orderName,
  responses: { 200: { description: "A row for each entry, and each change to one.", body: orderBody } },
  answer: async ({ query }) =>
    json({ rows: (await traceOrdersNamed(database(), query.order, query.source)).entries }),
};

export const TRACE_OPERATIONS: Operation[] = [
  {
    id: "trace_line",
    method: "GET",
    path: "/api/journal/line",
    summary: "The entries behind one line of an export, and how they come to its amount",
    query: journalLineName,
    responses: { 200: { description: "The line, with all its entries.", body: lineBody } },
    answer: async ({ given }) => json(await traceLine(database(), given)),
  },
  traceOrder,
];
