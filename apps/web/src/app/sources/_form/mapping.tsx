import type { Choices, Glimpse, SetUp } from "@countonce/pipeline/set-up";
import { COMPONENTS, PLAIN_COMPONENTS, printable } from "@countonce/pipeline-core/display";
import { MultiSelect, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "../../../components/layout.tsx";
import { Table } from "../../../components/table.tsx";
import { Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import classes from "./source-form.module.css";

type Columns = NonNullable<Choices["columns"]>;

type Field = Exclude<keyof Columns, "tenders">;

/** A field, its name here, and what it means to have no column for it. */
type Picker = [field: Field, label: string, none: string | null];

const OF_ORDERS: Picker[] = [
  ["order_id", "Order number", "None: each row is a day's total"],
  ["ordered_at", "Date", null],
  ["amount", "Amount", null],
  ["tax", "Tax", "None"],
  ["refunded", "Refunds, in a column of their own", "None, or within the amount"],
  ["refunded_at", "Refund date", "None"],
  ["channel", "Shop or channel", "None: all in one"],
  ["status", "Status", "None: every order counts"],
  ["sequence", "Receipt number, to find gaps", "None"],
  ["reference", "Order that a payment is for", "None"],
];

const OF_PAYMENTS: Picker[] = [
  ["order_id", "Transaction number", "None"],
  ...OF_ORDERS.filter(([field]) => !["order_id", "sequence", "refunded", "refunded_at"].includes(field)),
  ["type", "Type of row", "None: all are sales or refunds"],
  ["fee", "Fee", "None"],
  ["payout", "Payout number", "None"],
  ["payout_at", "Payout date", "None"],
];

const PICKERS: Record<SetUp["holds"], Picker[]> = {
  orders: OF_ORDERS,
  payments: OF_PAYMENTS,
  bank: OF_ORDERS.filter(([field]) => field === "ordered_at" || field === "amount"),
};

const OF_AMOUNTS = PLAIN_COMPONENTS.map((name): Picker => {
  const { label, isSales } = COMPONENTS[name];
  return [
    name,
    `${label}${name === "gift_card" ? " sold" : ""}${isSales ? "" : ", left out of sales"}`,
    "None",
  ];
});

const KINDS = { orders: "", payments: "A payment provider's statement. ", bank: "A bank's statement. " };

const TENDER: Picker = ["tender", "Tender, named in a column", "None"];
const TENDERS = "Tenders, each with a column of amounts";

/** No column has this name, since names are trimmed. */
const PROPOSED = " ";

interface Props {
  glimpse: Glimpse;
  preset: string | null;
  holds: SetUp["holds"];
  chosen: Columns;
  onChange(chosen: Columns): void;
}

export function Mapping({
  glimpse: { columns, mapping, isChosen, preview },
  preset,
  holds,
  chosen,
  onChange,
}: Props): ReactNode {
  const labels = [...PICKERS[holds], ...OF_AMOUNTS, TENDER, ["tenders", TENDERS] as const];
  const usesOf = (name: string): string[] =>
    labels.flatMap(([field, label]) =>
      mapping[field].some((term) => [name, `-${name}`].includes(term)) ? label : [],
    );
  const items = columns.map(({ name }) => ({ value: name, label: printable(name) }));
  const tenders =
    chosen.tenders ?? columns.flatMap(({ name }) => (usesOf(name).includes(TENDERS) ? name : []));

  function pickerFor([field, label, none]: Picker): ReactNode {
    if (field === "refunded_at" && mapping.refunded.length === 0) return null;
    const proposed =
      mapping[field].map(printable).join(", ") ||
      ((field === "order_id" && !preview) || !none ? "Choose" : none);
    return (
      <NativeSelect
        key={field}
        label={label}
        value={chosen[field] ?? PROPOSED}
        data={[
          { value: PROPOSED, label: chosen[field] === undefined ? proposed : "As proposed" },
          { group: "Instead", items: [...(none ? [{ value: "", label: none }] : []), ...items] },
        ]}
        onChange={({ target }) =>
          onChange({
            ...chosen,
            // A source states its tenders in one way.
            ...(field === "tender" && { tenders: undefined }),
            ...(field === "refunded" && { refunded_at: undefined }),
            [field]: target.value === PROPOSED ? undefined : target.value,
          })
        }
      />
    );
  }

  const inUse = columns.filter(({ name }) => usesOf(name).length > 0);
  const shown = [...inUse, ...columns.filter((column) => !inUse.includes(column))];
  return (
    <Panel
      title="What was recognised"
      note={preset ?? `${KINDS[holds]}The file's first rows, with the columns that are used first.`}
    >
      {isChosen && <div className={classes.fields}>{PICKERS[holds].map(pickerFor)}</div>}
      {isChosen && holds === "orders" && (
        <fieldset className={classes.group}>
          <legend>What the amount is made of, and how it was paid</legend>
          <div className={classes.fields}>
            {[...OF_AMOUNTS, TENDER].map(pickerFor)}
            <MultiSelect
              label={TENDERS}
              data={items}
              value={tenders}
              placeholder={tenders.length === 0 ? "None" : undefined}
              onChange={(names) => onChange({ ...chosen, tender: undefined, tenders: names })}
            />
          </div>
        </fieldset>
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
