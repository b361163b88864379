import {
  type FindingsOfKind,
  type MonthEnd,
  readMonthEnd,
  STEP_STATES,
  type Step,
  type Task,
} from "@countonce/pipeline/month-end";
import { listFinding } from "@countonce/pipeline/operations";
import { ofWhom } from "@countonce/pipeline-core";
import { plural, printable } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { EXIT, raiseExitStatus } from "../exit-status.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { firstLines } from "../output/table.ts";
import type { Format } from "../output/terminal.ts";

const FINDINGS_SHOWN = 10;

function linesOfTask({ title, message, command }: Task): string[] {
  return [`${title}. ${message}`, ...(command ? [`  countonce ${command}`] : [])];
}

function linesOfFindings({ title, findings }: FindingsOfKind): string[] {
  const ids = findings.slice(0, FINDINGS_SHOWN).map(({ id }) => id);
  const lines = firstLines(
    findings.map(listFinding),
    FINDINGS_SHOWN,
    "finding",
    ({ id, source, text }) => `${id} (${source}) ${text}`,
  );
  return [
    `${title}:`,
    ...[...lines, `If that is right as it is: countonce reconcile accept ${ids.join(" ")} --note "why"`].map(
      (line) => `  ${line}`,
    ),
  ];
}

function linesOf({ outcome, tasks, open, accepted }: Step): string[] {
  const count = accepted.reduce((sum, { findings }) => sum + findings.length, 0);
  const noted = count > 0 ? `${plural(count, "finding was", "findings were")} accepted.` : "";
  const summary = [outcome, noted].filter(Boolean).join(" ");
  return [...tasks.flatMap(linesOfTask), ...open.flatMap(linesOfFindings), ...(summary ? [summary] : [])];
}

function describe({ period, from, through, ofSample, steps }: MonthEnd): string {
  const listed = steps.flatMap((step, i) => [
    `${i + 1}. ${step.title}: ${STEP_STATES[step.state]}`,
    ...linesOf(step).map((line) => `   ${printable(line)}`),
  ]);
  return `Month end ${period}${ofWhom(ofSample)}: every day ${from ? `from ${from} ` : "up "}to ${through}\n\n${listed.join("\n")}\n`;
}

const COLUMNS = (["step", "title", "state", "detail"] as const).map((key) => ({
  key,
  label: key,
  kind: "text" as const,
}));

export const check = connected(
  async (db, period: string, { format, sample = false }: { format: Format; sample?: boolean }) => {
    const monthEnd = await readMonthEnd(db, period, { ofSample: sample, reader: ACTOR });
    const { from, through, steps } = monthEnd;
    const listed = (kinds: FindingsOfKind[]) => kinds.flatMap(({ findings }) => findings.map(listFinding));
    if (format === "csv")
      await printRows(format, COLUMNS, [
        steps.map((step) => ({ ...step, detail: linesOf(step).join("\n") })),
      ]);
    else
      await printResult(
        format,
        {
          period: monthEnd.period,
          from,
          through,
          steps: steps.map((step) => ({ ...step, open: listed(step.open), accepted: listed(step.accepted) })),
        },
        describe(monthEnd),
      );
    if (steps.some(({ step, state }) => state === "left" && step !== "close" && step !== "export"))
      raiseExitStatus(EXIT.failed);
  },
);
