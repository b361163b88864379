// Concerns about what is stored, and about the installation.

import { readAlertTrouble, readLastVerification, readOverlaps } from "@countonce/db/reads";
import { adviceOn, damagesFigures, messageFor } from "@countonce/pipeline-core";
import { ADVICE, plural } from "@countonce/pipeline-core/display";
import { readSourceUpdates } from "../sources/updates.ts";
import type { Kind } from "./kind.ts";

export const failedVerify: Kind = {
  label: "verification",
  tone: "bad",
  figures: "wrong",
  close: "needs_note",
  async read({ db }) {
    const results = (await readLastVerification(db))?.results ?? [];
    const message = adviceOn(results);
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
  read: async ({ db }) =>
    (await readOverlaps(db)).map(({ sources: [source, other], message }) => ({
      source,
      summary: message,
      title: `There is no total over all sources: ${source} and ${other} may state the same money`,
      message,
      path: `/sources/reload?source=${source}`,
    })),
};

export const outdatedReading: Kind = {
  label: "reload",
  tone: "warn",
  figures: "wrong",
  close: "needs_note",
  read: async ({ db, reader }) =>
    (await readSourceUpdates(db))
      .filter(({ cause }) => cause !== "unread")
      .map(({ source, cause, message }) => ({
        source,
        summary:
          cause === "files" ? "today's rules read some of its files otherwise" : message.replace(/\.$/, ""),
        title: `A reload may correct the totals of ${source}`,
        message: `${cause === "files" ? messageFor(reader, message) : message} ${ADVICE.previewReload}`,
        command: `source reload ${source}`,
        path: `/sources/reload?source=${source}`,
      })),
};

/** The nightly verification reads them, so nobody has to act. */
export const unreadFiles: Kind = {
  label: "reload",
  tone: "calm",
  read: async ({ db }) =>
    (await readSourceUpdates(db))
      .filter(({ cause }) => cause === "unread")
      .map(({ source, message }) => ({
        source,
        summary: "an earlier release loaded some of its files, and they are not read again yet",
        title: `Files of ${source} are not read again yet`,
        message,
        command: "verify",
        path: "/health",
      })),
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
