import type { StoppedRun } from "@countonce/db/reads";
import { becauseOf, countConflicts, plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { IfMay } from "../../../components/actor.tsx";
import { Notice } from "../../../components/notice.tsx";
import { FileText, Link } from "../../../components/text.tsx";
import { LocalTime } from "../../../components/time.tsx";
import { CONFLICT_EXPLANATION } from "../../../conflict-words.ts";
import { href, outcomeLink } from "../../../links.ts";

function headline({ new: added, groups_changed, accepted }: Summary): string {
  if (added === 0)
    return accepted > 0 ? "Nothing changed: the ledger already had these events" : "No event was added";
  const effect = groups_changed > 0 ? plural(groups_changed, "daily group") : "no total";
  return `${plural(added, "new event")} changed ${effect}`;
}

function Committed({ summary, undone }: { summary: Summary; undone: boolean }): ReactNode {
  const { run_id, source, quarantined, tied_revisions, reasons } = summary;
  const tone = quarantined > 0 && summary.accepted === 0 ? "warn" : summary.new > 0 ? "good" : "calm";
  return (
    <Notice tone={undone ? "calm" : tone} title={headline(summary)}>
      {quarantined + tied_revisions > 0 && (
        <p>
          {quarantined > 0 && (
            <>
              It left out{" "}
              <Link href={outcomeLink(run_id, "quarantined")}>{plural(quarantined, "quarantined row")}</Link>,{" "}
              {becauseOf(reasons)}.{" "}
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

/** Whether a run that loaded nothing still needs attention, and why. */
function Standing({ source, stopped }: { source: string; stopped: StoppedRun }): ReactNode {
  const { state, dismissal, listed_by } = stopped;
  if (state === "made_good") {
    return (
      <p>
        Other runs have brought this file's orders, to this source or to the one that it belongs in, so this
        one needs no attention. <Link href={href("/runs", { source })}>See the source's runs</Link>.
      </p>
    );
  }
  if (dismissal) {
    return (
      <p>
        Dismissed <LocalTime at={dismissal.at} /> by {dismissal.actor}: <FileText>{dismissal.note}</FileText>
      </p>
    );
  }
  return listed_by ? (
    <p>
      It needs attention until its orders are in, from any file.{" "}
      <IfMay right="decide">
        If they are not wanted, press <b>Dismiss</b>.
      </IfMay>
    </p>
  ) : (
    <p>
      Which orders it holds is not known, so it needs attention until this same file loads.{" "}
      <IfMay right="decide">
        If a mended copy has brought them, or they are not wanted, press <b>Dismiss</b>.
      </IfMay>
    </p>
  );
}

/** How a run ended, and what to do about it. */
export function Verdict({
  summary,
  stopped,
  undone,
}: {
  summary: Summary;
  stopped: StoppedRun | undefined;
  undone: boolean;
}): ReactNode {
  if (!stopped) return <Committed summary={summary} undone={undone} />;
  const unsettled = stopped.state === "needs_attention";
  const tone = unsettled ? "bad" : "calm";
  const standing = <Standing source={summary.source} stopped={stopped} />;
  if (summary.error) {
    const title = `Nothing was loaded: ${summary.status === "refused" ? "the file was refused" : "the run failed"}`;
    return (
      <Notice tone={tone} title={title} message={summary.error.message}>
        {standing}
      </Notice>
    );
  }

  return (
    <Notice tone={tone} title={`Nothing was loaded: ${countConflicts(summary.conflicts)}`}>
      {unsettled && (
        <>
          <p>{CONFLICT_EXPLANATION}</p>
          <IfMay right="decide" otherwise={<p>An operator or an admin can see the rows, and settle them.</p>}>
            <p>
              To load the rest of the file now, settle the conflicts below. To decide later, press{" "}
              <b>Replay</b>, and choose to keep such rows in quarantine.
            </p>
          </IfMay>
        </>
      )}
      {standing}
    </Notice>
  );
}
