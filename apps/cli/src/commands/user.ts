import { text } from "node:stream/consumers";
import type { Column } from "@countonce/pipeline/lists";
import {
  addPerson,
  allowOpenId,
  changeRole,
  listPeople,
  type Person,
  removePerson,
  resetPassword,
} from "@countonce/pipeline/people";
import { type AccessRole, aRole, FIRST_ADMIN } from "@countonce/pipeline-core/access";
import { ACTOR } from "../actor.ts";
import { connected, withConnection } from "../connect.ts";
import { noteAccess } from "../output/access.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice } from "../output/terminal.ts";

const COLUMNS: Column<Person>[] = [
  { key: "email", label: "Person", kind: "text" },
  { key: "role", label: "Role", kind: "text" },
  { key: "has_password", label: "Has a password", kind: "text" },
  { key: "added_at", label: "Added", kind: "time" },
  { key: "openid", label: "OpenID", kind: "text" },
];

const shownOnce = (password: string): string =>
  `Password: ${password}\nIt is not shown again. Its owner can change it in the console.\n`;

export async function add(
  email: string,
  options: { role: AccessRole; passwordStdin?: true; openid?: true; format: Format },
): Promise<void> {
  const typed = options.passwordStdin && (await text(process.stdin)).replace(/\r?\n$/, "");
  await withConnection(async ({ db }) => {
    const added = await addPerson(
      db,
      { email, role: options.role, password: options.openid ? null : typed },
      ACTOR,
    );
    const words = `Added ${added.email} as ${aRole(added.role)}.\n${added.password ? shownOnce(added.password) : ""}`;
    await printResult(options.format, added, words);
    await noteAccess(db);
  });
}

export const list = connected(async (db, format: Format) => {
  const people = await listPeople(db, ACTOR);
  await printRows(format, COLUMNS, [people]);
  if (people.length === 0) notice(`There is nobody yet. ${FIRST_ADMIN}`);
});

export const role = connected(async (db, email: string, wanted: AccessRole) => {
  await changeRole(db, email, wanted, ACTOR);
  notice(`${email} is ${aRole(wanted)} now.`);
  await noteAccess(db);
});

export const reset = connected(async (db, email: string, format: Format) => {
  const password = await resetPassword(db, email, ACTOR);
  await printResult(format, { password }, shownOnce(password));
});

export const openid = connected(async (db, email: string) => {
  await allowOpenId(db, email, ACTOR);
  notice(`The next company account that signs in with the verified address ${email} is linked to them.`);
});

export const remove = connected(async (db, email: string) => {
  await removePerson(db, email, ACTOR);
  notice(`Removed ${email}, and ended their sessions.`);
  await noteAccess(db);
});
