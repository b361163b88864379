import type { OrderPosting } from "@countonce/db/reads";
import { formatMoney, labelOfAccount, labelOfSplit } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "./layout.tsx";
import { byPlace, TablePanel } from "./table.tsx";
import { FileText } from "./text.tsx";

export const ENTRIES_POSTED = 50;

interface Row {
  name: ReactNode;
  debit?: string | false;
  credit?: string | false;
  sums?: "subtotal" | "total";
}

/** An entry's heading, its postings, and what each side comes to. */
function rowsOf(postings: OrderPosting[]): Row[] {
  const { kind, day, corrects_day, currency } = postings[0] as OrderPosting;
  const side = (some: OrderPosting[], sign: bigint): string | false => {
    const own = some.map(({ amount_cents }) => sign * amount_cents).filter((cents) => cents > 0n);
    return (
      own.length > 0 &&
      formatMoney(
        own.reduce((sum, cents) => sum + cents),
        currency,
      )
    );
  };
  const sides = (some: OrderPosting[]): Omit<Row, "name"> => ({
    debit: side(some, 1n),
    credit: side(some, -1n),
  });
  return [
    {
      name: `${kind === "provider" ? "Kept or moved by the provider" : labelOfSplit(kind)} on ${day}${corrects_day ? `, which corrects ${corrects_day}` : ""}`,
      sums: "total",
    },
    ...postings.map((posting) => ({
      name: <FileText>{labelOfAccount(posting.account)}</FileText>,
      ...sides([posting]),
    })),
    { name: "Total", ...sides(postings), sums: "subtotal" },
  ];
}

/** `postings` are of up to one entry more than it shows. */
export function OrderPostings({ postings }: { postings: OrderPosting[] }): ReactNode {
  if (postings.length === 0) return null;
  const places = [...new Set(postings.map(({ place }) => place))];
  const shown = places.filter((place) => place <= ENTRIES_POSTED);
  return (
    <TablePanel<Row>
      title="Postings"
      note="What each entry adds to the accounts. Its debits equal its credits."
      rows={shown.flatMap((own) => rowsOf(postings.filter(({ place }) => place === own)))}
      keyOf={byPlace}
      sums={({ sums }) => sums}
      columns={[
        { label: "Account", layout: "prose", cell: ({ name }) => name },
        { label: "Debit", layout: "number", cell: ({ debit }) => debit },
        { label: "Credit", layout: "number", cell: ({ credit }) => credit },
      ]}
    >
      {places.length > shown.length && (
        <PanelFooter>These are the first {ENTRIES_POSTED} entries.</PanelFooter>
      )}
    </TablePanel>
  );
}
