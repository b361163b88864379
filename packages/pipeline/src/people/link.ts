import type { Database } from "@countonce/db";
import {
  insertLink,
  inTransaction,
  isLinked,
  lockPerson,
  readOpenIdState,
  recordAction,
} from "@countonce/db/writes";
import { isEmail, normalEmail } from "./people.ts";

/** Someone whom the OpenID provider has just signed in. */
export interface Identity {
  /** The issuer and the subject, since another issuer may use the same subject for someone else. */
  account: string;
  email: string;
  /** Undefined where the provider does not say. */
  isVerified: boolean | undefined;
}

export type LinkRefusal =
  | "no_email"
  | "email_unverified"
  | "email_not_vouched_for"
  | "not_added"
  | "password_only"
  | "linked_to_another";

/**
 * An address picks the person only once. From then on the subject alone does, since a provider may give an address to
 * someone else. Returns null if the identity is linked, now or from before.
 */
export function linkIdentity(
  db: Database,
  { account, email: given, isVerified }: Identity,
  from: string,
): Promise<LinkRefusal | null> {
  const email = normalEmail(given);
  return inTransaction(db, async (tx) => {
    // Locked first, so that of two first sign-ins at once the second sees the link.
    const person = isEmail(given.trim()) ? await lockPerson(tx, email) : undefined;
    if (await isLinked(tx, account)) return null;
    if (!email) return "no_email";
    if (!isVerified) return isVerified === false ? "email_unverified" : "email_not_vouched_for";
    if (!person) return "not_added";
    const state = await readOpenIdState(tx, person);
    if (state !== "awaited") return state === "linked" ? "linked_to_another" : "password_only";
    await insertLink(tx, person, account);
    await recordAction(tx, {
      actor: { name: email, from },
      description: `linked ${email} to the company account ${account}`,
    });
    return null;
  });
}
