import { cronTicks, DAY_MS, settingsJson, sha256 } from "@countonce/pipeline-core";
import {
  ScheduleAlreadyRunning,
  type ScheduleClient,
  ScheduleNotFoundError,
  type ScheduleOptions,
  type ScheduleSpec,
} from "@temporalio/client";
import { unless } from "../unless.ts";
import type { ScheduleDefinition, Temporal } from "./temporal.ts";
import { calendarsOf } from "./temporal-calendars.ts";

const SHORTEST_CATCH_UP_MS = 10_000;

/**
 * Temporal gets a cron's coming ticks in UTC, which workers renew month by month. Its own reading of a cron refuses
 * some that are valid, drops a time that the clocks skip, and goes by its machine's zone rules.
 */
function specOf(when: ScheduleDefinition["when"]): ScheduleSpec {
  if ("everyMs" in when) return { intervals: [{ every: when.everyMs }] };
  return { calendars: calendarsOf(cronTicks(when.cron, when.timeZone, Date.now())) };
}

export function scheduleCalls(
  client: ScheduleClient,
  taskQueue: string,
): Pick<Temporal, "putSchedule" | "describeSchedule" | "triggerSchedule"> {
  const idOf = (name: string): string => `${taskQueue}-${name}`;
  const describe = (name: string) =>
    client.getHandle(idOf(name)).describe().catch(unless(ScheduleNotFoundError, null));

  function optionsOf(
    name: string,
    definition: ScheduleDefinition,
  ): Required<Pick<ScheduleOptions, "spec" | "action" | "policies" | "state">> {
    const { when, paused, workflow, input } = definition;
    const spec = specOf(when);
    return {
      spec,
      action: {
        type: "startWorkflow",
        workflowType: workflow,
        workflowId: idOf(name),
        taskQueue,
        args: [input],
      },
      // One tick makes up for all that an outage missed, so older ones are dropped.
      policies: {
        overlap: "SKIP",
        catchupWindow: "cron" in when ? DAY_MS : Math.max(when.everyMs, SHORTEST_CATCH_UP_MS),
      },
      // Temporal rewrites a spec, so the note is what shows whether a schedule is up to date.
      state: {
        paused,
        note: `Set by countonce (${sha256(settingsJson({ ...definition, spec })).slice(0, 8)}), which undoes changes made here.`,
      },
    };
  }

  return {
    async putSchedule(name, definition) {
      const handle = client.getHandle(idOf(name));
      const current = await describe(name);
      if (!definition)
        return current ? await handle.delete().catch(unless(ScheduleNotFoundError, undefined)) : undefined;
      const options = optionsOf(name, definition);
      if (!current)
        await client
          .create({ scheduleId: idOf(name), ...options })
          .catch(unless(ScheduleAlreadyRunning, null));
      else if (current.state.note !== options.state.note || current.state.paused !== definition.paused)
        await handle.update(() => options);
    },

    async describeSchedule(name) {
      const schedule = await describe(name);
      if (!schedule) return null;
      const { nextActionTimes, recentActions, numActionsSkippedOverlap, numActionsMissedCatchupWindow } =
        schedule.info;
      return {
        next_tick_at: schedule.state.paused ? null : (nextActionTimes[0]?.toISOString() ?? null),
        last_tick_at: recentActions.at(-1)?.takenAt.toISOString() ?? null,
        skipped_ticks: numActionsSkippedOverlap + numActionsMissedCatchupWindow,
      };
    },

    // A sweep that is under way may have listed the inbox already, so one more follows it.
    triggerSchedule: (name) => client.getHandle(idOf(name)).trigger("BUFFER_ONE"),
  };
}
