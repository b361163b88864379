import type { Concern, ConcernLine } from "@countonce/pipeline-core";
import type { FindingsOfKind } from "./findings.ts";

const TITLES = {
  files: "Every file is in",
  quarantine: "Nothing is in quarantine",
  checks: "The checks agree",
  payouts: "The payouts are banked",
  verify: "The data verifies",
  close: "Close the month",
  export: "Export to the books",
} as const;

export type StepName = keyof typeof TITLES;

/** `skipped` is for a step that has nothing to go on, such as the checks where there is no check source. It is never shown as done. */
export const STEP_STATES = { done: "done", left: "to do", skipped: "not checked" } as const;

/** One thing that is left to do, with the console's page and the command that do it. */
export type Task = Omit<ConcernLine, "label"> & Pick<Concern, "command">;

export interface Step {
  step: StepName;
  title: string;
  state: keyof typeof STEP_STATES;
  /** What was found to hold, or why nothing could be. Empty while something is left. */
  outcome: string;
  tasks: Task[];
  open: FindingsOfKind[];
  accepted: FindingsOfKind[];
}

type Found = Partial<Pick<Step, "tasks" | "open" | "accepted">>;

/** `otherwise` is its state and outcome if nothing is left. */
export function stepOf(step: StepName, found: Found, otherwise: [Step["state"], string]): Step {
  const { tasks = [], open = [], accepted = [] } = found;
  const [state, outcome] = tasks.length + open.length > 0 ? (["left", ""] as const) : otherwise;
  return { step, title: TITLES[step], state, outcome, tasks, open, accepted };
}

/** A concern about a few files becomes a task for each. */
export function tasksOf({
  examples,
  command,
  ...concern
}: Partial<Pick<Concern, "examples" | "command" | "path">> & Pick<Task, "title" | "message">): Task[] {
  return (examples?.length ? examples : [concern]).map(({ title, message, path = null }) => ({
    title,
    message,
    path,
    command: command ?? null,
  }));
}
