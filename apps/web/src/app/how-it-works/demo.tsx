import type { Database } from "@countonce/db";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { may } from "@countonce/pipeline-core/access";
import { formatList, plural, type Summary } from "@countonce/pipeline-core/display";
import type { PropsWithChildren, ReactNode } from "react";
import { Conflict } from "../../components/conflict.tsx";
import { CHANGE_COLUMNS } from "../../components/group-columns.tsx";
import { Notice } from "../../components/notice.tsx";
import { RunLink } from "../../components/references.tsx";
import { byPlace, Table } from "../../components/table.tsx";
import { RunStatusTag } from "../../components/tag.tsx";
import { Dim } from "../../components/text.tsx";
import { reader } from "../../data/actor.ts";
import { database } from "../../data/database.ts";
import { explain } from "../../data/explain.ts";
import { OUTCOME_NAMES, OUTCOMES } from "../../outcomes.ts";
import { type DemoState, readDemoState } from "./demo-state.ts";
import { DEMO_STEPS, type DemoStep, readDemoFile } from "./demo-steps.ts";
import classes from "./how-it-works.module.css";
import { StepButton } from "./step-button.tsx";

const COLUMNS_SHOWN = ["event_id", "order_id", "channel", "amount_cents"];

async function fileTable(round: number, step: DemoStep): Promise<ReactNode> {
  // The demo's own files have no quotes.
  const [header = [], ...rows] = (await readDemoFile(round, step))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const columns = COLUMNS_SHOWN.map((label) => ({
    label,
    cell: (row: string[]) => row[header.indexOf(label)] || <Dim>empty</Dim>,
  }));
  return (
    <div className={classes.file}>
      <Table
        label={`File for: ${step.title}`}
        columns={columns}
        rows={rows}
        keyOf={byPlace}
        isMarked={(row) => rows.indexOf(row) === step.markedRow}
      />
    </div>
  );
}

async function result(db: Database, step: DemoStep, summary: Summary): Promise<ReactNode> {
  const run = String(summary.run_id);
  const actor = await reader();
  const [changes, conflicts] = await Promise.all([
    readPage(db, LISTS.changes, { run }),
    may(actor, "see_rows") ? readPage(db, LISTS.conflicts, { run }, { reader: actor }) : null,
  ]);
  const counts = OUTCOME_NAMES.filter((outcome) => summary[outcome] > 0 || outcome === "new").map(
    (outcome) => `${summary[outcome]} ${OUTCOMES[outcome].label.toLowerCase()}`,
  );
  return (
    <>
      <p role="status">
        <RunLink run={summary.run_id} /> <RunStatusTag status={summary.status} />{" "}
        <b>{summary.conflicts > 0 ? plural(summary.conflicts, "conflict") : counts.join(", ")}.</b>{" "}
        {changes.rows.length === 0 && "No total changed."}
      </p>
      {conflicts?.rows.map((conflict) => (
        <Conflict key={conflict.line} conflict={conflict} run={summary} />
      ))}
      {changes.rows.length > 0 && (
        <div className={classes.file}>
          <Table
            label={`Totals changed by: ${step.title}`}
            columns={CHANGE_COLUMNS}
            rows={changes.rows}
            keyOf={({ day, channel, currency }) => [day, channel, currency]}
          />
        </div>
      )}
    </>
  );
}

function NextStep({ state: { round, unfinished }, step }: { state: DemoState; step: DemoStep }): ReactNode {
  const last = unfinished?.summary;
  return (
    <>
      {last && last.status !== "running" && (
        <Notice
          tone="bad"
          title={`Run ${last.run_id} was ${last.status}`}
          message={last.error?.message ?? "Try the step again."}
        />
      )}
      <StepButton
        key={`${round} ${last?.run_id} ${last?.status}`}
        round={round}
        step={step.key}
        running={last?.status === "running"}
      >
        {step.action}
      </StepButton>
    </>
  );
}

type StepProps = PropsWithChildren<{ step: DemoStep; state: "taken" | "next" | "later" }>;

function Step({ step, state, children }: StepProps): ReactNode {
  return (
    <li className={classes.step} data-state={state}>
      <h3>{step.title}</h3>
      <p>{step.explanation}</p>
      {children}
    </li>
  );
}

async function liveDemo(db: Database): Promise<ReactNode> {
  const state = await readDemoState(db);
  const { round, taken, outdated, disturbedBy } = state;
  const steps = DEMO_STEPS.map(async (step, position) => {
    if (position > taken.length) return <Step key={step.key} step={step} state="later" />;
    const run = taken[position];
    return (
      <Step key={step.key} step={step} state={run ? "taken" : "next"}>
        {step.file !== DEMO_STEPS[position - 1]?.file && (await fileTable(round, step))}
        {run ? await result(db, step, run.summary) : <NextStep state={state} step={step} />}
      </Step>
    );
  });
  return (
    <>
      {disturbedBy && (
        <Notice
          tone="calm"
          title="The demo starts afresh"
          message={`Run ${disturbedBy} changed its orders, so its steps would no longer show what they say.`}
        />
      )}
      {outdated.length > 0 && (
        <Notice
          tone="calm"
          title="The saved demo is not shown"
          message={`It ran with another ${formatList(outdated)} than this console has, so it proves nothing about this one. Run it afresh below.`}
        />
      )}
      <ol aria-label="Demo steps" className={classes.steps}>
        {await Promise.all(steps)}
      </ol>
      {(taken.length > 0 || state.unfinished) && (
        <StepButton
          key={round}
          quiet={taken.length < DEMO_STEPS.length}
          round={round + 1}
          step={DEMO_STEPS[0]?.key ?? ""}
        >
          Run it afresh
        </StepButton>
      )}
    </>
  );
}

export async function Demo(): Promise<ReactNode> {
  try {
    await reader();
    return await liveDemo(database());
  } catch (thrown) {
    return (
      <>
        <Notice tone="bad" title="The demo cannot run now" message={explain(thrown).message} />
        <ol aria-label="Demo steps" className={classes.steps}>
          {DEMO_STEPS.map((step) => (
            <Step key={step.key} step={step} state="later" />
          ))}
        </ol>
      </>
    );
  }
}
