"use client";

import { type ConflictPolicy, DEFAULT_POLICY, formatBytes } from "@countonce/pipeline-core/display";
import { Button, Group, NativeSelect, Progress } from "@mantine/core";
import { type ReactNode, useId, useState } from "react";
import type { ParametersOf } from "../../actions/table.ts";
import { FileDrop } from "../../components/file-drop.tsx";
import { HealthNotice } from "../../components/health.tsx";
import { Notice } from "../../components/notice.tsx";
import { PolicyChoice } from "../../components/policy-choice.tsx";
import { Link } from "../../components/text.tsx";
import { EventTime } from "../../components/time.tsx";
import { send } from "../../components/use-action.ts";
import { useStartRun } from "../../components/use-start-run.ts";
import { POLICY_WORDS } from "../../conflict-words.ts";
import { href } from "../../links.ts";
import { ChosenFile, type Upload, type UploadSource } from "./chosen-file.tsx";
import { Preview, type Previewed } from "./preview.tsx";
import classes from "./upload-form.module.css";

interface Props {
  sources: UploadSource[];
  preselected: string | undefined;
  /** The snapshot time that a file of mended rows must have, in the preselected source. */
  snapshotAt: string | undefined;
  largestBytes: number;
}

/** Text shows its columns in its first bytes, but a workbook only when it is whole. */
const BYTES_FOR_COLUMNS = 16 * 1024 ** 2;
/** The status of a fault in the file itself. */
const REFUSED = 422;

export function UploadForm({ sources, preselected, snapshotAt, largestBytes }: Props): ReactNode {
  const [forAll, setForAll] = useState(preselected ?? "");
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [policy, setPolicy] = useState<ConflictPolicy>();
  const { startAll, canStart, busy, sent, started, problem } = useStartRun("upload");
  const [isPreviewing, setIsPreviewing] = useState(false);
  // A preview holds only for the form as it was sent.
  const [edits, setEdits] = useState(0);
  const [previewed, setPreviewed] = useState<{ edits: number; files: Previewed[] }>();
  const [sentAt, setSentAt] = useState<number>();
  const formId = useId();

  // Ids are unique only within a source, so a file in the wrong one counts twice. One of several is never guessed.
  const sourceOf = ({ source, fitting }: Partial<Upload>): UploadSource | undefined =>
    sources.find(({ name }) => name === (source ?? (forAll || (fitting?.length === 1 && fitting[0]))));
  const change = (file: File, changes: Partial<Upload>): void =>
    setUploads((all) => all.map((upload) => (upload.file === file ? { ...upload, ...changes } : upload)));
  const toSend = uploads.filter((upload) => !upload.unreadable || sourceOf(upload));
  const isAllLeftOut = uploads.length > 0 && toSend.length === 0;
  const used = sources.filter((source) =>
    (uploads.length > 0 ? uploads : [{}]).some((upload) => sourceOf(upload) === source),
  );
  const differ = new Set(used.map((source) => source.policy)).size > 1;
  const fixedTime = forAll === preselected ? snapshotAt : undefined;
  const tooLarge = uploads.find(({ file }) => file.size > largestBytes);
  const refusal = tooLarge
    ? `The file ${tooLarge.file.name} is larger than ${formatBytes(largestBytes)}. Split it between orders.`
    : problem;

  async function choose(files: File[]): Promise<void> {
    setUploads(files.map((file) => ({ file })));
    for (const file of files) {
      const reply = await send("source/fitting", {}, file.slice(0, BYTES_FOR_COLUMNS));
      const isKnown = "answer" in reply && (reply.answer.length > 0 || file.size <= BYTES_FOR_COLUMNS);
      const isUnreadable = "problem" in reply && reply.status === REFUSED && file.size <= BYTES_FOR_COLUMNS;
      change(file, {
        fitting: isKnown ? reply.answer : null,
        ...(isUnreadable && { unreadable: reply.problem }),
      });
    }
  }

  function parametersOf(upload: Upload): ParametersOf<"upload"> {
    const source = sourceOf(upload);
    const snapshot = source?.snapshot && {
      snapshot_at: fixedTime ?? upload.exportedAt,
      modified: upload.file.lastModified,
    };
    return { source: source?.name, name: upload.file.name, policy: policy ?? source?.policy, ...snapshot };
  }

  function load(): void {
    setSentAt(edits);
    startAll(toSend.map((upload) => [parametersOf(upload), upload.file]));
  }

  async function preview(): Promise<void> {
    setPreviewed(undefined);
    setIsPreviewing(true);
    const files: Previewed[] = [];
    for (const upload of toSend)
      files.push({ name: upload.file.name, ...(await send("dry-run", parametersOf(upload), upload.file)) });
    setIsPreviewing(false);
    setPreviewed({ edits, files });
  }

  return (
    <>
      <form
        id={formId}
        onChange={() => setEdits(edits + 1)}
        className={classes.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!tooLarge) (event.nativeEvent.submitter?.id === `${formId}-preview` ? preview : load)();
        }}
      >
        <NativeSelect
          label="Source"
          description="Where the files come from. It says how they are read."
          value={forAll}
          data={[{ value: "", label: "Tell by each file's columns" }, ...sources.map(({ name }) => name)]}
          onChange={({ target }) => {
            setForAll(target.value);
            setUploads(uploads.map((upload) => ({ ...upload, source: undefined })));
          }}
        />
        <FileDrop
          label="Files"
          description={`Choose some, or drop them here: CSV, TSV, JSON, JSON Lines, XLSX, OFX or CAMT.053, each up to ${formatBytes(largestBytes)}.`}
          multiple
          required
          files={uploads.map(({ file }) => file)}
          onChange={choose}
        />
        {uploads.length > 0 && (
          <ul className={classes.files} aria-label="Chosen">
            {uploads.map((upload) => (
              <ChosenFile
                key={`${upload.file.name} ${upload.file.lastModified}`}
                upload={upload}
                sources={sources}
                source={sourceOf(upload)}
                asksTime={!fixedTime}
                run={sentAt === edits && uploads.length > 1 ? started[toSend.indexOf(upload)] : undefined}
                onChange={(changes) => change(upload.file, changes)}
                onRemove={() => {
                  setUploads(uploads.filter((other) => other !== upload));
                  setEdits(edits + 1);
                }}
              />
            ))}
          </ul>
        )}
        {sourceOf({})?.snapshot && fixedTime && (
          <Notice tone="calm" title="For mended rows only">
            <p>
              The file will rank as exported at <EventTime at={fixedTime} />, like the rows that it mends.{" "}
              <Link href={href("/upload", { source: forAll })}>Upload another kind of file</Link>
            </p>
          </Notice>
        )}
        <PolicyChoice
          value={policy ?? (differ ? undefined : (used[0]?.policy ?? DEFAULT_POLICY))}
          own={
            differ
              ? used
                  .map(({ name, policy }) => `in ${name} it ${POLICY_WORDS[policy].toLowerCase()}`)
                  .join("; ")
              : undefined
          }
          onChange={setPolicy}
        />
        {refusal ? (
          <Notice
            tone="bad"
            title={uploads.length > 1 ? "Not every file was sent" : "The file was not loaded"}
            message={refusal}
          />
        ) : (
          <HealthNotice />
        )}
        {busy && <Progress value={sent * 100} aria-label="Sending the file" />}
        <Group gap="xs">
          <Button type="submit" loading={busy} disabled={!canStart || isPreviewing || isAllLeftOut}>
            Upload and load
          </Button>
          <Button
            type="submit"
            id={`${formId}-preview`}
            variant="default"
            loading={isPreviewing}
            disabled={busy || isAllLeftOut}
          >
            Preview
          </Button>
        </Group>
      </form>
      {previewed?.edits === edits &&
        previewed.files.map((file) => (
          <Preview
            key={file.name}
            file={file}
            isOneOfSeveral={uploads.length > 1}
            load={
              <Button type="submit" form={formId} size="xs" loading={busy} disabled={!canStart}>
                Load it
              </Button>
            }
          />
        ))}
    </>
  );
}
