"use client";

import { nameOfClose } from "@countonce/pipeline-core/display";
import { Group, NativeSelect, TextInput } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState, useTransition } from "react";
import { Waiting } from "../../components/waiting.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import type { CutOffs } from "./cut-offs.ts";
import { ExportButton } from "./export-button.tsx";
import { LiveFields } from "./live-fields.tsx";
import type { Systems } from "./view.ts";

const ANOTHER_DAY = "another";

interface Props extends Systems {
  sample: boolean;
  /** The day that `children` are about. */
  to: string;
  cutOffs: CutOffs;
  closedThrough: string | null;
  isReady: boolean;
  children: ReactNode;
}

/** The last day is in the address, and the server says what is ready up to it. */
export function ExportForm({ sample, to, cutOffs, closedThrough, children, ...props }: Props): ReactNode {
  const router = useRouter();
  const [reading, read] = useTransition();
  const [day, setDay] = useState(to);
  // A link or the Back button may change the address too.
  useEffect(() => setDay(to), [to]);
  const [wantsToType, setWantsToType] = useState(false);
  const isTyped = wantsToType || !cutOffs.offered.includes(day);
  // A year passes through 0002, 0020 and 0202 as it is typed.
  const isAllowed = (one: string): boolean =>
    !one.startsWith("0") && one >= cutOffs.earliest && one <= cutOffs.latest;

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
          <ExportButton
            {...props}
            to={to}
            sample={sample}
            isReady={props.isReady && day === to && isAllowed(to)}
          />
        </Group>
      </LiveFields>
      {reading ? (
        <Waiting>Adding up the days…</Waiting>
      ) : day === to && to <= cutOffs.latest ? (
        children
      ) : (
        <p role="status">
          Choose a day {cutOffs.earliest.startsWith("0") ? "up" : `from ${cutOffs.earliest}`} to{" "}
          {cutOffs.latest}.
        </p>
      )}
    </>
  );
}
