import { readMetrics } from "../../data/metrics.ts";
import { route } from "../../data/route.ts";

export const GET = route(async () => {
  const registry = await readMetrics();
  return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
});
