import type { Database } from "@countonce/db";
import { readDoubts } from "@countonce/pipeline/attention";
import type { ReportName } from "@countonce/pipeline/report";
import type { Concern } from "@countonce/pipeline-core";
import { notice } from "./terminal.ts";

export function adviceOnConcern({ summary, command }: Concern): string {
  return command ? `${summary}. See: countonce ${command}` : summary;
}

type Picked = Partial<
  Record<"source" | "from" | "to" | "channel" | "currency", string | boolean | undefined>
>;

/** Names whatever may yet change the figures that these filters pick. */
export async function noticeDoubts(
  db: Database,
  { source, from, to, channel, currency }: Picked,
  of?: ReportName,
): Promise<void> {
  for (const doubt of await readDoubts(db, { source, from, to, channel, currency }, of))
    notice(`These totals may be ${doubt.figures}: ${adviceOnConcern(doubt)}`);
}
