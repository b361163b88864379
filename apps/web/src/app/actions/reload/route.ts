import { actorOf } from "../../../data/actor.ts";
import { answerWithJob } from "../../../data/jobs.ts";
import { confirmOptionsOf, queryOf } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { sourceEditOf } from "../../../data/source-edit.ts";

export const POST = route(async (request) => {
  const options = confirmOptionsOf(queryOf(request));
  const edit = await sourceEditOf(request, options.preview);
  return answerWithJob({ operation: "reload", ...edit, actor: actorOf(request), ...options });
});
