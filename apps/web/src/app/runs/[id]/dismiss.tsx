"use client";

import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { ConfirmForm } from "../../../components/confirm-form.tsx";
import { Dialog } from "../../../components/dialog.tsx";
import { Notice } from "../../../components/notice.tsx";
import { useAction } from "../../../components/use-action.ts";

export function Dismiss({ run }: { run: number }): ReactNode {
  const { post, busy, problem } = useAction<number[]>();
  return (
    <Dialog needs="decide" label="Dismiss" title={`Dismiss run ${run}`}>
      <p>
        Its file will need no more attention, and any order that only this file has stays out of the totals.
        You can reopen it.
      </p>
      <ConfirmForm
        terms={{ verb: "Dismiss", note: "required" }}
        busy={busy}
        problem={problem}
        onSubmit={(note) => post("/actions/runs/dismiss", { run }, { note })}
      />
    </Dialog>
  );
}

export function Reopen({ run }: { run: number }): ReactNode {
  const { post, busy, problem } = useAction<number[]>();
  return (
    <>
      <Button
        variant="default"
        size="xs"
        loading={busy}
        onClick={() => post("/actions/runs/reopen", { run })}
      >
        Reopen
      </Button>
      {problem && <Notice tone="bad" title="Nothing was reopened" message={problem} />}
    </>
  );
}
