import { dismissRuns, reopenRuns } from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { print } from "../output/terminal.ts";

async function report(verb: string, runIds: number[]): Promise<void> {
  await print(`${verb} ${runIds.length === 1 ? "run" : "runs"} ${runIds.join(", ")}.\n`);
}

export const dismiss = connected(async (db, runIds: number[], note: string) =>
  report("Dismissed", await dismissRuns(db, runIds, note, ACTOR)),
);

export const reopen = connected(async (db, runIds: number[]) =>
  report("Reopened", await reopenRuns(db, runIds, ACTOR)),
);
