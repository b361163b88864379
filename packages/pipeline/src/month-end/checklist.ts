// The five steps before a close.

import type { Database } from "@countonce/db";
import {
  type Close,
  readEdgeDay,
  readLastChangeOf,
  readLastVerification,
  readPayoutCounts,
  readSources,
  type Source,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  type Actor,
  addDays,
  type Days,
  laterDay,
  nameOfClose,
  type PayoutState,
  postsFeesOrPayouts,
  SAMPLE_SOURCE,
  salesCheckedBy,
} from "@countonce/pipeline-core";
import { formatCount, formatList, plural } from "@countonce/pipeline-core/display";
import { readObstaclesIn } from "../attention/index.ts";
import { type DaysToClose, filtersOf, readFindingsOfClose } from "../operations/days-to-close.ts";
import { describeAwaitedPayouts } from "../payouts/awaited.ts";
import type { ReportRow } from "../report/read.ts";
import { findingsByKind } from "./findings.ts";
import { type Step, type StepName, stepOf, type Task, tasksOf } from "./step.ts";

interface Scope {
  db: Database;
  tx: Transaction;
  reader: Actor;
  days: DaysToClose;
  /** The standing close of those days. */
  close: Close | null;
}

type Outcome = [Step["state"], string];

/** Any other kind of concern is about something that has not come in, so it is under `files`. Findings are listed one by one instead. */
const STEP_OF_CONCERN: Record<string, StepName | null> = {
  open_findings: null,
  unbanked_payouts: null,
  open_problems: "quarantine",
  unknown_types: "quarantine",
  overlapping_sources: "checks",
  unchecked_findings: "checks",
  unchecked_payouts: "payouts",
  failed_verify: "verify",
  outdated_reading: "verify",
};

/** The part of the days to close that lies between a source's first entry and its last of those days. Null if it has none on them. */
async function readSpan({ tx, days }: Scope, { id }: Source): Promise<Days | null> {
  const to = await readEdgeDay(tx, id, "last entry", addDays(days.through, 1));
  const from = to && to >= (days.from ?? to) && (await readEdgeDay(tx, id, "first"));
  return from ? { from: laterDay(from, days.from ?? from), to } : null;
}

/** Those of a source's checks that have any of the days. One that covers only a part of its `sales` is named with its days. */
async function nameChecks(scope: Scope, checks: Source[], sales: Days): Promise<string[]> {
  const names: string[] = [];
  for (const check of checks) {
    const own = await readSpan(scope, check);
    if (!own) continue;
    const limits = [
      own.from > sales.from && `from ${own.from}`,
      own.to < sales.to && `up to ${own.to}`,
    ].filter(Boolean);
    names.push(limits.length > 0 ? `${check.name} (${limits.join(" ")})` : check.name);
  }
  return names;
}

/** It is done only if every source with sales on these days has a check. */
async function outcomeOfChecks(scope: Scope, sources: Source[], accepted: boolean): Promise<Outcome> {
  const [agreeing, unchecked]: [string[], string[]] = [[], []];
  for (const source of sources.filter(({ settings }) => settings.role !== "check")) {
    const sales = source.name !== SAMPLE_SOURCE && (await readSpan(scope, source));
    if (!sales) continue;
    const checks = sources.filter(({ settings }) => salesCheckedBy(settings) === source.name);
    const names = await nameChecks(scope, checks, sales);
    if (names.length === 0) unchecked.push(source.name);
    agreeing.push(...names);
  }
  if (agreeing.length === 0)
    return [
      "skipped",
      "No Z reports or payments cover these days. Add them as a source to have the sales checked.",
    ];
  const agree = `agree with ${formatList(agreeing)}${accepted ? ", but for what was accepted" : ""}.`;
  return unchecked.length > 0
    ? ["skipped", `No Z reports or payments cover ${formatList(unchecked)}. The other sales ${agree}`]
    : ["done", `The sales ${agree}`];
}

async function outcomeOfPayouts({ tx, days }: Scope, sources: Source[]): Promise<Outcome> {
  const counts: { state: PayoutState; count: number }[] = [];
  for (const { name: source } of sources.filter(({ settings }) => postsFeesOrPayouts(settings)))
    counts.push(...(await readPayoutCounts(tx, { source, from: days.from ?? undefined, to: days.through })));
  const countOf = (...states: PayoutState[]): number =>
    counts.reduce((sum, { state, count }) => sum + (states.includes(state) ? count : 0), 0);
  const [banked, accepted, unchecked] = [
    countOf("banked", "tied"),
    countOf("accepted"),
    countOf("unchecked"),
  ];
  if (unchecked > 0)
    return [
      "skipped",
      `No bank statement covers ${plural(unchecked, "payout")}. Load one to see that the money arrived.`,
    ];
  if (banked + accepted === 0) return ["skipped", "No provider's statement has a payout on these days."];
  const others = accepted > 0 ? `, and ${formatCount(accepted)} accepted as missing` : "";
  return ["done", `${plural(banked, "payout")} found at the bank${others}.`];
}

/** A verification vouches only for what was loaded before it began. */
async function readUnverified({ tx, days }: Scope): Promise<Task[]> {
  const last = await readLastVerification(tx);
  const changed = await readLastChangeOf(tx, days.from, days.through);
  if (last && !(changed && Date.parse(changed) > Date.parse(last.at))) return [];
  return [
    {
      title: last ? "These days have changed since the last verification" : "Nothing has been verified yet",
      message: "A verification works every figure out again from the ledger, and changes nothing.",
      path: null,
      command: "verify",
    },
  ];
}

export async function readChecklist(scope: Scope, rows: ReportRow[] | null): Promise<Step[]> {
  const { db, tx, reader, days, close } = scope;
  const { ofSample } = days;
  const sources = (await readSources(tx)).filter(({ is_sample }) => is_sample === ofSample);
  const obstacles = await readObstaclesIn(db, tx, filtersOf(days), ofSample, reader);
  const [open, accepted] = [
    await readFindingsOfClose(tx, days, "open"),
    await readFindingsOfClose(tx, days, "accepted"),
  ];
  const found = (step: StepName, own: Task[] = []) => ({
    tasks: obstacles
      .filter(({ kind }) => (kind in STEP_OF_CONCERN ? STEP_OF_CONCERN[kind] : "files") === step)
      .flatMap(tasksOf)
      .concat(own),
    open: findingsByKind(open, step),
    accepted: findingsByKind(accepted, step),
  });
  const noSales = {
    title: `No sales are loaded for ${nameOfClose(days.through)}`,
    message: "Load the month's export from your till or shop.",
    path: sources.length > 1 ? "/upload" : "/sources/new",
    command: "ingest FILE --source NAME",
  };
  const isEmpty = rows?.every(({ period }) => period !== days.through.slice(0, 7));
  const awaited = (await describeAwaitedPayouts(tx, days.through, ofSample)).map((message) => ({
    title: "Load the next bank statement",
    message,
    path: "/upload",
    command: "payouts --state awaited",
  }));
  const checks = found("checks");
  return [
    stepOf("files", found("files", isEmpty ? [noSales] : []), [
      "done",
      close?.doubts.length
        ? `No file is waiting. The close accepted ${formatList(close.doubts)}.`
        : "No file is waiting, and no sales are known to be missing.",
    ]),
    stepOf("quarantine", found("quarantine"), ["done", "No row of these days is left to fix."]),
    stepOf("checks", checks, await outcomeOfChecks(scope, sources, checks.accepted.length > 0)),
    stepOf("payouts", found("payouts", awaited), await outcomeOfPayouts(scope, sources)),
    stepOf("verify", found("verify", await readUnverified(scope)), [
      "done",
      "Every figure was worked out again from the ledger, and agrees.",
    ]),
  ];
}
