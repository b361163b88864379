"use client";

import type { ReactNode } from "react";
import { ActionButton, ActionForm } from "../../../components/action-form.tsx";
import { Dialog } from "../../../components/dialog.tsx";

export function Dismiss({ run }: { run: number }): ReactNode {
  return (
    <Dialog needs="decide" label="Dismiss" title={`Dismiss run ${run}`}>
      <ActionForm action="runs/dismiss" parameters={{ run }} verb="Dismiss" note="required">
        <p>
          Its file will need no more attention, and any order that only this file has stays out of the totals.
          You can reopen it.
        </p>
      </ActionForm>
    </Dialog>
  );
}

export function Reopen({ run }: { run: number }): ReactNode {
  return (
    <ActionButton action="runs/reopen" parameters={{ run }} failed="Nothing was reopened">
      Reopen
    </ActionButton>
  );
}
