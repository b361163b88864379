import type { Database } from "@countonce/db";
import { readSources, readTenders } from "@countonce/db/reads";
import { quote, TENDER, tenderNamed, UNKNOWN_TENDER } from "@countonce/pipeline-core";
import { asChoices, Draft, type Menu } from "@countonce/pipeline-core/propose";

/**
 * A proposal takes a statement to settle "card". If the till calls that tender "eftpos", every day would differ, so
 * the person is asked. Null if the checked source has the guessed tender, or names none.
 */
export async function askTender(
  db: Database,
  guess: string,
  checked: string,
  replies: Record<string, string> | undefined,
): Promise<{ menus: Menu[]; settles: string | undefined } | null> {
  const source = (await readSources(db)).find(({ name }) => name === checked);
  const tenders = source ? (await readTenders(db, source.id)).filter((one) => one !== UNKNOWN_TENDER) : [];
  if (tenders.length === 0 || tenders.includes(tenderNamed(guess))) return null;
  const draft = new Draft(replies);
  const settles = draft.choose(
    "settles",
    `What does ${quote(checked)} call the payments that this statement has?`,
    [
      ...asChoices(tenders.map((tender) => tender.slice(TENDER.length)).sort()),
      [`None of these: call them ${guess}`, guess],
    ],
  );
  return { menus: draft.menus, settles };
}
