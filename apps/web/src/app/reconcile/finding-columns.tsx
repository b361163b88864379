import type { FindingRow } from "@countonce/pipeline/lists";
import { labelOfChannel } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PAYOUT_LABELS } from "../../components/payout-state.tsx";
import type { TableColumn } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { ChannelName, Dim, FileText, Link } from "../../components/text.tsx";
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

function Day(finding: FindingRow): ReactNode {
  const { source, day, channel } = finding;
  return <Link href={payoutOf(finding) ?? links.checkedDay(source, day, channel)}>{formatDay(day)}</Link>;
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
  { label: "Day", cell: (finding) => <Day {...finding} /> },
  {
    label: "Channel",
    cell: ({ channel }) => (channel === null ? <Dim>–</Dim> : <ChannelName of={channel} />),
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

/** For a list under a heading that names their kind. */
export function FindingLine({ finding }: { finding: FindingRow }): ReactNode {
  return (
    <>
      <div>
        <Day {...finding} />
        {finding.channel !== null && <FileText>{`, ${labelOfChannel(finding.channel)}`}</FileText>}
        <div>
          <What {...finding} />
        </div>
      </div>
      <div>
        <State {...finding} />
      </div>
    </>
  );
}
