import {
  describeAmount,
  describeFate,
  describeFound,
  describeOutcome,
  describeStaying,
  describeUnfound,
  ERASURE_EFFECT,
  type ErasedFile,
  type ErasedOrder,
  type Erasure,
  NOTHING_TO_ERASE,
  plural,
  printable,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { byPlace, Table, type TableColumn } from "../../components/table.tsx";
import { formatDay } from "../../format.ts";
import { Items } from "./items.tsx";

const MOST_SHOWN = 50;

const ORDER_COLUMNS: TableColumn<ErasedOrder>[] = [
  { label: "Order", cell: ({ order_id }) => printable(order_id) },
  { label: "Source", cell: ({ source }) => source },
  { label: "Day", cell: ({ day }) => day && formatDay(day) },
  { label: "Amount", cell: describeAmount, layout: "number" },
];

const FILE_COLUMNS: TableColumn<ErasedFile>[] = [
  { label: "File", cell: ({ file_name }) => printable(file_name) },
  { label: "Source", cell: ({ source }) => source },
  { label: "Erased in it", cell: describeFate, layout: "prose" },
];

interface Listing<Row> {
  label: string;
  noun: string;
  columns: TableColumn<Row>[];
  rows: Row[];
}

function Listed<Row>({ label, noun, columns, rows }: Listing<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div>
      <Table label={label} columns={columns} rows={rows.slice(0, MOST_SHOWN)} keyOf={byPlace} />
      {rows.length > MOST_SHOWN && <p>And {plural(rows.length - MOST_SHOWN, `more ${noun}`)}.</p>}
    </div>
  );
}

function Caveats({ erasure }: { erasure: Erasure }): ReactNode {
  const [unfound, staying] = [describeUnfound(erasure), describeStaying(erasure)];
  return (
    <>
      {unfound && <Notice tone="warn" title="Not every value was found" message={unfound} />}
      {staying && <Notice tone="warn" title="Not all of it can go" message={staying} />}
    </>
  );
}

export function Preview({ erasure }: { erasure: Erasure }): ReactNode {
  const found = describeFound(erasure);
  const { orders, files } = erasure;
  return (
    <>
      {found.length === 0 ? (
        <Notice tone="calm" title="Not found" message={NOTHING_TO_ERASE} />
      ) : (
        <Notice
          tone="warn"
          title={orders.length > 0 ? `Found in ${plural(orders.length, "order")}` : "Found"}
        >
          <Items items={found} />
          <p>{ERASURE_EFFECT}</p>
        </Notice>
      )}
      <Caveats erasure={erasure} />
      <Listed label="Orders" noun="order" columns={ORDER_COLUMNS} rows={orders} />
      <Listed label="Stored files" noun="file" columns={FILE_COLUMNS} rows={files} />
    </>
  );
}

export function Outcome({ erasure }: { erasure: Erasure }): ReactNode {
  const found = describeFound(erasure);
  const isWhole = found.length > 0 && erasure.values_found.every(Boolean);
  return (
    <>
      <Notice tone={isWhole ? "good" : "calm"} title={describeOutcome(erasure).replace(/\.$/, "")}>
        {found.length > 0 && <Items items={found} />}
      </Notice>
      <Caveats erasure={erasure} />
    </>
  );
}
