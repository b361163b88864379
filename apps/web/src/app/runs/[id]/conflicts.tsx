import type { Batch, Run } from "@countonce/db/reads";
import { type ConflictRow, LISTS, type Page } from "@countonce/pipeline/lists";
import { plural } from "@countonce/pipeline-core/display";
import { Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Conflict } from "../../../components/conflict.tsx";
import { Panel } from "../../../components/layout.tsx";
import { ExportButton } from "../../../components/list-panel.tsx";
import { Tag } from "../../../components/tag.tsx";
import { Dim, Link } from "../../../components/text.tsx";
import type { SettledLines } from "../../../data/settled.ts";
import { href, links } from "../../../links.ts";
import { Settle } from "./settle.tsx";

interface Props {
  run: Run;
  batch: Batch;
  conflicts: Page<ConflictRow>;
  settled: SettledLines;
}

function Decision({
  conflict,
  settled,
  canSettle,
}: {
  conflict: ConflictRow;
  settled: SettledLines;
  canSettle: boolean;
}): ReactNode {
  const { run_id, line, valid } = conflict;
  const made = settled.get(line);
  const canTake = canSettle && made?.choice !== "take";
  return (
    <Group gap="xs" justify="flex-end">
      {made && (
        <Link href={links.run(made.run_id)}>
          <Tag tone="good">
            run {made.run_id}{" "}
            {made.choice === "keep" ? "kept the standing payload" : "took the delivered payload"}
          </Tag>
        </Link>
      )}
      {canSettle && !made && <Settle run={run_id} choice="keep" line={line} />}
      {canTake &&
        (valid ? (
          <Settle run={run_id} choice="take" line={line} />
        ) : (
          <Dim>The delivered row is invalid, so it cannot be taken.</Dim>
        ))}
    </Group>
  );
}

export function Conflicts({ run, batch, conflicts, settled }: Props): ReactNode {
  const { summary } = run;
  const { run_id } = summary;
  const canSettle = summary.status !== "running" && !run.undone_by && !batch.prunedAt;
  const open = conflicts.rows.filter(({ line }) => !settled.has(line));
  const offersAll = canSettle && (open.length > 1 || conflicts.next !== null);
  return (
    <Panel
      id="conflicts"
      title="Conflicts"
      note={`${plural(summary.conflicts, "event id")} with more than one payload. Only the fields that differ are shown.`}
      aside={
        <>
          {offersAll && <Settle run={run_id} choice="keep" />}
          {offersAll && open.every(({ valid }) => valid) && <Settle run={run_id} choice="take" />}
          <ExportButton list={LISTS.conflicts} filters={{ run: String(run_id) }} />
        </>
      }
    >
      {conflicts.rows.map((conflict) => (
        <Stack key={`${run_id} ${conflict.line}`} gap={6}>
          <Conflict conflict={conflict} run={summary} />
          <Decision conflict={conflict} settled={settled} canSettle={canSettle} />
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
