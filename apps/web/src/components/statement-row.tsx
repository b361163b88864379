import { readPayoutsOfLine, type Source } from "@countonce/db/reads";
import { type EventRow, LISTS, type PayoutRow, readPage } from "@countonce/pipeline/lists";
import { isBank, type Payload, type StatementRow } from "@countonce/pipeline-core";
import { formatMoney } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { database } from "../data/database.ts";
import { formatDay } from "../format.ts";
import { links } from "../links.ts";
import { Details, Panel } from "./layout.tsx";
import { PayoutTag } from "./payout-state.tsx";
import { PayoutLink } from "./references.tsx";
import { FileText, Link } from "./text.tsx";

/** The order that a provider's row names. It is a link if the provider is checked against those orders. */
export function ReferenceLink({
  source: { name, settings },
  reference,
}: {
  source: Source;
  reference: string;
}): ReactNode {
  const text = <FileText>{reference}</FileText>;
  if (settings.against?.by !== "order") return text;
  return <Link href={links.orderNamed(settings.against.source ?? name, reference)}>{text}</Link>;
}

function Payout({ payout }: { payout: PayoutRow }): ReactNode {
  return (
    <p>
      <PayoutLink {...payout} /> of {payout.source}: {formatMoney(payout.amount_cents, payout.currency)} on{" "}
      {formatDay(payout.day)} <PayoutTag state={payout.state} />
    </p>
  );
}

async function bankedPanel({ source, order_id }: EventRow): Promise<ReactNode> {
  const rows = await readPayoutsOfLine(database(), source, order_id);
  return (
    <Panel title="Payouts that it banks">
      {rows.length === 0 ? (
        <p>None. A bank's other lines are not judged.</p>
      ) : (
        rows.map((payout) => <Payout key={payout.source + payout.payout} payout={payout} />)
      )}
    </Panel>
  );
}

async function providerPanel(
  event: EventRow,
  source: Source,
  statement: StatementRow,
  reference?: string,
): Promise<ReactNode> {
  const { currency } = event;
  const id = statement.payout ?? (statement.type === "payout" ? event.order_id : undefined);
  const [payout] = id
    ? (await readPage(database(), LISTS.payouts, { source: source.name, payout: id, currency })).rows
    : [];
  const gross = BigInt(statement.settled_cents ?? event.amount_cents);
  const [fee, withheld] = [BigInt(statement.fee_cents ?? 0), BigInt(statement.withheld_cents ?? 0)];
  const kept = (cents: bigint): string | false => cents !== 0n && formatMoney(-cents, currency);
  return (
    <Panel title="At the provider" note="Each amount is signed as it changes what the provider owes.">
      <Details
        items={{
          "Type in the file": statement.unknown_type && <FileText>{statement.unknown_type}</FileText>,
          "For order": reference && reference !== event.order_id && (
            <ReferenceLink source={source} reference={reference} />
          ),
          Gross: (fee || withheld) !== 0n && formatMoney(gross, currency),
          Fee: kept(fee),
          "Tax withheld": kept(withheld),
          Net: <b>{formatMoney(gross - fee - withheld, currency)}</b>,
          Payout: payout ? (
            <Payout payout={payout} />
          ) : id ? (
            <FileText>{`${id}, which is not paid yet`}</FileText>
          ) : (
            "It names none."
          ),
        }}
      />
    </Panel>
  );
}

/** A provider's row with its fee and its payout, or the payouts of a bank line. Nothing for any other event. */
export function statementPanel(
  event: EventRow,
  source: Source,
  { statement, reference }: Payload,
): Promise<ReactNode> | null {
  if (isBank(source.settings)) return bankedPanel(event);
  return statement && event.status !== "cancelled"
    ? providerPanel(event, source, statement, reference)
    : null;
}
