import { labelOfAccount } from "../entries/account-figures.ts";
import { COMPONENTS, type Component, isTender, PLAIN_COMPONENTS, type Tender } from "../entries/accounts.ts";
import { sumOfCents } from "../values/lists.ts";
import { plural } from "./counts.ts";
import { formatMoney } from "./money.ts";

const TENDERS_SHOWN = 12;

/** A component or a tender of a file's orders, signed as it adds to their amount. */
export interface MakeupSum {
  currency: string;
  account: Component | Tender;
  amount_cents: bigint;
}

/** For each currency, a sentence on what is left out of sales, one on what is within them, and one on the tenders. */
export function describeMakeup(
  makeup: readonly MakeupSum[],
  totals: readonly Omit<MakeupSum, "account">[],
): string[] {
  return [...new Set(makeup.map(({ currency }) => currency))].flatMap((currency) => {
    const money = (cents: bigint): string => formatMoney(cents, currency);
    const own = makeup.filter((sum) => sum.currency === currency);
    const total = sumOfCents(totals.filter((sum) => sum.currency === currency));
    const named = ({ account, amount_cents }: MakeupSum): string =>
      `${labelOfAccount(account).toLowerCase()} ${money(amount_cents)}`;
    const [within = [], leftOut = []] = [true, false].map((isSales) =>
      PLAIN_COMPONENTS.flatMap((name) =>
        own.filter(({ account }) => account === name && COMPONENTS[name].isSales === isSales),
      ),
    );
    const tenders = own.filter(({ account }) => isTender(account));
    const paid = [
      ...tenders.slice(0, TENDERS_SHOWN).map(named),
      ...(tenders.length > TENDERS_SHOWN ? [plural(tenders.length - TENDERS_SHOWN, "other tender")] : []),
      ...(sumOfCents(tenders) === total ? [] : [`unknown ${money(total - sumOfCents(tenders))}`]),
    ];
    return [
      leftOut.length > 0 &&
        `Left out of sales: ${leftOut.map(named).join(", ")}. That leaves net sales of ${money(total - sumOfCents(leftOut))}.`,
      within.length > 0 && `Within sales: ${within.map(named).join(", ")}.`,
      tenders.length > 0 && `Paid by: ${paid.join(", ")}.`,
    ].filter((line) => line !== false);
  });
}
