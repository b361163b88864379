import { lineName, tiePayouts, untiePayouts } from "@countonce/pipeline/operations";
import { owedFilters, payoutName, readOwed, readPayout } from "@countonce/pipeline/payouts";
import { z } from "zod";
import { actorOf } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { owedBody, payoutDetailBody, tyingBody, untyingBody } from "./bodies.ts";
import { listOperation } from "./lists.ts";
import { json, type Operation } from "./operation.ts";

const note = z.string("must say why").describe("why, for the audit trail");

export const PAYOUT_OPERATIONS: Operation[] = [
  listOperation("payouts", "Providers' payouts by day, each with its bank line"),
  listOperation("payout_rows", "The rows of one payout, or those that are in none yet"),
  {
    id: "read_payout",
    method: "GET",
    path: "/api/payouts/show",
    summary: "One payout from gross to deposit, with its bank line or the lines near it",
    query: payoutName,
    responses: { 200: { description: "The payout.", body: payoutDetailBody } },
    answer: async ({ given }) => json(await readPayout(database(), given)),
  },
  {
    id: "read_owed",
    method: "GET",
    path: "/api/payouts/owed",
    summary: "What each provider still owes",
    query: owedFilters,
    responses: { 200: { description: "A row for each settled tender and currency.", body: owedBody } },
    answer: async ({ given }) => json({ rows: await readOwed(database(), given) }),
  },
  {
    id: "tie_payout",
    method: "POST",
    path: "/api/payouts/tie",
    summary: "Tie a payout to a bank line by hand. Several may be tied to one line",
    query: z.object({ ...payoutName.shape, ...lineName.shape, note }),
    responses: { 200: { description: "The payout as it is now.", body: tyingBody } },
    answer: async ({ given, request }) =>
      json(await tiePayouts(database(), [given], given, given.note, actorOf(request))),
  },
  {
    id: "untie_payout",
    method: "POST",
    path: "/api/payouts/untie",
    summary: "Undo a tie",
    query: payoutName.extend({ note: note.optional() }),
    responses: { 200: { description: "The payout as it is now.", body: untyingBody } },
    answer: async ({ given, request }) =>
      json(await untiePayouts(database(), [given], given.note, actorOf(request))),
  },
];
