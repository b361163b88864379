import { readConcerns } from "@countonce/pipeline/attention";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { fillAged } from "../support/aged.ts";
import { migratedDatabase } from "../support/database.ts";
import { differencesIn } from "../support/pipeline.ts";

test("an aged database is sound, and only its failed file needs attention", async () => {
  const { db } = await migratedDatabase();
  await fillAged(db, 300);
  expect(await differencesIn(db)).toEqual([]);
  expect((await readConcerns(db, TESTER)).map(({ summary }) => summary)).toEqual(["1 file never loaded"]);
});
