import { loadRates, rateFilters, readRatesOf, readStoredRates } from "@countonce/pipeline/rates";
import { currencyCode } from "@countonce/pipeline-core";
import { z } from "zod";
import { actorOf } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { fileNameOf } from "../data/upload.ts";
import { problemBody, ratesBody, ratesSummaryBody, storedRatesBody } from "./bodies.ts";
import { fileName, fileOf } from "./file-body.ts";
import { json, type Operation } from "./operation.ts";

const loading = z.object({ name: fileName });

const load: Operation<typeof loading> = {
  id: "load_rates",
  method: "POST",
  takesFile: true,
  path: "/api/rates/load",
  summary: "Load the ECB's file of rates, or one of date,from,to,rate. Sending it again is always safe",
  query: loading,
  responses: {
    200: { description: "What became of its rates.", body: ratesSummaryBody },
    413: { description: "Past a limit. Nothing was loaded.", body: problemBody },
    422: { description: "Refused. Nothing was loaded.", body: problemBody },
  },
  async answer({ request, query }) {
    const delivery = { actor: actorOf(request), fileName: fileNameOf(query.name), bytes: fileOf(request) };
    return json(await loadRates(database(), delivery));
  },
};

export const RATE_OPERATIONS: Operation[] = [
  {
    id: "read_rates",
    method: "GET",
    path: "/api/rates",
    summary: "The rates behind a report or the accounts in one currency, under the same parameters",
    query: rateFilters.extend({ in: currencyCode.describe("the currency that the report is in") }),
    responses: { 200: { description: "A row for each day and currency.", body: ratesBody } },
    answer: async ({ given }) => json({ rows: await readRatesOf(database(), given) }),
  },
  {
    id: "read_stored_rates",
    method: "GET",
    path: "/api/rates/stored",
    summary: "The pairs of currencies that have rates, and the loads",
    query: z.object({}),
    responses: { 200: { description: "All of them.", body: storedRatesBody } },
    answer: async () => json(await readStoredRates(database())),
  },
  load,
];
