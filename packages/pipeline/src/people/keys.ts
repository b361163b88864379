import { randomBytes } from "node:crypto";
import type { Database } from "@countonce/db";
import {
  deleteKey,
  insertKey,
  inTransaction,
  type Key,
  presentKey,
  readKeys,
  recordAction,
} from "@countonce/db/writes";
import {
  type AccessRole,
  type Actor,
  aRole,
  CountonceError,
  quote,
  requireRight,
  sha256,
} from "@countonce/pipeline-core";

/** Every key starts so. Secret scanners can then recognise one, and the console need not look up any other text. */
const PREFIX = "countonce_";

const actorName = (key: string): string => `key ${key}`;

export async function listKeys(db: Database, actor: Actor): Promise<Key[]> {
  requireRight(actor, "manage_people");
  return await readKeys(db);
}

/** Returns the key, this once. Only its hash is stored. */
export async function createKey(db: Database, name: string, role: AccessRole, actor: Actor): Promise<string> {
  requireRight(actor, "manage_people");
  if (!/^\w[\w.-]{0,63}$/.test(name))
    throw new CountonceError(
      "usage",
      "A key's name has up to 64 letters, digits, dots, dashes and underscores, such as nightly-load.",
    );
  const key = PREFIX + randomBytes(24).toString("hex");
  await inTransaction(db, async (tx) => {
    if (!(await insertKey(tx, name, role, sha256(key))))
      throw new CountonceError(
        "usage",
        `There is a key named ${name} already. Choose another name, or revoke that one.`,
      );
    await recordAction(tx, { actor, description: `made the key ${name}, for ${aRole(role)}` });
  });
  return key;
}

export async function revokeKey(db: Database, name: string, actor: Actor): Promise<void> {
  requireRight(actor, "manage_people");
  if (actorName(name) === actor.name)
    throw new CountonceError("usage", "A key cannot revoke itself. Use another admin's.");
  await inTransaction(db, async (tx) => {
    if (!(await deleteKey(tx, name)))
      throw new CountonceError("not_found", `There is no key named ${quote(name)}.`);
    await recordAction(tx, { actor, description: `revoked the key ${name}` });
  });
}

/** Null if there is no such key. */
export async function actorOfKey(db: Database, key: string, from: string): Promise<Actor | null> {
  const found = key.startsWith(PREFIX) && (await presentKey(db, sha256(key)));
  return found ? { name: actorName(found.name), role: found.role, from } : null;
}
