import { CountonceError } from "@countonce/pipeline-core/errors";
import { ACTIONS, type ActionName } from "../../../actions/table.ts";
import { route } from "../../../data/route.ts";

export const POST = route<{ name: string[] }>(({ request, name: parts }) => {
  const name = parts.join("/");
  if (Object.hasOwn(ACTIONS, name)) return ACTIONS[name as ActionName].answer(request);
  throw new CountonceError("not_found", "The console has no such action. Reload the page, and try again.");
});
