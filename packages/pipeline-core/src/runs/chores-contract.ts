// The workflows besides ingestBatch. Like contract.ts, this is imported by workflow code.

export const SWEEP_WORKFLOW = "sweepInbox";
export const VERIFY_WORKFLOW = "verifyNightly";
export const ALERT_WORKFLOW = "sendAlert";
export const JOB_WORKFLOW = "doJob";
export const GATHER_WORKFLOW = "gatherWebhooks";

/** Chores wait on other systems, so they have a queue of their own, and never take a load's place on a worker. */
export function choresQueue(taskQueue: string): string {
  return `${taskQueue}-chores`;
}

export interface SweepPace {
  /** Names asked of the inbox at once. */
  listingPage: number;
  filesPerActivity: number;
  /** After this many, the workflow continues with an empty history. */
  activitiesPerHistory: number;
  /** An inbox that gives no answer for this long ends the sweep. */
  stallMs: number;
}

export const SWEEP_PACE: SweepPace = {
  listingPage: 1000,
  filesPerActivity: 20,
  activitiesPerHistory: 100,
  stallMs: 60_000,
};

export interface SweepInput {
  source: string;
  pace: SweepPace;
  /** Set when the workflow continues a sweep whose listing is done. */
  sweep?: number;
}

export type SweepSteps = Pick<Chores, "listInbox" | "takeFiles" | "endSweep">;

export interface Chores {
  /** Notes what the inbox holds. Returns the sweep's number, or null if the inbox is paused or gone. */
  listInbox(input: SweepInput): Promise<number | null>;
  /** Loads the next few settled files, and returns whether more may be waiting. */
  takeFiles(input: SweepInput, sweep: number): Promise<boolean>;
  endSweep(input: SweepInput, problem: string | null): Promise<void>;
  /** Makes batches of what has arrived for a source, and has each loaded. */
  gather(source: string): Promise<void>;
  postAlert(alertId: string): Promise<void>;
  verify(): Promise<void>;
  performJob(jobId: string): Promise<void>;
}
