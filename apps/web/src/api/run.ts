import { requireRunFor } from "@countonce/db/reads";
import { z } from "zod";
import { actorOf } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { wholeNumber } from "../data/parameters.ts";
import { runBody } from "./bodies.ts";
import { json, type Operation } from "./operation.ts";

export const readRun: Operation = {
  id: "read_run",
  method: "GET",
  path: "/api/runs/{id}",
  summary: "One run's summary",
  query: z.object({}),
  responses: { 200: { description: "The run, whatever its outcome. Look at `status`.", body: runBody } },
  async answer({ subject, request }) {
    const run = await requireRunFor(database(), wholeNumber(subject, "run"), actorOf(request));
    const { summary, actor: origin, started_at, finished_at } = run;
    return json({ ...summary, origin, started_at, finished_at });
  },
};
