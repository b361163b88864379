"use client";

import type { Pruning } from "@countonce/pipeline/operations";
import { formatBytes, formatCount, plural } from "@countonce/pipeline-core/display";
import { Group, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";

function Consequences({ files, bytes, sources, kept_for_quarantine }: Pruning): ReactNode {
  const kept = kept_for_quarantine > 0 && (
    <p>Kept, for rows that are open in quarantine: {plural(kept_for_quarantine, "file")}.</p>
  );
  if (files === 0)
    return (
      <Notice tone="calm" title="There is no file to prune">
        {kept}
      </Notice>
    );
  return (
    <Notice tone="warn" title={`This drops ${plural(files, "delivered file")} (${formatBytes(bytes)})`}>
      <p>Until a file is delivered again, that rules out:</p>
      {sources.map(({ source, batches, never_loaded, rules_out_reload, is_for_good }) => (
        <p key={source}>
          <b>{source}</b>: replaying, settling or downloading {plural(batches, "batch", "batches")}
          {never_loaded > 0 && `, ${formatCount(never_loaded)} of which never loaded`}
          {rules_out_reload && "; and a reload, or any change to how it reads rows"}.
          {is_for_good && " That is for good, since webhooks cannot be delivered again."}
        </p>
      ))}
      <p>Reverts still work, but not the replays that one may call for.</p>
      {kept}
    </Notice>
  );
}

export function Prune(): ReactNode {
  const [age, setAge] = useState("90d");
  const [pruned, setPruned] = useState<Pruning>();
  return (
    <Panel
      title="Prune delivered files"
      note="It drops the stored copies of old files. The ledger and the totals are not touched."
    >
      <form onSubmit={(event) => event.preventDefault()}>
        <Group gap="xs" align="flex-end">
          <TextInput
            label="Older than"
            size="xs"
            w={110}
            value={age}
            onChange={({ target }) => setAge(target.value)}
          />
          <ConfirmDialog
            needs="prune"
            label="Preview"
            title={`Prune files older than ${age}`}
            button={{ type: "submit" }}
            action="prune"
            parameters={{ older_than: age }}
            waiting="Looking for old files…"
            refused="They cannot be pruned"
            terms={({ files }) => (files > 0 ? { verb: `Prune ${plural(files, "file")}` } : null)}
            onDone={setPruned}
          >
            {(pruning) => <Consequences {...pruning} />}
          </ConfirmDialog>
        </Group>
      </form>
      {pruned && <Notice tone="good" title={`Pruned ${plural(pruned.files, "file")}`} />}
    </Panel>
  );
}
