import { readTicks } from "@countonce/pipeline/runs";
import { queryOf, requiredText } from "../../../data/parameters.ts";
import { route } from "../../../data/route.ts";
import { askTemporal } from "../../../data/temporal.ts";

export const GET = route(async ({ request }) => {
  const source = requiredText(queryOf(request).source, "source");
  return Response.json({ ticks: await askTemporal((temporal) => readTicks(temporal, source)) });
});
