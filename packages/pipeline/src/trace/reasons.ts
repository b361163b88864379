// Why a line of the journal has what it has, in sentences.

import type { History, Source } from "@countonce/db/reads";
import { bookAccountOf, type LineStep, quote } from "@countonce/pipeline-core";
import { formatList } from "@countonce/pipeline-core/display";
import type { StoredLine } from "./place.ts";
import { type ChangedEntry, type Stage, sourcesOf, trackNameOn } from "./replay.ts";

interface Between {
  from: Stage;
  to: Stage;
  history: History;
  sources: Source[];
  /** The line's entries that differ between the two. */
  changes: ChangedEntry[];
}

/** What changed the line's entries, other than a run. */
export function causesBetween({ from, to, history, sources, changes }: Between): string[] {
  const days = changes.flatMap(({ entry }) => entry.corrects_day ?? entry.day);
  const reopened = history.reopenings.filter(
    ({ commit, through }) =>
      commit > from.commit_number && commit <= to.commit_number && days.some((day) => day <= through),
  );
  const switched = sources.filter(
    ({ id }) =>
      (["counted", "posting"] as const).some((list) => from[list].includes(id) !== to[list].includes(id)) &&
      history.touches.some((touch) => touch.source_id === id && touch.commit <= from.commit_number) &&
      changes.some(({ entry }) => entry.source_id === id),
  );
  return [
    ...reopened.map(
      ({ through }) =>
        `The close up to ${through} was reopened, so its adjustments went back to the days that they correct.`,
    ),
    ...switched.map(
      ({ name }) => `The source ${name} changed whether its orders or its fees are in the accounts.`,
    ),
  ];
}

export function reasonsOf(
  line: StoredLine,
  steps: LineStep[],
  between: Omit<Between, "from" | "to">,
): string[] {
  const { own, previous, exported } = line;
  const { day } = line.place;
  const { changes, sources } = between;
  const adjusted = changes.some(({ entry, change }) => entry.kind === "adjustment" && change === "added")
    ? [
        `An adjustment is a change to a day that was closed. It is posted on ${day}, which was the first open day.`,
      ]
    : [];
  if (!previous)
    return [`No earlier export has ${day}, so this line is all that the day had then.`, ...adjusted];

  const remapped = [...new Set(line.postingsOf(own).map(({ account }) => account))].flatMap((account) => {
    const [was, is] = [previous, own].map(({ books }) => bookAccountOf(books, account));
    return was && is && was !== is ? `${account} from ${quote(was)} to ${quote(is)}` : [];
  });
  const [was, is] = [previous, own]
    .map((stage) => trackNameOn(day, stage, exported))
    .map((name) => (name ? `split by ${name}` : "not split"));
  const revalued = [
    ...new Set(steps.flatMap(({ step, currency }) => (step === "new_rate" && currency) || [])),
  ];
  return [
    `Export ${previous.export} had ${day} already, so this line is only what changed after it.`,
    ...adjusted,
    ...causesBetween({ ...between, from: previous, to: own }),
    remapped.length > 0 && `The map of accounts moved ${formatList(remapped)}.`,
    was !== is &&
      `The day was ${was}, and is ${is} from this export on. Its earlier lines are reversed and posted again.`,
    revalued.length > 0 &&
      `The rate of ${formatList(revalued)} changed, so what was exported earlier is worth another amount.`,
    steps.some(({ step }) => step === "removed_source") &&
      sourcesOf(previous).some(
        (id) => !sourcesOf(own).includes(id) && !sources.some((one) => one.id === id),
      ) &&
      "A source was removed, and this export reverses what it had.",
  ].filter((reason) => reason !== false);
}
