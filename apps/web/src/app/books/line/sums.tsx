// The three ways in which a line adds up.

import type { LineTrace } from "@countonce/pipeline/trace";
import { sumOfCents } from "@countonce/pipeline-core";
import { describeStep, EXPORT_STATES, formatMoney, labelOfAccount } from "@countonce/pipeline-core/display";
import type { ComponentProps, ReactNode } from "react";
import { byPlace, TablePanel } from "../../../components/table.tsx";
import { Dim, FileText, Link } from "../../../components/text.tsx";
import { links } from "../../../links.ts";

interface Row {
  name: ReactNode;
  amount_cents: bigint;
  isMarked?: boolean;
}

interface Props extends Pick<ComponentProps<typeof TablePanel>, "title" | "note"> {
  heading: string;
  total: string;
  rows: Row[];
  currency: string;
}

function Sum({ heading, total, rows, currency, ...panel }: Props): ReactNode {
  const last = { name: total, amount_cents: sumOfCents(rows) };
  return (
    <TablePanel<Row>
      {...panel}
      rows={[...rows, last]}
      keyOf={byPlace}
      isMarked={({ isMarked = false }) => isMarked}
      sums={(row) => (row === last ? "total" : undefined)}
      columns={[
        { label: heading, layout: "prose", cell: ({ name }) => name },
        { label: "Amount", layout: "number", cell: (row) => formatMoney(row.amount_cents, currency) },
      ]}
    />
  );
}

export function OurAccounts({ accounts, currency }: LineTrace): ReactNode {
  const rows = accounts.map(({ account, amount_cents }) => ({
    name: <FileText>{labelOfAccount(account)}</FileText>,
    amount_cents,
  }));
  return (
    <Sum title="Our accounts in it" heading="Account" total="This line" rows={rows} currency={currency} />
  );
}

export function InEachExport(line: LineTrace): ReactNode {
  const rows = line.exports.map(({ export: number, amount_cents }) => ({
    name:
      number === null ? (
        EXPORT_STATES.not_exported
      ) : number === line.export ? (
        `Export ${number} (this line)`
      ) : (
        <Link href={links.journalLine(number, line.of_sample, line)}>Export {number}</Link>
      ),
    amount_cents,
    isMarked: number === line.export,
  }));
  return (
    <Sum
      title="The same day and account in each export"
      heading="Export"
      total="Together"
      rows={rows}
      currency={line.currency}
    />
  );
}

export function Steps({ steps, currency }: LineTrace): ReactNode {
  const rows = steps.map((step) => {
    const [label, detail] = describeStep(step, currency);
    const name = (
      <>
        {label}
        <br />
        <Dim>{detail}</Dim>
      </>
    );
    return { name, amount_cents: step.amount_cents };
  });
  return (
    <Sum
      title="From the entries to the line"
      heading="Made of"
      total="This line"
      rows={rows}
      currency={currency}
    />
  );
}
