"use client";

import type { Choices, Start } from "@countonce/pipeline/set-up";
import { printable } from "@countonce/pipeline-core/display";
import type { SourceOptions } from "@countonce/pipeline-core/source-file";
import { Button, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { FileDrop } from "../../../components/file-drop.tsx";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { useAnswer } from "../../../components/use-answer.ts";
import { Waiting } from "../../../components/waiting.tsx";
import { Mapping } from "./mapping.tsx";
import { Options } from "./options.tsx";
import { Reading } from "./reading.tsx";
import { SaveChange } from "./save-change.tsx";
import { SaveNew } from "./save-new.tsx";
import classes from "./source-form.module.css";
import type { Starts } from "./starts.ts";
import type { Surroundings } from "./surroundings.ts";
import { Sum, Totals } from "./totals.tsx";

const TYPING_MS = 250;

interface Props {
  /** The source to change. Without it, the form adds one. */
  stored?: { name: string; version: number; yaml: string; options: SourceOptions };
  /** For a new source that starts without a file. */
  starts?: Starts | undefined;
  surroundings: Surroundings;
}

/** Makes "Café Bondi" into "Cafe-Bondi" as it is typed, since a name is also a folder and a part of an address. */
function asName(typed: string): string {
  return typed
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\w.]+/g, "-");
}

export function SourceForm({ stored, starts, surroundings }: Props): ReactNode {
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState<Choices>({ source: stored?.name, options: {} });
  const { answer, earlier, problem } = useAnswer(
    file || stored || choices.start ? "source/set-up" : null,
    file ? { choices: JSON.stringify(choices) } : {},
    file ?? choices,
    TYPING_MS,
  );
  const shown = answer ?? earlier;
  const change = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const yaml = answer?.isReady ? answer.yaml : null;
  const isByHand = choices.yaml !== undefined;
  const name = stored?.name ?? choices.name ?? shown?.name ?? "";
  const open = shown?.menus.filter(({ reply }) => reply === null) ?? [];

  function rename(to: string): void {
    const { inbox } = choices.options;
    change({
      name: to,
      options: { ...choices.options, inbox: inbox && { ...inbox, path: `${surroundings.inboxRoot}${to}` } },
    });
  }

  function begin(chosen: File | undefined, start?: Start): void {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // What the last file held says nothing of this one.
    const { role: _role, settles: _settles, posts: _posts, types: _types, ...general } = choices.options;
    setFile(chosen);
    setChoices({
      source: choices.source,
      start,
      name: choices.name,
      options: stored ? choices.options : { zone, ...general },
    });
  }

  return (
    <>
      <Panel title={stored ? "Columns" : starts ? "Where its orders come from" : "The export"}>
        {starts ? (
          <NativeSelect
            label={starts.label}
            description={starts.description}
            maw={620}
            value={choices.start ?? ""}
            data={[{ value: "", label: "Choose", disabled: true }, ...starts.choices]}
            onChange={({ target }) => begin(undefined, target.value as Start)}
          />
        ) : (
          <FileDrop
            label={stored ? "To change its columns, start from an export" : "File"}
            description="Choose one, or drop it here: CSV, TSV, JSON, JSON Lines, XLSX, or a bank's OFX or CAMT. A month's orders show the most."
            onChange={([chosen]) => begin(chosen)}
          />
        )}
        {file && <Reading choices={choices} isNeeded={problem !== undefined && !shown} onChange={change} />}
        {file && !shown && !problem && <Waiting>Reading the file…</Waiting>}
      </Panel>
      {problem && (
        <Notice
          tone="bad"
          title={shown || !file ? "It cannot be read so" : "The file cannot be read"}
          message={problem}
        />
      )}
      {shown?.glimpse && (
        <Mapping
          glimpse={shown.glimpse}
          preset={shown.preset}
          holds={shown.holds}
          chosen={choices.columns ?? {}}
          onChange={(columns) => change({ columns })}
        />
      )}
      {shown && shown.menus.length > 0 && (
        <Panel
          title="Questions"
          note={
            open.length > 0
              ? file
                ? "The file cannot settle these by itself."
                : "Its files will not say."
              : "All are answered."
          }
          aside={<Sum preview={shown.glimpse?.preview} isStale={!answer && !problem} />}
        >
          <div className={classes.questions}>
            {shown.menus.map(({ prompt, choices: labels }) => (
              <NativeSelect
                key={prompt}
                label={printable(prompt)}
                value={choices.replies?.[prompt] ?? ""}
                data={[
                  { value: "", label: "Choose" },
                  ...labels.map((value) => ({ value, label: printable(value) })),
                ]}
                onChange={({ target }) => change({ replies: { ...choices.replies, [prompt]: target.value } })}
              />
            ))}
          </div>
        </Panel>
      )}
      {(shown || stored || isByHand) && (
        <Panel title="Settings">
          {!isByHand && (
            <div className={classes.fields}>
              {!stored && (
                <TextInput
                  label="Name"
                  description="It cannot be changed later."
                  value={name}
                  onChange={({ target }) => rename(asName(target.value))}
                />
              )}
              <Options
                name={name}
                options={{ ...stored?.options, ...shown?.options, ...choices.options }}
                setUp={shown}
                surroundings={surroundings}
                onChange={(options) => change({ options: { ...choices.options, ...options } })}
              />
            </div>
          )}
          <details className={classes.yaml}>
            <summary>All of it as YAML</summary>
            <Textarea
              aria-label="The source's YAML"
              autosize
              minRows={6}
              spellCheck={false}
              value={choices.yaml ?? shown?.yaml ?? stored?.yaml}
              onChange={({ target }) => change({ yaml: target.value })}
            />
            {isByHand && (
              <Button size="xs" variant="default" onClick={() => change({ yaml: undefined })}>
                Drop these edits, and go back to the lists
              </Button>
            )}
          </details>
        </Panel>
      )}
      {shown?.glimpse && (
        <Totals
          preview={shown.glimpse.preview}
          assumptions={shown.assumptions}
          types={choices.options.types ?? {}}
          onMap={isByHand ? undefined : (types) => change({ options: { ...choices.options, types } })}
          isStale={!answer && !problem}
        />
      )}
      {shown && shown.remarks.length > 0 && (
        <Notice tone="calm" title="Worth knowing" message={shown.remarks.join("\n")} />
      )}
      {shown && !shown.isReady && (
        <Notice
          tone="warn"
          title="Before it can be saved"
          message={
            shown.obstacles.join("\n") ||
            open.map(({ prompt }) => `Answer under Questions: ${prompt}`).join("\n")
          }
        />
      )}
      {stored ? (
        <SaveChange source={stored.name} version={stored.version} yaml={yaml} />
      ) : (
        shown && <SaveNew file={file} yaml={yaml} isSnapshot={shown.isSnapshot} />
      )}
    </>
  );
}
