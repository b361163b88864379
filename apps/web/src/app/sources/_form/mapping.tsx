import type { Choices, Glimpse } from "@countonce/pipeline/set-up";
import { printable } from "@countonce/pipeline-core/display";
import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "../../../components/layout.tsx";
import { Table } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import classes from "./source-form.module.css";

type Columns = NonNullable<Choices["columns"]>;

/** By field: its name here, and what it means to have no column for it. */
const FIELDS: Record<keyof Columns, [label: string, none: string | null]> = {
  order_id: ["Order number", "None: each row is a day's total"],
  ordered_at: ["Date", null],
  amount: ["Amount", null],
  tax: ["Tax", "None"],
  channel: ["Shop or channel", "None: all in one"],
  status: ["Status", "None: every order counts"],
  sequence: ["Receipt number, to find gaps", "None"],
  reference: ["Order that a payment is for", "None"],
};

/** No column has this name, since names are trimmed. */
const PROPOSED = " ";

interface Props {
  glimpse: Glimpse;
  preset: string | null;
  chosen: Columns;
  onChange(chosen: Columns): void;
}

export function Mapping({
  glimpse: { columns, mapping, isChosen },
  preset,
  chosen,
  onChange,
}: Props): ReactNode {
  const fields = Object.entries(FIELDS) as [keyof Columns, (typeof FIELDS)[keyof Columns]][];
  const usesOf = (name: string): string[] =>
    fields.flatMap(([field, [label]]) =>
      mapping[field].some((term) => [name, `-${name}`].includes(term)) ? label : [],
    );
  const inUse = columns.filter(({ name }) => usesOf(name).length > 0);
  const shown = [...inUse, ...columns.filter((column) => !inUse.includes(column))];
  return (
    <Panel
      title="What was recognised"
      note={preset ?? "The file's first rows, with the columns that are used first."}
    >
      {isChosen && (
        <div className={classes.fields}>
          {fields.map(([field, [label, none]]) => {
            const proposed =
              mapping[field].map(printable).join(", ") || (field === "order_id" || !none ? "Choose" : none);
            return (
              <NativeSelect
                key={field}
                label={label}
                value={chosen[field] ?? PROPOSED}
                data={[
                  { value: PROPOSED, label: chosen[field] === undefined ? proposed : "As proposed" },
                  {
                    group: "Instead",
                    items: [
                      ...(none ? [{ value: "", label: none }] : []),
                      ...columns.map(({ name }) => ({ value: name, label: printable(name) })),
                    ],
                  },
                ]}
                onChange={({ target }) =>
                  onChange({ ...chosen, [field]: target.value === PROPOSED ? undefined : target.value })
                }
              />
            );
          })}
        </div>
      )}
      <Table<number | null>
        label="The first rows"
        rows={[null, ...(shown[0]?.values.keys() ?? [])]}
        keyOf={(row) => row}
        columns={shown.map(({ name, values }) => ({
          label: printable(name),
          cell: (row) =>
            row === null ? (
              usesOf(name).map((use) => (
                <Tag key={use} tone="accent">
                  {use.split(",")[0]}
                </Tag>
              ))
            ) : (
              <FileText>{values[row] ?? ""}</FileText>
            ),
        }))}
      />
    </Panel>
  );
}
