import type { Database } from "@countonce/db";
import { readSources, requireSource } from "@countonce/db/reads";
import { reviewFindings } from "@countonce/pipeline/operations";
import { type Checked, checkedSources } from "@countonce/pipeline/reconcile";
import { CountonceError, isBank, quote, salesCheckedBy } from "@countonce/pipeline-core";

/** Every source of sales, with its findings up to date. */
export async function readChecked(db: Database): Promise<Checked[]> {
  await reviewFindings(db);
  return checkedSources(await readSources(db));
}

/** A check source stands for the one that it is against. */
export async function pickChecked(db: Database, all: Checked[], name: string): Promise<Checked> {
  const { settings } = await requireSource(db, name);
  const picked = all.find(({ source }) => source.name === (salesCheckedBy(settings) ?? name));
  if (picked) return picked;
  throw new CountonceError(
    "usage",
    isBank(settings)
      ? `Source ${quote(name)} checks payouts, and no sales. See the page Payouts.`
      : `Source ${quote(name)} is a check, but does not say what it is against. Set \`against\` in it.`,
  );
}
