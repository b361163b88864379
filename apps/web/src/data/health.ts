import { proveUsable } from "@countonce/db/reads";
import { database } from "./database.ts";
import { explain } from "./explain.ts";
import { askTemporal } from "./temporal.ts";

export type Health =
  | { state: "ready"; workers: number }
  | { state: "no_worker" | "no_temporal" | "no_postgres"; message: string };

async function probe(): Promise<Health> {
  try {
    await proveUsable(database());
  } catch (thrown) {
    return { state: "no_postgres", message: explain(thrown).message };
  }
  try {
    const workers = await askTemporal((temporal) => temporal.countWorkers());
    if (workers > 0) return { state: "ready", workers };
    return { state: "no_worker", message: "Runs wait until one starts. Start one with `countonce worker`." };
  } catch (thrown) {
    return { state: "no_temporal", message: explain(thrown).message };
  }
}

/** Callers that come while the work is under way get its result, and start no second one. */
export function shared<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let working: Promise<Result> | undefined;
  return () => {
    working ??= work().finally(() => {
      working = undefined;
    });
    return working;
  };
}

export const readHealth = shared(probe);
