import { readMetrics } from "../../data/metrics.ts";
import { route } from "../../data/route.ts";
import { askTemporal } from "../../data/temporal.ts";

export const GET = route(async ({ db }) => {
  const workers = askTemporal((temporal) => temporal.countWorkers()).catch(() => null);
  const registry = await readMetrics(db, workers);
  return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
});
