import type { Database } from "@countonce/db";
import { countAttempt, forgetAttempts, type Transaction, uncountAttempt } from "@countonce/db/writes";
import { CountonceError, sha256 } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";

const WINDOW_SECONDS = 15 * 60;

/**
 * Runs a check of a password or the token, unless too many have failed lately. The tight limit is on one name from one
 * address, and what it refuses counts no further, so a guesser at one address cannot lock a person out. An attempt is
 * counted before its check, so that many at once gain nothing.
 */
export async function limitingGuesses<Result>(
  db: Database,
  name: string,
  from: string,
  check: () => Promise<Result | null>,
): Promise<Result | null> {
  const limits = [
    { subject: `from ${sha256(from)}`, most: 100 },
    { subject: `${sha256(name)} ${sha256(from)}`, most: 10 },
    { subject: sha256(name), most: 100 },
  ];
  for (const { subject, most } of limits) {
    const { attempts, seconds_left } = await countAttempt(db, subject, WINDOW_SECONDS);
    if (attempts > most)
      throw new CountonceError(
        "too_many_attempts",
        `There have been too many wrong attempts. Try again in ${plural(Math.ceil(seconds_left / 60), "minute")}.`,
      );
  }
  const result = await check();
  if (result !== null) for (const { subject } of limits) await uncountAttempt(db, subject);
  return result;
}

/** Call it when a password is replaced: wrong guesses at the old one must not lock out the new. */
export function forgetGuesses(tx: Transaction, name: string): Promise<void> {
  return forgetAttempts(tx, sha256(name));
}
