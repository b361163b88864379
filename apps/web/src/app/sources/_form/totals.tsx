import type { Glimpse } from "@countonce/pipeline/set-up";
import {
  BANK_NOTE,
  describeMakeup,
  formatCount,
  formatMoney,
  plural,
  printable,
} from "@countonce/pipeline-core/display";
import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { byPlace, moneyColumn, Table } from "../../../components/table.tsx";
import { ChannelName, FileText, Message } from "../../../components/text.tsx";
import { Waiting } from "../../../components/waiting.tsx";
import classes from "./source-form.module.css";

interface Props {
  preview: Glimpse["preview"] | undefined;
  /** It is of the form as it was a moment ago. */
  isStale: boolean;
}

/** The whole file in one line, for where the totals are out of sight. */
export function Sum({ preview, isStale }: Props): ReactNode {
  if (isStale) return <Waiting>Adding up again…</Waiting>;
  const sums = new Map<string, bigint>();
  for (const { currency, amount_cents } of preview?.months ?? [])
    sums.set(currency, (sums.get(currency) ?? 0n) + amount_cents);
  return (
    <b role="status">
      {[...sums].map(([currency, cents]) => `${formatMoney(cents, currency)} in all`).join(" and ")}
    </b>
  );
}

const TYPE_CHOICES = Object.entries({
  "": "Not known yet: post them to Other",
  sale: "Sales, or refunds if below zero",
  fee: "Fees",
  dispute: "Disputes",
  reserve: "Reserves",
  withheld_tax: "Tax that was withheld",
  payout: "Payouts",
  other: "Something else: post them to Other",
}).map(([value, label]) => ({ value, label }));

interface TotalsProps extends Props {
  assumptions: string[];
  /** The unknown types that have been mapped in this form. */
  types: Record<string, string>;
  onMap: ((types: Record<string, string>) => void) | undefined;
}

export function Totals({ preview, isStale, assumptions, types, onMap }: TotalsProps): ReactNode {
  const title = "What this file comes to";
  if (!preview) return <Panel title={title}>It cannot be added up yet.</Panel>;
  const { rows, order_count, months, orders, invalid, invalid_count, notes, makeup } = preview;
  const { is_bank, statement, unknown_types } = preview;
  const made = is_bank ? `${plural(order_count, "line")}. ${BANK_NOTE}` : `${plural(order_count, "order")}.`;
  const words = [...new Set([...unknown_types, ...Object.keys(types)])].sort();
  const guess = assumptions.length > 0 ? " These figures are a guess until every question is answered." : "";
  return (
    <Panel
      title={title}
      note={`${plural(rows, "row")} make ${made}${guess}`}
      aside={<Sum preview={preview} isStale={isStale} />}
    >
      {!is_bank && (
        <Table
          label="Totals by month"
          rows={months}
          keyOf={({ month, currency }) => [month, currency]}
          columns={[
            { label: "Month", cell: ({ month }) => month },
            { label: "Orders", layout: "number", cell: (month) => formatCount(month.orders) },
            {
              label: "After refunds",
              layout: "number",
              cell: ({ amount_cents, currency }) => <b>{formatMoney(amount_cents, currency)}</b>,
            },
          ]}
        />
      )}
      {describeMakeup(makeup, months).map((line) => (
        <p key={line}>{printable(line)}</p>
      ))}
      {statement.length > 0 && (
        <Table<(typeof statement)[number]>
          label="The statement's rows by type"
          rows={statement}
          keyOf={({ label, currency }) => [label, currency]}
          columns={[
            { label: "In the statement", layout: "prose", cell: ({ label }) => printable(label) },
            { label: "Count", layout: "number", cell: ({ count }) => formatCount(count) },
            moneyColumn("Amount", (row) => row.amount_cents),
          ]}
        />
      )}
      {onMap && words.length > 0 && (
        <div className={classes.questions}>
          {words.map((word) => (
            <NativeSelect
              key={word}
              label={`What are the rows of type "${printable(word)}"?`}
              value={Object.hasOwn(types, word) ? types[word] : ""}
              data={TYPE_CHOICES}
              onChange={({ target }) =>
                onMap(
                  Object.fromEntries(
                    Object.entries({ ...types, [word]: target.value }).filter(([, type]) => type),
                  ),
                )
              }
            />
          ))}
        </div>
      )}
      {!is_bank && (
        <Table<(typeof orders)[number]>
          label="The first orders"
          rows={orders}
          keyOf={byPlace}
          columns={[
            { label: "First orders", cell: ({ order_id }) => <FileText>{order_id}</FileText> },
            { label: "Day", cell: ({ day }) => day },
            { label: "Channel", cell: ({ channel }) => <ChannelName of={channel} /> },
            { label: "Status", cell: ({ status }) => status },
            moneyColumn("Amount", (row) => row.amount_cents),
          ]}
        />
      )}
      {notes.map((note) => (
        <Message key={note} text={note} />
      ))}
      {invalid_count > 0 && (
        <Notice
          tone="warn"
          title={`${plural(invalid_count, "row or order", "rows or orders")} would wait in quarantine${invalid_count > invalid.length ? ", such as these" : ""}`}
          message={invalid.map(({ line, message }) => `Line ${line}: ${message}`).join("\n")}
        />
      )}
    </Panel>
  );
}
