import type { IngestInput } from "@countonce/pipeline-core/contract";
import type { ActivityInterceptorsFactory } from "@temporalio/worker";

/** Puts the run and the batch on every line that a step logs, including Temporal's own about a failure. */
export const nameRunInLogs: ActivityInterceptorsFactory = () => {
  let run: Partial<IngestInput> | undefined;
  return {
    inbound: {
      execute(input, next) {
        run = input.args[0] as typeof run;
        return next(input);
      },
    },
    outbound: {
      getLogAttributes: (fields, next) => next({ run_id: run?.runId, batch_id: run?.batchId, ...fields }),
    },
  };
};
