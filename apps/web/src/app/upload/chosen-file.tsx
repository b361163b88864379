"use client";

import { type ConflictPolicy, formatList } from "@countonce/pipeline-core/display";
import { Button, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { ExportedAt } from "../../components/exported-at.tsx";
import { RunLink } from "../../components/references.tsx";
import { Dim, FileText, Link, Message } from "../../components/text.tsx";
import { NEW_SOURCE } from "../../links.ts";

export interface UploadSource {
  name: string;
  policy: ConflictPolicy;
  snapshot?: { from?: string };
}

export interface Upload {
  file: File;
  /** The sources whose columns it has, once that is known. Null if it cannot be told. */
  fitting?: string[] | null;
  /** Why no source could read it. */
  unreadable?: string;
  /** The source that was chosen for this file alone. */
  source?: string;
  exportedAt?: string;
}

function Suggestion({ fitting, source }: { fitting: string[]; source: string | undefined }): ReactNode {
  if (fitting.length === 0)
    return (
      <p>
        No source reads a file with its columns. <Link href={NEW_SOURCE}>Add a source</Link> for it.
      </p>
    );
  const names = formatList(fitting);
  if (source && !fitting.includes(source))
    return (
      <p>
        It lacks the columns of {source}, and has those of {names}.
      </p>
    );
  return (
    <Dim>
      It has the columns of {names}.{!source && " Choose the one that it came from."}
    </Dim>
  );
}

interface Props {
  upload: Upload;
  sources: UploadSource[];
  source: UploadSource | undefined;
  asksTime: boolean;
  run: number | undefined;
  onChange(change: Partial<Upload>): void;
  onRemove(): void;
}

export function ChosenFile({
  upload: { file, fitting, unreadable },
  sources,
  source,
  asksTime,
  run,
  onChange,
  onRemove,
}: Props): ReactNode {
  return (
    <li>
      {unreadable && !source ? (
        <b>
          <FileText>{file.name}</FileText> is left out
        </b>
      ) : (
        <NativeSelect
          label={
            <>
              Load <FileText>{file.name}</FileText> into
            </>
          }
          required
          value={source?.name ?? ""}
          data={[
            { value: "", label: fitting !== undefined ? "Choose" : "Reading its columns…", disabled: true },
            ...sources.map(({ name }) => name),
          ]}
          onChange={({ target }) => onChange({ source: target.value })}
        />
      )}
      <div role="status">
        {run ? (
          <p>
            Sent, as <RunLink run={run} />.
          </p>
        ) : unreadable ? (
          <Message text={unreadable} />
        ) : (
          fitting && <Suggestion fitting={fitting} source={source?.name} />
        )}
      </div>
      {source?.snapshot && asksTime && (
        <ExportedAt from={source.snapshot.from} onChange={(exportedAt) => onChange({ exportedAt })} />
      )}
      <div>
        <Button
          variant="default"
          size="compact-xs"
          aria-label={`Take off the list: ${file.name}`}
          onClick={onRemove}
        >
          Take off the list
        </Button>
      </div>
    </li>
  );
}
