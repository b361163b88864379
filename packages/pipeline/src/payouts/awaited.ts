import { readAwaitedPayouts, readSources } from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import { describeDays, formatMoney, plural } from "@countonce/pipeline-core/display";
import { type BankSource, banksOf, dayOfNumber, readBanks } from "./banks.ts";

function describeStatements({ source: { name }, covered }: BankSource, currency: string): string | [] {
  if (covered.size === 0) return `No statement of ${name} is loaded`;
  const [last, before] = (covered.get(currency) ?? []).toReversed();
  const hole =
    last &&
    before &&
    `, with a gap ${describeDays(dayOfNumber(before.last + 1), dayOfNumber(last.first - 1))}`;
  return last ? `The statements of ${name} end on ${dayOfNumber(last.last)}${hole ?? ""}` : [];
}

/** For a close: the payouts up to its last day of which no bank can say yet whether they arrived. */
export async function describeAwaitedPayouts(
  on: Queryable,
  through: string,
  ofSample: boolean,
): Promise<string[]> {
  const sources = await readSources(on);
  const banks = await readBanks(on, sources);
  const awaited = banks.length > 0 ? await readAwaitedPayouts(on, through) : [];
  return awaited.flatMap(({ source_id, currency, count, amount_cents, from, to }) => {
    const source = sources.find(({ id, is_sample }) => id === source_id && is_sample === ofSample);
    if (!source) return [];
    const statements = banksOf(source, banks).flatMap((bank) => describeStatements(bank, currency));
    return `${plural(count, "payout")} from ${source.name} ${describeDays(from, to)}, for ${formatMoney(amount_cents, currency)}. ${statements.join(". ")}.`;
  });
}
