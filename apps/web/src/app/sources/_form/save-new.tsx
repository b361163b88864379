"use client";

import { Button, Stack } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { ExportedAt } from "../../../components/exported-at.tsx";
import { HealthNotice } from "../../../components/health.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Link } from "../../../components/text.tsx";
import { useAction } from "../../../components/use-action.ts";
import { useStartRun } from "../../../components/use-start-run.ts";
import { SECTIONS } from "../../../sections.ts";

interface Props {
  file: File | undefined;
  /** Null while the form is not settled. */
  yaml: string | null;
  isSnapshot: boolean;
}

/** Saving the same source twice changes nothing, so a load that did not start can simply be tried again. */
export function SaveNew({ file, yaml, isSnapshot }: Props): ReactNode {
  const router = useRouter();
  const [exportedAt, setExportedAt] = useState<string>();
  const saving = useAction("source/save");
  const { canStart, ...loading } = useStartRun("upload");

  async function save(): Promise<void> {
    const saved = await saving.ask({}, { yaml });
    if (!saved) return;
    if (!file) return router.push(`${SECTIONS.sources.path}#${saved.source}`);
    const snapshot = isSnapshot && { snapshot_at: exportedAt ?? new Date(file.lastModified).toISOString() };
    loading.start({ source: saved.source, name: file.name, ...snapshot }, file);
  }

  return (
    <Stack gap="sm" align="flex-start">
      {file && isSnapshot && <ExportedAt from="modified" onChange={setExportedAt} />}
      {saving.problem && <Notice tone="bad" title="It was not saved" message={saving.problem} />}
      {loading.problem && (
        <Notice tone="bad" title="The source is saved, but the file was not loaded" message={loading.problem}>
          <p>
            Try again, or go on under <Link href="/sources">Sources</Link>, where it can be changed.
          </p>
        </Notice>
      )}
      {file && <HealthNotice />}
      <Button
        loading={saving.busy || loading.busy}
        disabled={yaml === null || (file && !canStart)}
        onClick={save}
      >
        {file ? "Save and load the file" : "Save"}
      </Button>
    </Stack>
  );
}
