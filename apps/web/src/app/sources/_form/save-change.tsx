"use client";

import type { Reload } from "@countonce/pipeline/operations";
import { describeLosses, describePruned, formatCount, plural } from "@countonce/pipeline-core/display";
import { Button, Group } from "@mantine/core";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../../components/confirm-dialog.tsx";
import { Details } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { PreviewedChanges } from "../../../components/previewed-changes.tsx";
import { useAction } from "../../../components/use-action.ts";
import { SECTIONS } from "../../../sections.ts";

function Effect({ effect }: { effect: Reload }): ReactNode {
  const { files, events_before, events, quarantined_before, quarantined_after } = effect;
  const losses = describeLosses(effect);
  return (
    <>
      {effect.pruned_files > 0 && (
        <Notice tone="warn" title="No file is read again" message={describePruned(effect.pruned_files)} />
      )}
      {quarantined_after > quarantined_before && (
        <Notice
          tone="warn"
          title="More rows would be quarantined, and so in no total"
          message="Check the new settings before you switch over."
        />
      )}
      {losses && (
        <Notice tone="warn" title={losses} message="Check the new settings before you switch over." />
      )}
      <Details
        items={{
          "Read again": plural(files, "file"),
          Events: `${formatCount(events_before)} before, ${formatCount(events)} after`,
          "Open in quarantine": `${plural(quarantined_before, "row")} before, ${formatCount(quarantined_after)} after`,
        }}
      />
      <PreviewedChanges effect={effect} />
      <p>If you keep this source's YAML in a file, make the same edit there.</p>
    </>
  );
}

interface Props {
  source: string;
  version: number;
  /** Null while the form is not settled. */
  yaml: string | null;
}

export function SaveChange({ source, version, yaml }: Props): ReactNode {
  const router = useRouter();
  const { ask, busy, problem } = useAction("source/save");
  const disabled = yaml === null || busy;

  async function save(): Promise<void> {
    if (await ask({ source, version }, { yaml })) router.push(`${SECTIONS.sources.path}#${source}`);
  }

  return (
    <>
      {problem && <Notice tone="bad" title="It was not saved" message={problem} />}
      <Group gap="xs">
        <Button loading={busy} disabled={disabled} onClick={save}>
          Save
        </Button>
        <ConfirmDialog
          needs="change_sources"
          label="Preview the reload"
          title={`Reload ${source}`}
          wide
          button={{ size: "sm", disabled }}
          action="reload"
          parameters={{ source, version }}
          body={{ yaml }}
          waiting="Reading its files again. Nothing changes yet…"
          refused="It cannot be reloaded so"
          terms={() => ({ verb: "Reload and switch over" })}
          runOf={({ summary }) => summary.run_id}
        >
          {(effect) => <Effect effect={effect} />}
        </ConfirmDialog>
      </Group>
    </>
  );
}
