import type { FindingRow } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import type { TableColumn } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, FileText, Link } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { formatDay } from "../../format.ts";
import { href, links } from "../../links.ts";
import { Accept, Reopen } from "./decide.tsx";
import { STATES } from "./states.ts";

function What({ kind, source, reference, channel, account, message }: FindingRow): ReactNode {
  // A check of one tender gives an order's name, which need not be its id.
  const link = account === null ? links.order : links.orderNamed;
  return (
    <>
      <FileText>{message}</FileText>{" "}
      {reference !== null && kind !== "gap" && kind !== "unbanked" && (
        <Link href={channel === null ? href("/ledger", { search: reference }) : link(source, reference)}>
          {channel === null ? "Search for it" : "See the order"}
        </Link>
      )}
    </>
  );
}

function State({ id, state, cleared_at, accepted_by, note }: FindingRow): ReactNode {
  if (cleared_at)
    return (
      <Dim>
        Cleared <LocalTime at={cleared_at} />
      </Dim>
    );
  if (state === "open") return <Accept id={id} />;
  return (
    <>
      Accepted by <FileText>{`${accepted_by}: ${note}`}</FileText> <Reopen id={id} />
    </>
  );
}

export const FINDING_COLUMNS: TableColumn<FindingRow>[] = [
  {
    label: "Day",
    cell: ({ kind, source, day, channel, reference }) => (
      <Link
        href={
          kind === "unbanked"
            ? href("/payouts", { source, payout: reference ?? undefined })
            : links.checkedDay(source, day, channel)
        }
      >
        {formatDay(day)}
      </Link>
    ),
  },
  {
    label: "Channel",
    cell: ({ channel }) => (channel === null ? <Dim>–</Dim> : <FileText>{channel}</FileText>),
  },
  {
    label: "Finding",
    cell({ kind, state }) {
      const { tone, label } =
        kind === "unbanked" ? { tone: "bad" as const, label: "not banked" } : STATES[kind];
      return <Tag tone={state === "open" ? tone : "calm"}>{label}</Tag>;
    },
  },
  { label: "What", layout: "prose", cell: (finding) => <What {...finding} /> },
  { label: "State", layout: "prose", cell: (finding) => <State {...finding} /> },
];
