import { actorOf } from "../../../../data/actor.ts";
import { answerWithJob } from "../../../../data/jobs.ts";
import { confirmOptionsOf, queryOf, requiredText } from "../../../../data/parameters.ts";
import { route } from "../../../../data/route.ts";

export const POST = route((request) => {
  const query = queryOf(request);
  return answerWithJob({
    operation: "remove",
    source: requiredText(query.source, "source"),
    actor: actorOf(request),
    ...confirmOptionsOf(query),
  });
});
