import { readInboxes, requireSource } from "@countonce/db/reads";
import { beginSweep, forgetUnlisted, nextSettled, noteListed, recordSweepEnd } from "@countonce/db/writes";
import { DEFAULT_SETTLE, durationMs, type InboxSettings, isTemporaryName } from "@countonce/pipeline-core";
import type { SweepSteps } from "@countonce/pipeline-core/contract";
import picomatch from "picomatch";
import type { Runner } from "../runs/index.ts";
import { folderStore } from "./folder-store.ts";
import { withPatience } from "./patience.ts";
import type { Store } from "./store.ts";
import { takeFile } from "./take-file.ts";

async function storeOf({ path }: InboxSettings): Promise<Store> {
  return path.startsWith("s3://") ? (await import("./s3-store.ts")).s3Store(path) : folderStore(path);
}

function nameFilter({ pattern }: InboxSettings): (name: string) => boolean {
  const matches = pattern
    ? picomatch(pattern, { nocase: true, basename: !pattern.includes("/") })
    : () => true;
  return (name) => !name.split("/").some(isTemporaryName) && matches(name);
}

/** The steps of a sweep. Once `stop` aborts, they leave the rest to another worker. */
export function createSweepSteps(runner: Runner, stop: AbortSignal): SweepSteps {
  const { db } = runner;
  return {
    async listInbox({ source: name, pace }) {
      const source = await requireSource(db, name);
      const { inbox } = source.settings;
      if (!inbox) return null;
      const sweep = await beginSweep(db, source.id);
      const store = await storeOf(inbox);
      for await (const page of withPatience(pace.stallMs, (signal) =>
        store.list(pace.listingPage, nameFilter(inbox), signal),
      )) {
        await noteListed(db, source, sweep, page);
      }
      await forgetUnlisted(db, source.id, sweep);
      return sweep;
    },

    async takeFiles({ source: name, pace }, sweep) {
      const { id, settings } = await requireSource(db, name);
      if (!settings.inbox) return false;
      const store = await storeOf(settings.inbox);
      const settleMs = durationMs(settings.inbox.settle ?? DEFAULT_SETTLE);
      const files = await nextSettled(db, id, sweep, settleMs, pace.filesPerActivity);
      for (const file of files) {
        if (stop.aborted) return true;
        // Read afresh, so that a long sweep heeds a change to the source.
        const source = await requireSource(db, name);
        if (
          source.settings.inbox?.path !== settings.inbox.path ||
          !file.location.startsWith(settings.inbox.path)
        )
          return false;
        const bytes = withPatience(pace.stallMs, (signal) => store.read(file, signal));
        await takeFile({ runner, source, sweep, file, bytes, stop }).catch((error: unknown) => {
          if (!stop.aborted) throw error;
        });
      }
      return (
        (files.length === pace.filesPerActivity || stop.aborted) &&
        !(await wasPausedDuringSweep(runner, name))
      );
    },

    async endSweep({ source }, problem) {
      await recordSweepEnd(db, (await requireSource(db, source)).id, problem);
    },
  };
}

/** A pause stops a sweep that is under way. A sweep that someone asks for while paused runs to its end. */
async function wasPausedDuringSweep({ db }: Runner, name: string): Promise<boolean> {
  return (await readInboxes(db)).some((inbox) => inbox.source === name && inbox.paused_during_sweep);
}
