import { quote } from "../values/value.ts";
import type { MakeupEvidence } from "./additions.ts";
import type { Column, Table } from "./column.ts";
import { findCardsTakenOff } from "./components.ts";
import { type Draft, inline } from "./draft.ts";
import { paidTerm, tendersFrom } from "./tender-columns.ts";

/**
 * Some shops' total is what is left to pay after a gift card, so what the card bought would be in no sale. A voucher may
 * as well be a discount, so this asks. `amount` is set if the cards were spent, and includes them.
 */
export function askAboutCardsTakenOff(
  draft: Draft,
  table: Table,
  evidence: MakeupEvidence,
): { cards: Column; amount?: MakeupEvidence["amount"] } | undefined {
  const { amount, chosen, isSettled } = evidence;
  const field = draft.field("amount") ? "amount" : "amount_cents";
  const total = draft.field(field);
  const isChosen = chosen.amount !== undefined || chosen.gift_card !== undefined;
  if (!amount || !isSettled || isChosen || typeof total !== "string" || draft.preview.against)
    return undefined;
  const cards = findCardsTakenOff(table, evidence);
  if (!cards) return undefined;

  const term = paidTerm(cards);
  const sign = term === cards.name ? 1 : -1;
  const [setting, origin] = [`fields.${field}`, { sum: [total, term] }];
  const doubt = `${quote(cards.name)} is taken off ${quote(total)}.`;
  const areSpent = draft.choose(setting, `${doubt} What is it?`, [
    ["Gift cards spent: what they bought is a sale", true],
    ["A discount", false],
  ]);
  if (areSpent === undefined)
    draft.leaveOpen(
      setting,
      `${doubt} If it is gift cards that were spent, what they bought is a sale: write ${inline(origin)}, and set \`tenders: ${inline(tendersFrom([cards]))}\` in place of any \`fields.tender\`. If it is a discount, write ${inline(total)}.`,
      [total, `the amount is ${inline(total)}`],
    );
  if (!areSpent) return { cards };
  draft.set(setting, origin, "with what gift cards paid");
  return { cards, amount: { ...amount, origin, at: (row) => amount.at(row) + sign * cards.numberAt(row) } };
}
