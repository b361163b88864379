import type { FindingRow } from "@countonce/pipeline/lists";
import type { ReactNode } from "react";
import { PAYOUT_LABELS } from "../../components/payout-state.tsx";
import type { TableColumn } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, FileText, Link } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { formatDay } from "../../format.ts";
import { href, links } from "../../links.ts";
import { Accept, Reopen } from "./decide.tsx";
import { STATES } from "./states.ts";

function payoutOf({ kind, source, reference, currency }: FindingRow): string | undefined {
  return kind === "unbanked" && reference && currency
    ? links.payout({ source, payout: reference, currency })
    : undefined;
}

function What(finding: FindingRow): ReactNode {
  const { kind, source, reference, channel, account, message } = finding;
  // A check of one tender gives an order's name, which need not be its id.
  const link = account === null ? links.order : links.orderNamed;
  const payout = payoutOf(finding);
  return (
    <>
      <FileText>{message}</FileText> {payout && <Link href={payout}>See the payout</Link>}
      {reference !== null && kind !== "gap" && !payout && (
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
    cell: (finding) => (
      <Link href={payoutOf(finding) ?? links.checkedDay(finding.source, finding.day, finding.channel)}>
        {formatDay(finding.day)}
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
      const { tone, label } = kind === "unbanked" ? PAYOUT_LABELS.unbanked : STATES[kind];
      return <Tag tone={state === "open" ? tone : "calm"}>{label}</Tag>;
    },
  },
  { label: "What", layout: "prose", cell: (finding) => <What {...finding} /> },
  { label: "State", layout: "prose", cell: (finding) => <State {...finding} /> },
];
