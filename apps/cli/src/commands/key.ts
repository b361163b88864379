import type { Column } from "@countonce/pipeline/lists";
import { createKey, type Key, listKeys, revokeKey } from "@countonce/pipeline/people";
import type { AccessRole } from "@countonce/pipeline-core/access";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { noteAccess } from "../output/access.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice } from "../output/terminal.ts";

const COLUMNS: Column<Key>[] = [
  { key: "name", label: "Key", kind: "text" },
  { key: "role", label: "Role", kind: "text" },
  { key: "created_at", label: "Made", kind: "time" },
  { key: "last_used_at", label: "Last used", kind: "time" },
];

type Options = { role: AccessRole; format: Format };

export const create = connected(async (db, name: string, { role, format }: Options) => {
  const key = await createKey(db, name, role, ACTOR);
  await printResult(format, { key }, `${key}\n`);
  notice("It is not shown again. A program sends it as `Authorization: Bearer KEY`.");
  await noteAccess(db);
});

export const list = connected(async (db, format: Format) => {
  const keys = await listKeys(db, ACTOR);
  await printRows(format, COLUMNS, [keys]);
  if (keys.length === 0)
    notice("There is no key yet. Make one with `countonce key create NAME --role ROLE`.");
});

export const revoke = connected(async (db, name: string) => {
  await revokeKey(db, name, ACTOR);
  notice(`Revoked the key ${name}.`);
  await noteAccess(db);
});
