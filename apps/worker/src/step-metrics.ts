import { ApplicationFailure } from "@temporalio/activity";
import type { ActivityInterceptorsFactory } from "@temporalio/worker";
import { Counter, Histogram, Registry } from "prom-client";

export const registry = new Registry();

const durations = new Histogram({
  name: "countonce_step_duration_seconds",
  help: "How long this worker's attempts at a step took.",
  labelNames: ["step"],
  registers: [registry],
  buckets: [0.05, 0.25, 1, 5, 15, 60, 300, 1800],
});

const failures = new Counter({
  name: "countonce_step_failures_total",
  help: "This worker's attempts at a step that failed.",
  labelNames: ["step", "code"],
  registers: [registry],
});

export const measureSteps: ActivityInterceptorsFactory = ({ info: { activityType: step } }) => ({
  inbound: {
    async execute(input, next) {
      const end = durations.startTimer({ step });
      try {
        return await next(input);
      } catch (error) {
        failures.inc({ step, code: (error instanceof ApplicationFailure && error.type) || "unexpected" });
        throw error;
      } finally {
        end();
      }
    },
  },
});
