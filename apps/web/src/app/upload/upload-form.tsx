"use client";

import { type ConflictPolicy, DEFAULT_POLICY } from "@countonce/pipeline-core/display";
import { Button, NativeSelect, Progress, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { HealthNotice, useCanStartRuns } from "../../components/health.tsx";
import { Notice } from "../../components/notice.tsx";
import { PolicyChoice } from "../../components/policy-choice.tsx";
import { useStartRun } from "../../components/use-start-run.ts";
import { formatBytes } from "../../format.ts";
import classes from "./upload-form.module.css";

interface Props {
  sources: { name: string; policy: ConflictPolicy; snapshot?: { from?: string } }[];
  preselected: string | undefined;
  largestBytes: number;
}

export function UploadForm({ sources, preselected, largestBytes }: Props): ReactNode {
  const [source, setSource] = useState(sources.find(({ name }) => name === preselected));
  const [chosenPolicy, setPolicy] = useState<ConflictPolicy>();
  const [tooLarge, setTooLarge] = useState(false);
  const { start, busy, sent, problem } = useStartRun();
  const canStart = useCanStartRuns();
  const policy = chosenPolicy ?? source?.policy ?? DEFAULT_POLICY;
  const refusal = tooLarge
    ? `The file is larger than ${formatBytes(largestBytes)}. Split it between orders.`
    : problem;

  function submit(form: FormData): void {
    const file = form.get("file") as File;
    setTooLarge(file.size > largestBytes);
    if (file.size <= largestBytes) {
      const exported = form.get("snapshot_at");
      const snapshot = source?.snapshot && {
        snapshot_at: exported ? new Date(String(exported)).toISOString() : null,
        modified: file.lastModified,
      };
      start(
        "/actions/upload",
        { source: String(form.get("source")), name: file.name, policy, ...snapshot },
        file,
      );
    }
  }

  return (
    <form
      className={classes.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      <NativeSelect
        name="source"
        label="Source"
        description="The feed that the file comes from. It says how the file is read."
        required
        withAsterisk={false}
        defaultValue={source?.name ?? ""}
        data={[{ value: "", label: "Choose a source", disabled: true }, ...sources.map(({ name }) => name)]}
        onChange={({ target }) => setSource(sources.find(({ name }) => name === target.value))}
      />
      <label className={classes.file}>
        File
        <small>
          Choose one, or drop it here: CSV, TSV, JSON, JSON Lines or XLSX, up to {formatBytes(largestBytes)}.
        </small>
        <input type="file" name="file" required />
      </label>
      {source?.snapshot && (
        <TextInput
          type="datetime-local"
          name="snapshot_at"
          label="Exported at"
          description={`In this browser's time zone. The latest export of an order wins.${
            source.snapshot.from
              ? ` Leave it empty to go by the file's ${source.snapshot.from === "modified" ? "modification time" : "name"}.`
              : ""
          }`}
          required={!source.snapshot.from}
          withAsterisk={false}
        />
      )}
      <PolicyChoice value={policy} onChange={setPolicy} />
      {refusal ? <Notice tone="bad" title="The file was not loaded" message={refusal} /> : <HealthNotice />}
      {busy && <Progress value={sent * 100} aria-label="Sending the file" />}
      <div>
        <Button type="submit" loading={busy} disabled={!canStart}>
          Upload and load
        </Button>
      </div>
    </form>
  );
}
