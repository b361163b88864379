import { type ConflictRow, LISTS, type Page } from "@countonce/pipeline/lists";
import { plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Conflict } from "../../../components/conflict.tsx";
import { Panel } from "../../../components/layout.tsx";
import { ExportButton } from "../../../components/list-panel.tsx";
import { Link } from "../../../components/text.tsx";
import { href, links } from "../../../links.ts";

export function Conflicts({
  summary,
  conflicts,
}: {
  summary: Summary;
  conflicts: Page<ConflictRow>;
}): ReactNode {
  return (
    <Panel
      id="conflicts"
      title="Conflicts"
      note={`${plural(summary.conflicts, "event id")} with more than one payload. Only the fields that differ are shown.`}
      aside={<ExportButton list={LISTS.conflicts} filters={{ run: String(summary.run_id) }} />}
    >
      {conflicts.rows.map((conflict) => (
        <Conflict key={conflict.line} conflict={conflict} run={summary} />
      ))}
      {conflicts.next && (
        <Link href={href(`${links.run(summary.run_id)}/conflicts`, { after: conflicts.next })}>
          Further conflicts
        </Link>
      )}
    </Panel>
  );
}
