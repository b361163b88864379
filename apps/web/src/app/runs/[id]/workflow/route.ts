import { CountonceError } from "@countonce/pipeline-core/errors";
import { route } from "../../../../data/route.ts";
import { requireBatchOf, requireRunAt } from "../../../../data/run-batch.ts";
import { askTemporal } from "../../../../data/temporal.ts";

export const GET = route<{ id: string }>(async ({ id }) => {
  const ui = process.env.COUNTONCE_TEMPORAL_UI?.replace(/\/+$/, "");
  if (!ui)
    throw new CountonceError(
      "not_found",
      "Set COUNTONCE_TEMPORAL_UI to the address of Temporal's own console.",
    );
  const { summary } = await requireRunAt(id);
  const batch = await requireBatchOf(summary);
  const location = await askTemporal(async ({ settings, workflowId }) => {
    const workflow = workflowId({ runId: summary.run_id, batchId: batch.id });
    return `${ui}/namespaces/${encodeURIComponent(settings.namespace)}/workflows/${workflow}`;
  });
  return new Response(null, { status: 303, headers: { location } });
});
