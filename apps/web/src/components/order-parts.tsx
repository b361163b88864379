import {
  formatMoney,
  labelOfAccount,
  labelOfSplit,
  NOT_SALES,
  type Part,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "./layout.tsx";
import { byPlace, type TableColumn, TablePanel } from "./table.tsx";
import { Dim, FileText } from "./text.tsx";

const PARTS_SHOWN = 200;

const FIGURES = {
  quantity: "Quantity",
  amount_cents: "Amount",
  tax_cents: "Tax",
} as const;

export function OrderParts({ parts, currency }: { parts: Part[]; currency: string }): ReactNode {
  const splits = Object.keys(parts[0]?.dimensions ?? {}).map(
    (name): TableColumn<Part> => ({
      label: labelOfSplit(name),
      cell: ({ dimensions }) =>
        dimensions[name] ? <FileText>{dimensions[name]}</FileText> : <Dim>none</Dim>,
    }),
  );
  const figures = (Object.keys(FIGURES) as (keyof typeof FIGURES)[])
    .filter((key) => parts.some((part) => part[key] !== undefined))
    .map(
      (key): TableColumn<Part> => ({
        label: FIGURES[key],
        layout: "number",
        cell: ({ [key]: value }) =>
          value === undefined ? <Dim>–</Dim> : key === "quantity" ? value : formatMoney(value, currency),
      }),
    );
  const notSales = ({ components = {} }: Part): string =>
    NOT_SALES.filter((name) => components[name])
      .map((name) => `${labelOfAccount(name)} ${formatMoney(components[name] ?? "0", currency)}`)
      .join(", ");
  if (parts.some(notSales))
    figures.push({
      label: "Of which not sales",
      layout: "number",
      cell: (part) => notSales(part) || <Dim>–</Dim>,
    });
  return (
    <TablePanel
      title="Lines"
      note="Lines with the same values are taken together. What no line explains, such as shipping, has none."
      rows={parts.slice(0, PARTS_SHOWN)}
      keyOf={byPlace}
      columns={[...splits, ...figures]}
    >
      {parts.length > PARTS_SHOWN && (
        <PanelFooter>
          These are the first {PARTS_SHOWN} of {parts.length}.
        </PanelFooter>
      )}
    </TablePanel>
  );
}
