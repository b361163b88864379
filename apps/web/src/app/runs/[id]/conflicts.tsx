import { type Batch, type ConflictState, type Run, readConflictStates } from "@countonce/db/reads";
import { type ConflictRow, LISTS, type Page } from "@countonce/pipeline/lists";
import { isOutdated } from "@countonce/pipeline/operations";
import { describeDecision } from "@countonce/pipeline-core";
import { countConflicts, SECOND_Z_REPORT } from "@countonce/pipeline-core/display";
import { Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Conflict } from "../../../components/conflict.tsx";
import { Panel } from "../../../components/layout.tsx";
import { ExportButton } from "../../../components/list-panel.tsx";
import { Tag } from "../../../components/tag.tsx";
import { Dim, Link } from "../../../components/text.tsx";
import { database } from "../../../data/database.ts";
import { href, links } from "../../../links.ts";
import { Settle } from "./settle.tsx";

interface Props {
  run: Run;
  batch: Batch;
  conflicts: Page<ConflictRow>;
}

function Decision({
  run,
  state,
  canSettle,
}: {
  run: number;
  state: ConflictState;
  canSettle: boolean;
}): ReactNode {
  const { line, valid, outcome, stale, decision } = state;
  const offers = canSettle && !stale && outcome !== "counts";
  const tag = (
    <Tag tone="good">
      {outcome === "counts" ? "the delivered row counts" : "the delivered row is left out"}
    </Tag>
  );
  return (
    <Group gap="xs" justify="flex-end">
      {outcome !== "open" && (decision?.run_id ? <Link href={links.run(decision.run_id)}>{tag}</Link> : tag)}
      {outcome !== "open" && decision && <Dim>{describeDecision(decision)}</Dim>}
      {outcome === "open" && stale && (
        <Dim>The ledger has changed since. Replay the batch to see today's difference.</Dim>
      )}
      {offers && outcome === "open" && <Settle run={run} choice="keep" line={line} />}
      {offers &&
        (valid ? (
          <Settle run={run} choice="take" line={line} />
        ) : (
          <Dim>The delivered row is invalid, so it cannot be taken.</Dim>
        ))}
    </Group>
  );
}

export async function Conflicts({ run, batch, conflicts }: Props): Promise<ReactNode> {
  const db = database();
  const { summary } = run;
  const { run_id } = summary;
  const [states, outdated] = await Promise.all([
    readConflictStates(
      db,
      run_id,
      conflicts.rows.map(({ line }) => line),
    ),
    isOutdated(db, batch),
  ]);
  const canSettle = summary.status !== "running" && !run.undone_by && !batch.prunedAt && !outdated;
  const isOpen = ({ outcome, stale }: ConflictState): boolean => outcome === "open" && !stale;
  const isPart = summary.conflicts > states.length;
  // The others are read only when those shown are all settled, since there may be many thousands.
  const open = (
    canSettle && isPart && !states.some(isOpen) ? await readConflictStates(db, run_id) : states
  ).filter(isOpen);
  const offersAll = canSettle && open.length > (isPart ? 0 : 1);
  return (
    <Panel
      id="conflicts"
      title="Conflicts"
      note={`${countConflicts(summary.conflicts)}. Only the fields that differ are shown.${
        outdated ? " The source's settings have changed since: a replay reads the file under today's." : ""
      }`}
      aside={
        <>
          {offersAll && <Settle run={run_id} choice="keep" />}
          {offersAll && open.every(({ valid }) => valid) && <Settle run={run_id} choice="take" />}
          <ExportButton list={LISTS.conflicts} filters={{ run: String(run_id) }} />
        </>
      }
    >
      {conflicts.rows[0]?.is_known_by_day && <Dim>{SECOND_Z_REPORT.replaceAll("`", "")}</Dim>}
      {conflicts.rows.map((conflict, i) => (
        <Stack key={`${run_id} ${conflict.line}`} gap={6}>
          <Conflict conflict={conflict} run={summary} />
          {states[i] && <Decision run={run_id} state={states[i]} canSettle={canSettle} />}
        </Stack>
      ))}
      {conflicts.next && (
        <Link href={href(`${links.run(run_id)}/conflicts`, { after: conflicts.next })}>
          Further conflicts
        </Link>
      )}
    </Panel>
  );
}
