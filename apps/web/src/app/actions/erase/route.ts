import { hashForErasure } from "@countonce/pipeline/operations";
import { z } from "zod";
import { jsonOf } from "../../../data/action.ts";
import { actorOf } from "../../../data/actor.ts";
import { database } from "../../../data/database.ts";
import { answerWithJob } from "../../../data/jobs.ts";
import { confirmOptionsOf, queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";

/** The values come in the body, since URLs are logged, and the job has only their hashes. */
export const POST = route(async (request) => {
  const actor = actorOf(request);
  const { values } = await jsonOf(request, z.object({ values: z.array(z.string()) }));
  return answerWithJob({
    operation: "erase",
    values: await hashForErasure(database(), values, actor),
    actor,
    ...confirmOptionsOf(queryOf(request)),
  });
});
