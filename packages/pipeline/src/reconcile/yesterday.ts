import type { Database } from "@countonce/db";
import { readSources } from "@countonce/db/reads";
import { type Concern, FINDING_EXPLANATIONS, type SalesFindingKind } from "@countonce/pipeline-core";
import { readDoubts } from "../attention/index.ts";
import { isRecent, latestDayOf, readSalesEnds } from "./awaited.ts";
import { checkedSources } from "./due.ts";
import { readGrid } from "./grid.ts";

/** A source's last whole day, in its own zone. */
export interface Yesterday {
  source: string;
  day: string;
  /** What may be missing from it, by the list of what needs attention. */
  doubts: Concern[];
  /** The channels that have a finding. One about the whole day has no channel. */
  findings: { channel: string | null; kind: SalesFindingKind; accepted: boolean }[];
  confirmed: number;
  /** Channels that have sales, and no check of all their tenders. */
  unchecked: number;
}

/** `sources` is empty if all that is loaded is a history. `lastDay`, the latest with sales, is undefined if nothing is. */
export async function readYesterday(
  db: Database,
): Promise<{ sources: Yesterday[]; lastDay: string | undefined }> {
  const all = await readSources(db);
  const [ends, checked] = [await readSalesEnds(db, all), checkedSources(all)];
  const doubtsByDay = new Map<string, Concern[]>();
  const sources: Yesterday[] = [];
  for (const end of ends.some(isRecent) ? ends : []) {
    const { source, yesterday: day } = end;
    const checks = checked.find((one) => one.source.id === source.id)?.checks ?? [];
    const doubts = doubtsByDay.get(day) ?? (await readDoubts(db, { from: day, to: day }));
    doubtsByDay.set(day, doubts);
    const { rows } = await readGrid(db, { source, checks }, { from: day, to: day });
    const cells = rows.flatMap(({ channel, cells }) => cells.map((cell) => ({ channel, ...cell })));
    const findings = cells.flatMap(({ channel, state, accepted }) =>
      state in FINDING_EXPLANATIONS ? { channel, kind: state as SalesFindingKind, accepted } : [],
    );
    const count = (state: string): number => cells.filter((cell) => cell.state === state).length;
    const own = doubts.filter((doubt) => doubt.source === source.name && doubt.figures === "incomplete");
    if (isRecent(end) || own.length > 0)
      sources.push({
        source: source.name,
        day,
        doubts: own,
        findings,
        confirmed: count("confirmed"),
        unchecked: count("unchecked") + count("partial"),
      });
  }
  return { sources, lastDay: latestDayOf(ends) };
}
