import { CONFLICT_ADVICE, formatCount, plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../../components/notice.tsx";
import { Link } from "../../../components/text.tsx";
import { href, outcomeLink } from "../../../links.ts";

function headline({ new: added, groups_changed, accepted }: Summary): string {
  if (added === 0)
    return accepted > 0 ? "Nothing changed: the ledger already had these events" : "No event was added";
  const effect = groups_changed > 0 ? plural(groups_changed, "daily group") : "no total";
  return `${plural(added, "new event")} changed ${effect}`;
}

function Committed({ summary, undone }: { summary: Summary; undone: boolean }): ReactNode {
  const { run_id, source, quarantined, tied_revisions, reasons } = summary;
  const byReason = Object.entries(reasons).map(([reason, rows]) => `${formatCount(rows)} ${reason}`);
  const tone = quarantined > 0 && summary.accepted === 0 ? "warn" : summary.new > 0 ? "good" : "calm";
  return (
    <Notice tone={undone ? "calm" : tone} title={headline(summary)}>
      {quarantined + tied_revisions > 0 && (
        <p>
          {quarantined > 0 && (
            <>
              It left out{" "}
              <Link href={outcomeLink(run_id, "quarantined")}>{plural(quarantined, "quarantined row")}</Link>:{" "}
              {byReason.join(", ")}.{" "}
            </>
          )}
          {tied_revisions > 0 && (
            <>
              {plural(tied_revisions, "order has", "orders have")} a{" "}
              <Link href={href("/orders", { source, tied: true })}>tied revision</Link>: events that disagree
              but share version and update time.
            </>
          )}
        </p>
      )}
    </Notice>
  );
}

/** How a run ended, and what to do about it. */
export function Verdict({
  summary,
  unsettled,
  undone,
}: {
  summary: Summary;
  unsettled: boolean;
  undone: boolean;
}): ReactNode {
  if (summary.status === "committed") return <Committed summary={summary} undone={undone} />;
  const tone = unsettled ? "bad" : "calm";
  const since = !unsettled && (
    <p>
      Another run has taken up this file, or one of its name, so this one needs no attention.{" "}
      <Link href={href("/runs", { source: summary.source })}>See the source's runs</Link>.
    </p>
  );
  if (summary.error) {
    const title = `Nothing was loaded: ${summary.status === "refused" ? "the file was refused" : "the run failed"}`;
    return (
      <Notice tone={tone} title={title} message={summary.error.message}>
        {since}
      </Notice>
    );
  }
  const ids = plural(summary.conflicts, "event id has", "event ids have");
  return (
    <Notice tone={tone} title={`Nothing was loaded: ${ids} more than one payload`}>
      {since || (
        <>
          <p>{CONFLICT_ADVICE}</p>
          <p>
            To load the rest of the file now, settle the conflicts below. To decide later, replay it under{" "}
            <b>quarantine-row</b>.
          </p>
        </>
      )}
    </Notice>
  );
}
