import { plural } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Table } from "./table.tsx";

type Props<Row> = ComponentProps<typeof Table<Row>> & { first: number; noun: string };

/** The first rows of a table, and a button that shows the rest. */
export function ShortTable<Row>({ first, noun, rows, ...table }: Props<Row>): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <div>
      <Table {...table} rows={all ? rows : rows.slice(0, first)} />
      {!all && rows.length > first && (
        <Button variant="default" size="xs" mt="xs" onClick={() => setAll(true)}>
          Show all {plural(rows.length, noun)}
        </Button>
      )}
    </div>
  );
}
