import { requireBatch } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  batchToReplay,
  erase,
  hashForErasure,
  reload,
  settlementRequest,
} from "@countonce/pipeline/operations";
import type { Runner } from "@countonce/pipeline/runs";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase, type TestDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, directRunner, type LoadOptions, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { tracesOf } from "../support/traces.ts";

export const EMAIL = "zoe.quillfeather@example.com";
/** Only the address is ever asked for. Her name and street must go with it. */
export const HER = /quillfeather|zoë|wattlebird/i;
export const REAL = { actor: TESTER, preview: false };

export const HEADER = "Receipt,When,Total,Email,Name,Street";
export const hers = (
  receipt: string,
  total: string | number,
  street = "9 Wattlebird Lane",
  when = "2026-03-02 20:00",
) => `${receipt},${when},${total},Zoe.Quillfeather@Example.com,Zoë Quillfeather,${street}`;
export const his = (receipt: string, total: number) =>
  `${receipt},2026-03-02 20:00,${total},bob@example.com,Bob Stone,1 High St`;
export const file = (...rows: string[]) => `${[HEADER, ...rows].join("\n")}\n`;
export const named = (name: string, yaml: string) => yaml.replace("name: shop", `name: ${name}`);

export function handsOn(database: TestDatabase, runner: Runner = directRunner(database.db)) {
  const { db } = database;
  return {
    ...database,
    deliver: (content: string | Uint8Array, options: LoadOptions = {}) =>
      load(runner, typeof content === "string" ? content : Buffer.from(content), {
        source: "shop",
        ...options,
      }),
    erase: async (values = [EMAIL], options = {}) =>
      erase(db, await hashForErasure(db, values, TESTER), { ...REAL, ...options }),
    reload: (yaml: string) => reload(db, parseSourceFile(yaml, "source.yaml"), yaml, REAL),
    replay: async (id: string) =>
      applyBatch(runner, {
        batch: await batchToReplay(db, await requireBatch(db, id), TESTER),
        policy: "quarantine-row",
        actor: TESTER,
      }),
    settle: async (runId: number, choice: "keep" | "take") =>
      applyBatch(
        runner,
        await settlementRequest(db, { runId, choice, note: `${EMAIL} rang`, actor: TESTER }),
      ),
    problems: async (state: string) => (await readPage(db, LISTS.quarantine, { state })).rows,
    traces: (pattern = HER) => tracesOf(database, pattern),
    totals: () => totalsOf(db),
  };
}

export async function shop(yaml = shopYaml()) {
  const it = handsOn(await migratedDatabase());
  await apply(it.db, yaml);
  return it;
}
