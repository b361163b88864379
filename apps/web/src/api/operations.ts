import { z } from "zod";
import { deliverBatch } from "./deliver.ts";
import { JOURNAL_OPERATIONS } from "./journal.ts";
import { listOperation } from "./lists.ts";
import { openApiDocument } from "./openapi.ts";
import { json, type Operation } from "./operation.ts";
import { PAYOUT_OPERATIONS } from "./payouts.ts";
import { RATE_OPERATIONS } from "./rates.ts";
import { getAccounts, getReport, listPeriods } from "./report.ts";
import { readRun } from "./run.ts";
import { TRACE_OPERATIONS } from "./trace.ts";

export const OPERATIONS: readonly Operation[] = [
  deliverBatch,
  listOperation("runs", "Runs, newest first"),
  readRun,
  listOperation("totals", "Daily groups, by day, channel and currency"),
  getReport,
  getAccounts,
  listOperation("entries", "The sales, refunds and adjustments behind the report"),
  listPeriods,
  ...JOURNAL_OPERATIONS,
  listOperation(
    "findings",
    "Signs that sales or deposits are missing; the open ones, unless `state` says otherwise",
  ),
  ...PAYOUT_OPERATIONS,
  ...RATE_OPERATIONS,
  ...TRACE_OPERATIONS,
  listOperation(
    "orders",
    "Each order's winning event. Only with `counted=true` do they add up to the totals",
  ),
  listOperation("quarantine", "Quarantined rows"),
  listOperation("conflicts", "Conflicts, field by field"),
  {
    id: "read_openapi",
    method: "GET",
    path: "/api/openapi.json",
    summary: "This document",
    containsNoData: true,
    query: z.object({}),
    responses: { 200: { description: "OpenAPI 3.1.", body: z.record(z.string(), z.unknown()) } },
    answer: async () => json(openApiDocument(OPERATIONS)),
  },
];
