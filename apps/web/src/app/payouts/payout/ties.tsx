"use client";

import type { ReactNode } from "react";
import { ActionForm } from "../../../components/action-form.tsx";
import { Dialog } from "../../../components/dialog.tsx";
import type { PayoutName } from "../../../links.ts";

/** Its children say what would be tied, and what difference that leaves. */
export function Tie({
  children,
  ...parameters
}: PayoutName & { bank: string; line: string; children: ReactNode }): ReactNode {
  return (
    <Dialog needs="decide" label="Tie" title="Tie the payout to this line" compact>
      <ActionForm
        action="payouts/tie"
        parameters={parameters}
        verb="Tie them"
        note="required"
        failed="Nothing was tied"
      >
        {children}
      </ActionForm>
    </Dialog>
  );
}

export function Untie(parameters: PayoutName): ReactNode {
  return (
    <Dialog needs="decide" label="Untie" title="Untie the payout from its line" compact>
      <ActionForm
        action="payouts/untie"
        parameters={parameters}
        verb="Untie them"
        note="optional"
        failed="Nothing was untied"
      >
        <p>The payout is then matched by its amount again, and the line is free for another.</p>
      </ActionForm>
    </Dialog>
  );
}
