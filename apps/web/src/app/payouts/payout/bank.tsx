// A payout's side at the bank: its line, or the lines that it could be tied to.

import type { BankLineRow, PayoutDetail } from "@countonce/pipeline/payouts";
import { PAYOUT_EXPLANATIONS } from "@countonce/pipeline-core";
import { formatMoney, formatMoneyChange } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Details, Empty, Panel } from "../../../components/layout.tsx";
import { OrderLink, PayoutLink } from "../../../components/references.tsx";
import { moneyColumn, type TableColumn, TablePanel } from "../../../components/table.tsx";
import { FileText } from "../../../components/text.tsx";
import { formatDay } from "../../../format.ts";
import { Accept, Reopen } from "../../reconcile/decide.tsx";
import { Tie, Untie } from "./ties.tsx";

function Decision({ source, payout, currency, state, finding_id }: PayoutDetail): ReactNode {
  if (state === "tied") return <Untie {...{ source, payout, currency }} />;
  if (finding_id === null) return null;
  return state === "accepted" ? <Reopen id={finding_id} /> : <Accept id={finding_id} />;
}

export function AtTheBank({ detail }: { detail: PayoutDetail }): ReactNode {
  const { state, currency, bank_line: line, shares_line_with: others, decided_by, difference_cents } = detail;
  const difference = others.reduce(
    (sum, other) => sum + (other.difference_cents ?? 0n),
    difference_cents ?? 0n,
  );
  return (
    <Panel title="At the bank" note={PAYOUT_EXPLANATIONS[state]} aside={<Decision {...detail} />}>
      <Details
        items={{
          "Paid out": formatDay(detail.day),
          "Due by": detail.expected_by && formatDay(detail.expected_by),
          Banked: line && formatDay(line.day),
          Bank: line?.bank,
          Line: line && <OrderLink source={line.bank} id={line.line} />,
          "Its amount": line && <b>{formatMoney(line.amount_cents, currency)}</b>,
          "Shared with":
            others.length > 0 &&
            others.map((other) => (
              <p key={other.source + other.payout}>
                <PayoutLink {...other} /> of {other.source}: {formatMoney(other.amount_cents, currency)}
              </p>
            )),
          Difference: difference !== 0n && formatMoneyChange(difference, currency),
          [state === "tied" ? "Tied by" : "Accepted by"]: decided_by && (
            <FileText>{`${decided_by}: ${detail.note}`}</FileText>
          ),
        }}
      />
    </Panel>
  );
}

export function NearLines({ detail }: { detail: PayoutDetail }): ReactNode {
  const { source, payout, currency, amount_cents, near_lines: lines } = detail;
  const differenceOf = (line: BankLineRow): bigint => line.amount_cents - line.tied_cents - amount_cents;
  const tie = (line: BankLineRow): ReactNode => (
    <Tie {...{ source, payout, currency }} bank={line.bank} line={line.line}>
      <Details
        items={{
          Line: <FileText>{line.line}</FileText>,
          "Its amount": `${formatMoney(line.amount_cents, currency)} on ${formatDay(line.day)}`,
          "Tied already": line.tied_cents !== 0n && formatMoney(line.tied_cents, currency),
          "This payout": `${formatMoney(amount_cents, currency)} on ${formatDay(detail.day)}`,
          Difference: <b>{formatMoneyChange(differenceOf(line), currency)}</b>,
        }}
      />
      <p>The payout then counts as banked. No total or account changes, and any difference stays in sight.</p>
    </Tie>
  );
  const columns: (TableColumn<BankLineRow> | false)[] = [
    { label: "Line", layout: "prose", cell: ({ bank, line }) => <OrderLink source={bank} id={line} /> },
    { label: "Day", cell: ({ day }) => formatDay(day) },
    { label: "Bank", cell: ({ bank }) => bank },
    moneyColumn("Amount", (line) => line.amount_cents),
    lines.some(({ tied_cents }) => tied_cents) && moneyColumn("Tied already", (line) => line.tied_cents),
    moneyColumn("Difference", differenceOf, formatMoneyChange),
    { label: "By hand", cell: tie },
  ];
  return (
    <TablePanel
      title="Free bank lines near it"
      note="The nearest in amount is first. One may be this payout, if it came late, less a bank's fee, or with another."
      empty={<Empty title="No line is free around its day" />}
      rows={lines}
      keyOf={({ bank, line }) => [bank, line]}
      columns={columns.filter((column) => column !== false)}
    />
  );
}
