import { type ChangeRow, type GroupRow, LISTS } from "@countonce/pipeline/lists";
import { formatMoney, formatMoneyChange } from "@countonce/pipeline-core/display";
import { links } from "../links.ts";
import { Count, columnsOf } from "./list-columns.tsx";
import { DayLink } from "./references.tsx";
import type { TableColumn } from "./table.tsx";
import { Link } from "./text.tsx";

/** A group's numbers, each leading to the orders that add up to it. */
export function groupColumns(source: string | undefined): TableColumn<GroupRow>[] {
  const orders = ({ day, channel, currency }: GroupRow): string =>
    links.ordersOf(day, { source, channel, currency });
  return columnsOf(LISTS.groups, {
    channel: true,
    currency: true,
    orders: (group) => <Count value={group.orders} href={orders(group)} />,
    amount_cents: (group) => (
      <Link href={orders(group)}>{formatMoney(group.amount_cents, group.currency)}</Link>
    ),
  });
}

export const CHANGE_COLUMNS: TableColumn<ChangeRow>[] = [
  ...columnsOf(LISTS.changes, {
    day: (change) => <DayLink day={change.day} source={change.source} run={change.run_id} />,
    channel: true,
    orders_before: true,
    orders_after: true,
    amount_cents_before: true,
    amount_cents_after: true,
  }),
  {
    label: "Change",
    layout: "number",
    cell: (change) => (
      <b>{formatMoneyChange(change.amount_cents_after - change.amount_cents_before, change.currency)}</b>
    ),
  },
];
