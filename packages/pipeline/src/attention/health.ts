// Concerns about what is stored, and about the installation.

import {
  countUnreadFiles,
  readAlertTrouble,
  readLastVerification,
  readMisreadFiles,
  readOverlaps,
} from "@countonce/db/reads";
import { adviceOnDamage, damagesFigures, messageFor } from "@countonce/pipeline-core";
import { ADVICE, plural } from "@countonce/pipeline-core/display";
import { hasOldPreset } from "../sources/updates.ts";
import { type Item, type Kind, readOnce } from "./kind.ts";

export const failedVerify: Kind = {
  label: "verification",
  tone: "bad",
  figures: "wrong",
  close: "needs_note",
  async read({ db }) {
    const results = (await readLastVerification(db))?.results ?? [];
    const message = adviceOnDamage(results);
    if (!message) return [];
    const failed = results.filter(({ differing }) => differing > 0);
    return [
      {
        source: null,
        fingerprint: failed.map(({ check, differing }) => `${check} ${differing}`).join(),
        summary: "the last verification failed",
        title: "The last verification failed, so totals may be wrong",
        message,
        command: "verify",
        path: "/health",
        // A close would fix the wrong figure for good, so no note can excuse it.
        ...(damagesFigures(results) && { close: "refuses" as const }),
      },
    ];
  },
};

/** It is no doubt, because a sum over all sources is refused outright. */
export const overlappingSources: Kind = {
  label: "role",
  tone: "bad",
  close: "refuses",
  read: async ({ db }) =>
    (await readOverlaps(db)).map(({ sources: [source, other], message }) => ({
      source,
      summary: message,
      title: `There is no total over all sources: ${source} and ${other} may state the same money`,
      message,
      path: `/sources/reload?source=${source}`,
    })),
};

const ofItsFiles = (files: number): string => plural(files, "of its files", "of its files");

/** The sources whose stored data today's release reads otherwise. */
const sourcesToReload = readOnce(async ({ db, sources, reader }) => {
  const misread = await readMisreadFiles(db);
  return sources.flatMap((one): Item | [] => {
    const source = one.name;
    const item = (summary: string, message: string): Item => ({
      source,
      summary,
      title: `A reload may correct the totals of ${source}`,
      message: `${message} ${ADVICE.previewReload}`,
      command: `source reload ${source}`,
      path: `/sources/reload?source=${source}`,
    });
    const ofPreset = `It reads by an earlier ${one.settings.preset} preset, which has been corrected since`;
    if (hasOldPreset(one)) return item(ofPreset, `${ofPreset}.`);
    const own = misread.find(({ source_id }) => source_id === one.id);
    if (!own) return [];
    const message = `Today's rules read ${ofItsFiles(own.files)} otherwise. ${own.difference}`;
    return item("today's rules read some of its files otherwise", messageFor(reader, message));
  });
});

export const outdatedReading: Kind = {
  label: "reload",
  tone: "warn",
  figures: "wrong",
  close: "needs_note",
  read: sourcesToReload,
};

/** The nightly verification reads them, so nobody has to act. */
export const unreadFiles: Kind = {
  label: "reload",
  tone: "calm",
  async read(scope) {
    const [unread, toReload] = await Promise.all([countUnreadFiles(scope.db), sourcesToReload(scope)]);
    return scope.sources.flatMap(({ id, name: source }): Item | [] => {
      const own = unread.find(({ source_id }) => source_id === id);
      if (!own || toReload.some((item) => item.source === source)) return [];
      return {
        source,
        summary: "an earlier release loaded some of its files, and they are not read again yet",
        title: `Files of ${source} are not read again yet`,
        message: `An earlier release loaded ${ofItsFiles(own.files)}.`,
        command: "verify",
        path: "/health",
      };
    });
  },
};

export const unsentAlerts: Kind = {
  label: "alerts",
  tone: "bad",
  async read({ db }) {
    const trouble = await readAlertTrouble(db);
    if (!trouble) return [];
    const summary = `${plural(trouble.unsent, "alert")} could not be sent`;
    const message = `${trouble.failure} Check the receiver and COUNTONCE_ALERT_WEBHOOK. Each is tried again for three days.`;
    return [{ source: null, count: trouble.unsent, summary, title: summary, message }];
  },
};
