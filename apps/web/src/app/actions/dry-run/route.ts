import { withDryRun } from "@countonce/pipeline/repair";
import { action } from "../../../data/action.ts";
import { database } from "../../../data/database.ts";
import { deliveryOf } from "../../../data/delivery.ts";
import { optionalPolicy } from "../../../data/parameters.ts";

export const POST = action(async ({ query, request }) => {
  const policy = optionalPolicy(query.policy);
  const delivery = await deliveryOf(request);
  return withDryRun(database(), (tryFile) => tryFile(delivery, policy));
});
