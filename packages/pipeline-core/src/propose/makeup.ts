import type { MakeupEvidence } from "./additions.ts";
import { allOrders } from "./arithmetic.ts";
import { type Table, withoutSkipped } from "./column.ts";
import { proposeComponents } from "./components.ts";
import type { Draft } from "./draft.ts";
import { askAboutCardsTakenOff } from "./spent-cards.ts";
import { findTenderColumns } from "./tender-columns.ts";
import { type PaymentEvidence, proposeTenders } from "./tenders.ts";

/** Proposes components and tenders, once all else is known. `found.orders` are only those with several rows. */
export function proposeMakeup(
  draft: Draft,
  asFound: Table,
  found: Omit<MakeupEvidence, "isSettled">,
  payments: PaymentEvidence,
): void {
  const { fold, chosen } = found;
  // The answers about rows may have left out more of them.
  const table = withoutSkipped(asFound, (draft.preview.skip ?? {}) as Record<string, string[]>);
  const kept = new Set(table.rows);
  const folded = found.orders.map((order) => order.filter((row) => kept.has(row)));
  const orders = allOrders(table, folded).filter((order) => order.length > 0);
  const isAskingOfRows = draft.questions.some(
    ({ setting, blocks }) => blocks && ["lines", "skip"].includes(setting),
  );
  const stated = { ...found, orders, isSettled: found.amount?.isOpen === false && !isAskingOfRows };
  const takenOff = askAboutCardsTakenOff(draft, table, stated);
  const amount = takenOff?.amount ?? found.amount;
  const evidence = { ...stated, amount };

  // Tenders are found first, since gift cards that help to pay the amount were spent, and not sold.
  const free = table.columns.filter((column) => column !== chosen.gift_card);
  const columns =
    chosen.tenders ?? (amount ? findTenderColumns({ ...table, columns: free }, orders, fold, amount.at) : []);
  const spent = proposeComponents(draft, table, stated, columns, takenOff?.cards);
  if (takenOff?.amount && !columns.includes(takenOff.cards)) spent.push(takenOff.cards);
  proposeTenders(draft, table, evidence, payments, { columns, spent });
}
