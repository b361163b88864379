"use client";

import { nameOfClose } from "@countonce/pipeline-core/display";
import { Group, NativeSelect, TextInput } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState, useTransition } from "react";
import { IfMay } from "../../components/actor.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { Dim } from "../../components/text.tsx";
import { Waiting } from "../../components/waiting.tsx";
import { href, links } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import type { CutOffs } from "./cut-offs.ts";
import { LiveFields } from "./live-fields.tsx";
import { BriefSums } from "./sums.tsx";

const ANOTHER_DAY = "another";

interface Props {
  sample: boolean;
  /** The day that `children` are about. */
  to: string;
  cutOffs: CutOffs;
  closedThrough: string | null;
  systems: { value: string; label: string }[];
  usualSystem: string;
  isReady: boolean;
  children: ReactNode;
}

/** The last day is in the address, and the server says what is ready up to it. */
export function ExportForm({ sample, to, cutOffs, closedThrough, systems, ...props }: Props): ReactNode {
  const router = useRouter();
  const [reading, read] = useTransition();
  const [format, setFormat] = useState(props.usualSystem);
  const [day, setDay] = useState(to);
  // A link or the Back button may change the address too.
  useEffect(() => setDay(to), [to]);
  const [wantsToType, setWantsToType] = useState(false);
  const isTyped = wantsToType || !cutOffs.offered.includes(day);
  // A year passes through 0002, 0020 and 0202 as it is typed.
  const isAllowed = (one: string): boolean =>
    !one.startsWith("0") && one >= cutOffs.earliest && one <= cutOffs.latest;
  const system = systems.find(({ value }) => value === format)?.label;

  function choose(chosen: string): void {
    setDay(chosen);
    if (isAllowed(chosen))
      read(() => router.replace(href(SECTIONS.books.path, { sample, to: chosen }), { scroll: false }));
  }

  return (
    <>
      <LiveFields>
        <Group gap="sm" align="flex-end">
          <NativeSelect
            label="Up to the end of"
            value={isTyped ? ANOTHER_DAY : day}
            data={[
              ...cutOffs.offered.map((value) => ({
                value,
                label: nameOfClose(value) + (value <= (closedThrough ?? "") ? " (closed)" : ""),
              })),
              { value: ANOTHER_DAY, label: "Another day" },
            ]}
            onChange={({ target: { value } }) => {
              setWantsToType(value === ANOTHER_DAY);
              if (value !== ANOTHER_DAY) choose(value);
            }}
          />
          {isTyped && (
            <TextInput
              type="date"
              label="Last day"
              value={day}
              min={cutOffs.earliest}
              max={cutOffs.latest}
              error={!isAllowed(day)}
              onChange={({ target }) => {
                setWantsToType(true);
                choose(target.value);
              }}
            />
          )}
          <IfMay right="export" otherwise={<Dim>Only an admin can export.</Dim>}>
            <NativeSelect
              label="Accounting system"
              value={format}
              data={format ? systems : [{ value: "", label: "Choose" }, ...systems]}
              onChange={({ target }) => setFormat(target.value)}
            />
            <ConfirmDialog
              needs="export"
              label="Preview the export"
              title={`Export up to ${to}`}
              button={{
                size: "sm",
                variant: "filled",
                disabled: !props.isReady || !format || day !== to || !isAllowed(to),
              }}
              action="books/export"
              parameters={{ to, format, sample }}
              waiting="Checking and adding up the days…"
              refused="It cannot be exported"
              terms={(preview) =>
                preview.export === null ? null : { verb: `Make export ${preview.export}` }
              }
              onDone={(made) => made.export !== null && router.push(links.export(made.export, sample))}
            >
              {(preview) =>
                preview.export === null ? (
                  <p>There is nothing to export up to {to}.</p>
                ) : (
                  <>
                    <p>
                      This records export {preview.export}, and gives you its files for {system}. No later
                      export has these amounts, so be sure to import it.
                    </p>
                    <BriefSums {...preview} />
                    <Doubts doubts={preview.doubts} />
                    {preview.doubts.length > 0 && <p>If they change, a later export has the difference.</p>}
                  </>
                )
              }
            </ConfirmDialog>
          </IfMay>
        </Group>
      </LiveFields>
      {reading ? (
        <Waiting>Adding up the days…</Waiting>
      ) : day === to && to <= cutOffs.latest ? (
        props.children
      ) : (
        <p role="status">
          Choose a day {cutOffs.earliest.startsWith("0") ? "up" : `from ${cutOffs.earliest}`} to{" "}
          {cutOffs.latest}.
        </p>
      )}
    </>
  );
}
