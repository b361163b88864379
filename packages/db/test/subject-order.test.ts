import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findWrongImports } from "../../../scripts/lib/db-order.js";

test.each([
  ["lists/a.ts", 'import { b } from "../ledger/b.ts";', null],
  ["ledger/a.ts", 'import { b } from "./b.ts";\nimport { query } from "../query.ts";', null],
  ["reads.ts", 'export { b } from "./lists/b.ts";', null],
  ["ledger/a.ts", 'import { b } from "../lists/b.ts";', "ledger/a.ts may not import lists/b.ts"],
  ["ledger/a.ts", 'import type {\n  B,\n} from "../lists/b.ts";', "may not import lists/b.ts"],
  ["query.ts", 'export * from "./ledger/b.ts";', "may not import ledger/b.ts"],
  ["ledger/a.ts", 'import { b } from "../reads.ts";', "may not import reads.ts"],
  ["stock/a.ts", "", "give stock a place"],
])("the order of subjects: %s with %j", (file, text, complaint) => {
  const folder = mkdtempSync(join(tmpdir(), "subjects-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, dirname(file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  expect(findWrongImports(folder)).toEqual(complaint ? [expect.stringContaining(complaint)] : []);
});
