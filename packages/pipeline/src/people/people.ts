import { randomBytes } from "node:crypto";
import type { Database } from "@countonce/db";
import {
  awaitLink,
  deletePerson,
  insertPerson,
  inTransaction,
  lockPerson,
  type Person,
  readPasswordHash,
  readPeople,
  recordAction,
  storePassword,
  type Transaction,
  updateRole,
} from "@countonce/db/writes";
import {
  type AccessRole,
  type Actor,
  aRole,
  CountonceError,
  quote,
  requireRight,
} from "@countonce/pipeline-core";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import { forgetGuesses, limitingGuesses } from "./attempts.ts";

const PASSWORD_LENGTHS = { least: 12, most: 128 };

export function normalEmail(text: string): string {
  return text.trim().toLowerCase();
}

export function isEmail(text: string): boolean {
  return z.email().max(254).safeParse(text).success;
}

function hashOf(password: string): Promise<string> {
  const { least, most } = PASSWORD_LENGTHS;
  if (password.length < least || password.length > most)
    throw new CountonceError("usage", `A password must have from ${least} to ${most} characters.`);
  return hashPassword(password);
}

function newPassword(): string {
  return randomBytes(15).toString("base64url");
}

function change(
  db: Database,
  email: string,
  actor: Actor,
  description: string,
  work: (tx: Transaction, person: string) => Promise<void>,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    const person = await lockPerson(tx, email);
    if (!person)
      throw new CountonceError("not_found", `There is no person with the address ${quote(email)}.`);
    await work(tx, person);
    await recordAction(tx, { actor, description });
  });
}

/** Admins may not remove themselves or change their own role, so the console always keeps one. */
function requireAnother(email: string, actor: Actor): void {
  requireRight(actor, "manage_people");
  if (email === actor.name)
    throw new CountonceError(
      "usage",
      "You cannot remove yourself or change your own role. Ask another admin.",
    );
}

export async function listPeople(db: Database, actor: Actor): Promise<Person[]> {
  requireRight(actor, "manage_people");
  return await readPeople(db);
}

/** A password of null is for someone who signs in through OpenID alone. With none given, one is made and returned, this once. */
export async function addPerson(
  db: Database,
  person: { email: string; role: AccessRole; password?: string | null | undefined },
  actor: Actor,
): Promise<{ email: string; role: AccessRole; password: string | null }> {
  requireRight(actor, "manage_people");
  const { role, password: chosen } = person;
  const email = normalEmail(person.email);
  if (!isEmail(email))
    throw new CountonceError(
      "usage",
      `${quote(email)} is not an e-mail address. People are named by theirs.`,
    );
  const password = chosen === undefined ? newPassword() : chosen;
  const hash = password === null ? null : await hashOf(password);
  await inTransaction(db, async (tx) => {
    const id = await insertPerson(tx, email, role, password === null);
    if (!id) throw new CountonceError("usage", `${email} has been added already.`);
    if (hash) await storePassword(tx, id, hash);
    await recordAction(tx, { actor, description: `added ${email} as ${aRole(role)}` });
  });
  return { email, role, password: chosen === undefined ? password : null };
}

export async function removePerson(db: Database, address: string, actor: Actor): Promise<void> {
  const email = normalEmail(address);
  requireAnother(email, actor);
  await change(db, email, actor, `removed ${email}`, deletePerson);
}

export async function changeRole(
  db: Database,
  address: string,
  role: AccessRole,
  actor: Actor,
): Promise<void> {
  const email = normalEmail(address);
  requireAnother(email, actor);
  await change(db, email, actor, `made ${email} ${aRole(role)}`, (tx, person) =>
    updateRole(tx, person, role),
  );
}

/** Gives someone a new password, and returns it this once. */
export async function resetPassword(db: Database, address: string, actor: Actor): Promise<string> {
  requireRight(actor, "manage_people");
  const [email, password] = [normalEmail(address), newPassword()];
  const hash = await hashOf(password);
  await change(db, email, actor, `gave ${email} a new password`, async (tx, person) => {
    await storePassword(tx, person, hash);
    await forgetGuesses(tx, email);
  });
  return password;
}

/** Lets the next company account with the person's verified address be linked to them, in place of any that is. */
export async function allowOpenId(db: Database, address: string, actor: Actor): Promise<void> {
  requireRight(actor, "manage_people");
  const email = normalEmail(address);
  await change(db, email, actor, `let ${email} link a company account anew`, awaitLink);
}

export async function hasPassword(db: Database, { name }: Actor): Promise<boolean> {
  return (await readPasswordHash(db, name)) !== undefined;
}

/** Changes the actor's own password. It needs no right, only the present password. */
export async function changePassword(
  db: Database,
  present: string,
  wanted: string,
  actor: Actor,
): Promise<void> {
  const stored = await readPasswordHash(db, actor.name);
  if (!stored)
    throw new CountonceError("usage", "You do not sign in with a password, so there is none to change.");
  const isRight = await limitingGuesses(
    db,
    actor.name,
    actor.from ?? "",
    async () => (await verifyPassword({ hash: stored, password: present })) || null,
  );
  if (!isRight) throw new CountonceError("usage", "That is not your present password.");
  const hash = await hashOf(wanted);
  await change(db, actor.name, actor, "changed their password", (tx, person) =>
    storePassword(tx, person, hash),
  );
}
