// Concerns about files and rows that came, and are not counted as they came.

import {
  readLatestReverts,
  readNeedsReplay,
  readStoppedRun,
  readUnloadedFiles,
  tallyOpenProblems,
  tallyTiedOrders,
  tallyUnknownTypes,
  tallyUnloadedFiles,
  type UnloadedFile,
} from "@countonce/db/reads";
import { quoteFirst } from "@countonce/pipeline-core";
import {
  becauseOf,
  type ConcernLine,
  countConflicts,
  plural,
  shortId,
} from "@countonce/pipeline-core/display";
import { type Item, type Kind, MAY_HIDE_SALES } from "./kind.ts";

const FILES_SHOWN = 5;
const REVERTS_SEARCHED = 20;

function lineOf({ run_id, file_name, source, status, message, conflicts }: UnloadedFile): ConcernLine {
  return {
    label: status,
    title: `Run ${run_id}: ${file_name} from ${source}`,
    message: message ?? `Nothing was loaded: ${countConflicts(conflicts)}.`,
    path: `/runs/${run_id}`,
  };
}

export const unloadedFiles: Kind = {
  label: "files",
  tone: "bad",
  ...MAY_HIDE_SALES,
  async read(scope) {
    const tallies = await tallyUnloadedFiles(scope.tx, scope);
    const files = tallies.length > 0 ? await readUnloadedFiles(scope.db, scope.reader) : [];
    return tallies.map((tally) => {
      const { source, count } = tally;
      const message = "Each needs attention until its orders are in, or it is dismissed.";
      const path = `/runs?source=${source}&unsettled=true`;
      const examples = files
        .filter((file) => file.source === source)
        .slice(0, FILES_SHOWN)
        .map(lineOf);
      if (count > FILES_SHOWN) {
        const title = `${plural(count - FILES_SHOWN, "earlier file")} from ${source} never loaded`;
        examples.push({ label: "earlier", title, message, path });
      }
      return {
        ...tally,
        summary: `${plural(count, "file")} never loaded`,
        title: `${plural(count, "file")} from ${source} that never loaded`,
        message,
        command: `runs --unsettled --source ${source}`,
        path,
        examples,
      };
    });
  },
};

/** It is no doubt of its own: its rows are in a file that never loaded, or in quarantine. */
export const waitingReplays: Kind = {
  label: "replay",
  tone: "warn",
  async read({ db }) {
    const items = new Map<string, Item>();
    for (const { run_id: revert, source } of await readLatestReverts(db, REVERTS_SEARCHED))
      for (const { batch_id, run_id, file_name } of await readNeedsReplay(db, revert))
        if (!(await readStoppedRun(db, run_id))?.dismissal)
          items.set(batch_id, {
            source,
            summary: `run ${run_id} needs a replay`,
            title: `Run ${run_id}: ${file_name} needs a replay`,
            message: "A batch that has since been reverted kept some of its rows out of the totals.",
            command: `replay ${shortId(batch_id)}`,
            path: `/runs/${run_id}`,
          });
    return [...items.values()];
  },
};

export const openProblems: Kind = {
  label: "quarantine",
  tone: "warn",
  ...MAY_HIDE_SALES,
  read: async (scope) =>
    (await tallyOpenProblems(scope.tx, scope)).map((tally) => {
      return {
        ...tally,
        summary: plural(tally.count, "open quarantine problem"),
        title: `${plural(tally.count, "row")} from ${tally.source} to fix`,
        message: `Not in any total, ${becauseOf(tally.counts)}.`,
        command: `quarantine --source ${tally.source}`,
        path: `/quarantine?source=${tally.source}`,
      };
    }),
};

const TYPES_SHOWN = 5;

/** Such a row is in the account `other`, and may really be a sale, a refund or a fee. */
export const unknownTypes: Kind = {
  label: "type",
  tone: "warn",
  ...MAY_HIDE_SALES,
  read: async (scope) =>
    (await tallyUnknownTypes(scope.tx, scope)).map((tally) => {
      const types = quoteFirst(TYPES_SHOWN, Object.keys(tally.counts));
      return {
        ...tally,
        summary: `${plural(tally.count, "row")} of a type that is not known, posted to other: ${types}`,
        title: `${plural(tally.count, "row")} from ${tally.source} of a type that is not known`,
        message: `Posted to the account other: ${types}. Say what each is in the source, as in \`fields: { type: { map: { Levy: fee } } }\`, and reload it.`,
        command: `entries --account other --source ${tally.source}`,
        path: `/sources/reload?source=${tally.source}`,
      };
    }),
};

/** The rules have picked a winner, and only the source can say otherwise, so it does not stop a close. */
export const tiedRevisions: Kind = {
  label: "tie",
  tone: "warn",
  figures: "wrong",
  read: async (scope) =>
    (await tallyTiedOrders(scope.tx, scope)).map((tally) => ({
      ...tally,
      summary: `${plural(tally.count, "order has", "orders have")} a tied revision`,
      title: `${plural(tally.count, "order")} from ${tally.source} with a tied revision`,
      message: "Two statements of one order differ, and neither is later. A later one settles it.",
      command: `orders --tied --source ${tally.source}`,
      path: `/orders?source=${tally.source}&tied=true`,
    })),
};
