// Concerns about sales that may never have come.

import { readDayFigures, readEdgeDay, tallyOpenFindings } from "@countonce/db/reads";
import { recordFindingAlerts } from "@countonce/db/writes";
import {
  addDays,
  DAYS_OF_HISTORY,
  DEFAULT_ALERT_GRACE,
  durationMs,
  findUnusual,
} from "@countonce/pipeline-core";
import { countFindings, describeDays, plural } from "@countonce/pipeline-core/display";
import { yesterdayOf } from "../reconcile/grid.ts";
import { type Item, type Kind, MAY_HIDE_SALES } from "./kind.ts";

export const openFindings: Kind = {
  label: "findings",
  tone: "warn",
  ...MAY_HIDE_SALES,
  read: async (scope) =>
    (await tallyOpenFindings(scope.tx, scope)).map((tally) => {
      const { source, count, counts, from, to } = tally;
      return {
        ...tally,
        tone: counts.missing || counts.differs ? "bad" : "warn",
        summary: plural(count, "open finding"),
        title: `${plural(count, "open finding")} about ${source}`,
        message: `Sales may be missing from ${source}: ${countFindings(counts)}, ${describeDays(from ?? "", to ?? "")}.`,
        command: `reconcile --source ${source}`,
        path: `/reconcile?source=${source}&to=${to}`,
      };
    }),
  alert: (db, _concern, { id, settings }) =>
    recordFindingAlerts(db, id, durationMs(settings.alert_grace ?? DEFAULT_ALERT_GRACE)),
};

/** Findings end at a source's latest day. These are the days after it that would have one. */
export const awaitedDays: Kind = {
  label: "awaited",
  tone: "warn",
  ...MAY_HIDE_SALES,
  async read({ tx, sources, filters }) {
    const items: Item[] = [];
    for (const source of sources) {
      const { id, name, is_sample, settings } = source;
      const lastDay = !is_sample && settings.role !== "check" && (await readEdgeDay(tx, id, "last"));
      const through = [filters.to ?? "9999", yesterdayOf(source)].sort()[0] as string;
      if (!lastDay || lastDay >= through) continue;
      const sales = await readDayFigures(tx, id, { from: addDays(lastDay, -DAYS_OF_HISTORY), to: lastDay });
      const to = [through, addDays(lastDay, DAYS_OF_HISTORY)].sort()[0] as string;
      const found = findUnusual(sales, { from: addDays(lastDay, 1), to }, settings).map(({ day }) => day);
      const days = [...new Set(found.filter((day) => day >= (filters.from ?? "")))].sort();
      if (days.length === 0) continue;
      items.push({
        source: name,
        from: days[0] as string,
        to: days.at(-1) as string,
        count: days.length,
        summary: `${plural(days.length, "day")} at its end with no sales yet`,
        title: `${plural(days.length, "day")} with no sales yet from ${name}`,
        message: `Its latest day with sales is ${lastDay}.`,
        command: `runs --source ${name}`,
        path: `/reconcile?source=${name}`,
      });
    }
    return items;
  },
};
