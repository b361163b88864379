import type { Column } from "@countonce/pipeline/lists";
import { type Rebuilt, rebuild as rebuildAll } from "@countonce/pipeline/operations";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { printRows } from "../output/rows.ts";
import type { Format } from "../output/terminal.ts";

const COLUMNS: Column<Rebuilt>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "facts_mended", label: "Facts mended", kind: "count" },
  { key: "groups_mended", label: "Groups mended", kind: "count" },
  { key: "run_id", label: "History mended by run", kind: "number" },
];

export const rebuild = connected(async (db, { format }: { format: Format }) =>
  printRows(format, COLUMNS, [await rebuildAll(db, ACTOR)]),
);
