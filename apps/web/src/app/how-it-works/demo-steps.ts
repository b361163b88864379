import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { addDays, type Summary } from "@countonce/pipeline-core";

export interface DemoStep {
  key: string;
  title: string;
  action: string;
  explanation: string;
  /** In examples/demo. */
  file: string;
  /** The row of the file to point at, from 0. */
  markedRow?: number;
  /** Any other end, such as a failure in an outage, leaves the step to be taken again. */
  endsAs: Summary["status"];
}

export const DEMO_STEPS: readonly DemoStep[] = [
  {
    key: "load",
    title: "Load three orders",
    action: "Load the file",
    explanation:
      "The ledger has not seen these event ids, so each is new and its amount joins the day's total.",
    file: "orders.csv",
    endsAs: "committed",
  },
  {
    key: "replay",
    title: "Replay, and nothing changes",
    action: "Replay it",
    explanation:
      "The same bytes are the same batch. Each id is in the ledger with the same hash, so each is ignored.",
    file: "orders.csv",
    endsAs: "committed",
  },
  {
    key: "conflict",
    title: "Change an amount, and the conflict shows",
    action: "Load the changed file",
    explanation:
      "The second event keeps its id but has another amount. Skipping it or overwriting the first would both be guesses, so the run is rejected.",
    file: "changed-amount.csv",
    markedRow: 1,
    endsAs: "rejected",
  },
  {
    key: "drop",
    title: "Drop a field",
    action: "Load the incomplete file",
    explanation: "A fourth order comes without its amount. It goes to quarantine, and its id stays free.",
    file: "missing-amount.csv",
    markedRow: 3,
    endsAs: "committed",
  },
  {
    key: "correct",
    title: "Correct it, and only the missing event is added",
    action: "Load the corrected file",
    explanation:
      "The whole file comes again. Three events are ignored, the fourth is new, and its quarantine record is resolved.",
    file: "corrected.csv",
    markedRow: 3,
    endsAs: "committed",
  },
];

const FIRST_DAY = "2026-03-07";

export function demoFileName(round: number, step: DemoStep): string {
  return `demo-${round}-${step.file}`;
}

export function roundOf(fileName: string): number | null {
  const round = /^demo-(\d{1,5})-/.exec(fileName)?.[1];
  return round ? Number(round) : null;
}

/** The ledger forgets nothing, so each round of the demo gets ids and a day of its own. */
export async function readDemoFile(round: number, step: DemoStep): Promise<string> {
  const text = await readFile(
    join(/* turbopackIgnore: true */ process.env.COUNTONCE_ROOT ?? ".", "examples/demo", step.file),
    "utf8",
  );
  const day = addDays(FIRST_DAY, round - 1);
  return text.replaceAll("demo1-", `demo${round}-`).replaceAll(FIRST_DAY, day);
}
