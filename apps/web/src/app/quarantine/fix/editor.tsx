"use client";

import type { FixContent, FixDraft } from "@countonce/pipeline/operations";
import { formatMoney } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { AnswerOf } from "../../../actions/table.ts";
import { HealthNotice } from "../../../components/health.tsx";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { ChannelName, FileText, Message } from "../../../components/text.tsx";
import { useAnswer } from "../../../components/use-answer.ts";
import { useStartRun } from "../../../components/use-start-run.ts";
import { Waiting } from "../../../components/waiting.tsx";
import { formatDay } from "../../../format.ts";
import { rowOnLine } from "../../../rules/fix-rows.ts";
import { Fields } from "./fields.tsx";

type Verdict = AnswerOf<"fix/check">;

const TYPING_PAUSE_MS = 250;

function faultsOf(verdict: Verdict, content: FixContent): string[] {
  if (typeof verdict === "string") return [verdict];
  const faults = [
    ...verdict.invalid.map(({ line, reason, message }) => {
      const row = rowOnLine(content, line);
      // The reader's count of fields would include the two that the fix adds, which are not shown.
      const isMiscounted =
        reason === "malformed_row" && "rows" in content && !Array.isArray(content.rows[row]);
      return `Row ${row + 1}: ${isMiscounted ? "It does not have one value for each column." : message}`;
    }),
    ...verdict.conflicts.map((id) => `Two rows state event ${id} differently. Make them agree.`),
  ];
  if (faults.length > 0 || verdict.orders.length > 0) return faults;
  return ["The source leaves this row out, so it would load nothing. If that is right, dismiss the problem."];
}

function Validation({ verdict, faults }: { verdict: Verdict | undefined; faults: string[] }): ReactNode {
  if (faults.length > 0) {
    return (
      <Notice tone="warn" title="Not valid yet">
        {faults.map((fault) => (
          <p key={fault}>
            <Message text={fault} />
          </p>
        ))}
      </Notice>
    );
  }
  if (typeof verdict !== "object")
    return (
      <Notice tone="calm" title="Checking…">
        <p>As you type, the rows are read as a run would read them.</p>
      </Notice>
    );
  return (
    <Notice tone="good" title="Valid">
      {verdict.orders.map(({ order_id, status, amount_cents, currency, day, channel }) => (
        <p key={order_id}>
          Order <FileText>{order_id}</FileText>: <b>{formatMoney(amount_cents, currency)}</b>, {status}, on{" "}
          {formatDay(day)} in <ChannelName of={channel} />.
        </p>
      ))}
    </Notice>
  );
}

function Editor({ problem, draft }: { problem: number; draft: FixDraft }): ReactNode {
  const [content, setContent] = useState(draft.content);
  const target = { source: draft.source, snapshot_at: draft.snapshotAt };
  const { answer: verdict, problem: unchecked } = useAnswer("fix/check", target, content, TYPING_PAUSE_MS);
  const { start, canStart, busy, problem: refusal } = useStartRun("fix");
  const faults = unchecked ? [unchecked] : verdict ? faultsOf(verdict, content) : [];
  return (
    <>
      <Fields content={content} onChange={setContent} />
      <div role="status" aria-label="Validation">
        <Validation verdict={verdict} faults={faults} />
      </div>
      {refusal ? <Notice tone="bad" title="The fix was not loaded" message={refusal} /> : <HealthNotice />}
      <div>
        <Button
          size="xs"
          loading={busy}
          disabled={!canStart || !verdict || faults.length > 0}
          onClick={() => start({ ...target, problem }, JSON.stringify(content))}
        >
          Load the fix
        </Button>
      </div>
    </>
  );
}

export function FixEditor({ problem }: { problem: number }): ReactNode {
  const { answer: draft, problem: failure } = useAnswer("fix/draft", { problem });
  return (
    <Panel
      title="As it should be"
      note="It is checked as you type, and compared with the ledger when it loads."
    >
      {failure && <Notice tone="bad" title="The rows cannot be edited" message={failure} />}
      {draft && <Editor problem={problem} draft={draft} />}
      {!draft && !failure && <Waiting>Reading the rows from their file…</Waiting>}
    </Panel>
  );
}
