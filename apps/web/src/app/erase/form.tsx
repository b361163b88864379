"use client";

import { describeFound, type Erasure } from "@countonce/pipeline-core/display";
import { Stack, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Panel } from "../../components/layout.tsx";
import { Outcome, Preview } from "./found.tsx";

export function EraseForm(): ReactNode {
  const [text, setText] = useState("");
  const [done, setDone] = useState<Erasure>();
  const values = text.split("\n").filter((line) => line.trim() !== "");

  return (
    <Panel
      title="Who"
      note="Every row that holds one of these is erased. Nothing is erased until you confirm."
    >
      <Stack gap="xs" align="flex-start">
        <Textarea
          label="E-mail address, phone number or name"
          description="One on each line, in any case. Only a keyed hash of each is kept."
          size="xs"
          w="min(100%, 420px)"
          rows={3}
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setDone(undefined);
          }}
        />
        <ConfirmDialog
          label="Search"
          title="Erase this customer?"
          needs="erase"
          wide
          button={{ disabled: values.length === 0 }}
          action="erase"
          parameters={{}}
          body={{ values }}
          waiting="Searching every table and stored file."
          refused="That did not work"
          terms={(erasure) => ({
            verb: describeFound(erasure).length > 0 ? "Erase for good" : "Keep it out of later deliveries",
          })}
          onDone={(erasure) => {
            setText("");
            setDone(erasure);
          }}
        >
          {(erasure) => <Preview erasure={erasure} />}
        </ConfirmDialog>
      </Stack>
      {done && <Outcome erasure={done} />}
    </Panel>
  );
}
