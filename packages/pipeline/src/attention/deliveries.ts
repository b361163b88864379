// Concerns about how files and webhooks arrive.

import {
  readDeliveries,
  readDeliveryHours,
  readExpectations,
  readInboxes,
  tallyOverdueWebhooks,
  tallyStuckInboxFiles,
} from "@countonce/db/reads";
import { recordLateAlert } from "@countonce/db/writes";
import { HOURS_OF_HABIT, isOverdue, rhythmOf, SHORTEST_SILENCE_MS } from "@countonce/pipeline-core";
import { formatDuration, plural, WAITING_WEBHOOKS } from "@countonce/pipeline-core/display";
import { type Item, type Kind, MAY_HIDE_SALES, readOnce } from "./kind.ts";

const inboxesIn = readOnce(({ db }) => readInboxes(db));

export const stuckInboxFiles: Kind = {
  label: "inbox",
  tone: "bad",
  ...MAY_HIDE_SALES,
  async read(scope) {
    const tallies = await tallyStuckInboxFiles(scope.tx, scope);
    const inboxes = tallies.length > 0 ? await inboxesIn(scope) : [];
    return tallies.flatMap((tally) => {
      const { source, count } = tally;
      const inbox = inboxes.find((one) => one.source === source);
      // With no inbox there is no sweep, so nothing could ever clear it.
      if (!inbox) return [];
      const path = `/sources#${source}`;
      return {
        ...tally,
        summary: `${plural(count, "inbox file")} did not load`,
        title: `${plural(count, "file")} in the inbox of ${source} that did not load`,
        message: "Each is tried again at every sweep, until it loads or is taken out of the inbox.",
        command: "inbox list",
        path,
        examples: inbox.stuck_files.flatMap(({ location, problem }) =>
          problem ? { label: "inbox", title: `${location} did not load`, message: problem, path } : [],
        ),
      };
    });
  },
};

export const haltedInbox: Kind = {
  label: "inbox",
  tone: "bad",
  read: async (scope) =>
    (await inboxesIn(scope)).flatMap(({ source, paused, problem }): Item | [] => {
      const message = paused ? "No file in it is loaded until it is resumed." : problem;
      if (!message) return [];
      const state = paused ? "is paused" : "cannot be swept";
      return {
        source,
        tone: paused ? "warn" : "bad",
        summary: `its inbox ${state}`,
        title: `The inbox of ${source} ${state}`,
        message,
        command: "inbox list",
        path: `/sources#${source}`,
      };
    }),
};

export const waitingWebhooks: Kind = {
  label: "webhooks",
  tone: "warn",
  ...MAY_HIDE_SALES,
  read: async (scope) =>
    (await tallyOverdueWebhooks(scope.tx, scope)).map((tally) => ({
      ...tally,
      summary: `${plural(tally.count, "webhook")} not loaded yet`,
      title: `${plural(tally.count, "webhook")} to ${tally.source} not loaded yet`,
      message: WAITING_WEBHOOKS,
      command: `runs --source ${tally.source}`,
      path: `/sources#${tally.source}`,
    })),
};

function lateness(source: string, silenceMs: number, lastRun: number | undefined, expected: string): Item {
  return {
    source,
    fingerprint: `after run ${lastRun ?? 0}`,
    summary: `no new file for ${formatDuration(silenceMs)}`,
    title: `No new file from ${source} for ${formatDuration(silenceMs)}`,
    message: `${expected} Check whatever exports and sends its files.`,
    command: `runs --source ${source}`,
    path: `/runs?source=${source}`,
  };
}

/** A source that is late by its `expect_every`. */
export const lateDelivery: Kind = {
  label: "late",
  tone: "warn",
  read: async ({ db }) =>
    (await readExpectations(db))
      .filter(({ expect_every, silence }) => isOverdue(expect_every, silence))
      .map(({ source, silence, last_delivery, expect_every }) =>
        lateness(source, silence, last_delivery?.run_id, `One is expected every ${expect_every}.`),
      ),
  async alert(db, { source }) {
    for (const late of await readExpectations(db))
      if (late.source === source && isOverdue(late.expect_every, late.silence))
        await recordLateAlert(db, late);
  },
};

/** A source that sets no `expect_every`, and is late by its own habit. That is a guess, so it raises no alert. */
export const brokenHabit: Kind = {
  label: "late",
  tone: "warn",
  async read({ db, sources }) {
    const items: Item[] = [];
    for (const { source, is_sample, delivered_at, last_run_id } of await readDeliveries(db)) {
      const silence = Date.now() - delivered_at;
      const isGuessed = sources.some(({ name, settings }) => name === source && !settings.expect_every);
      if (is_sample || !isGuessed || silence <= SHORTEST_SILENCE_MS) continue;
      const rhythm = rhythmOf(await readDeliveryHours(db, source, HOURS_OF_HABIT), Date.now());
      if (rhythm?.late)
        items.push(
          lateness(source, silence, last_run_id, `Its usual gap is ${formatDuration(rhythm.usualGapMs)}.`),
        );
    }
    return items;
  },
};
