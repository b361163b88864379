"use client";

import { Button, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ExportedAt } from "../../../components/exported-at.tsx";
import { HealthNotice } from "../../../components/health.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Link } from "../../../components/text.tsx";
import { useAction } from "../../../components/use-action.ts";
import { useStartRun } from "../../../components/use-start-run.ts";

interface Props {
  file: File;
  /** Null while the form is not settled. */
  yaml: string | null;
  isSnapshot: boolean;
}

/** Saving the same source twice changes nothing, so a load that did not start can simply be tried again. */
export function SaveNew({ file, yaml, isSnapshot }: Props): ReactNode {
  const [exportedAt, setExportedAt] = useState<string>();
  const saving = useAction("source/save");
  const { canStart, ...loading } = useStartRun("upload");

  async function save(): Promise<void> {
    const saved = await saving.ask({}, { yaml });
    const snapshot = isSnapshot && { snapshot_at: exportedAt ?? new Date(file.lastModified).toISOString() };
    if (saved) loading.start({ source: saved.source, name: file.name, ...snapshot }, file);
  }

  return (
    <Stack gap="sm" align="flex-start">
      {isSnapshot && <ExportedAt from="modified" onChange={setExportedAt} />}
      {saving.problem && <Notice tone="bad" title="It was not saved" message={saving.problem} />}
      {loading.problem && (
        <Notice tone="bad" title="The source is saved, but the file was not loaded" message={loading.problem}>
          <p>
            Try again, or go on under <Link href="/sources">Sources</Link>, where it can be changed.
          </p>
        </Notice>
      )}
      <HealthNotice />
      <Button loading={saving.busy || loading.busy} disabled={yaml === null || !canStart} onClick={save}>
        Save and load the file
      </Button>
    </Stack>
  );
}
