import { type FindingsOfKind, type MonthEnd, STEP_STATES, type Step } from "@countonce/pipeline/month-end";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Panel, PanelFooter } from "../../components/layout.tsx";
import { Tag } from "../../components/tag.tsx";
import { FileText, Link, Message } from "../../components/text.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { AcceptKind } from "../reconcile/decide.tsx";
import { FindingLine } from "../reconcile/finding-columns.tsx";
import classes from "./month-end.module.css";

const TONES = { done: "good", left: "warn", skipped: "calm" } as const;
const FINDINGS_SHOWN = 10;

function Findings({ kind, title, findings, monthEnd }: FindingsOfKind & { monthEnd: MonthEnd }): ReactNode {
  const { period, ofSample, through } = monthEnd;
  const [{ state, source }] = findings;
  const rest = findings.length - FINDINGS_SHOWN;
  return (
    <>
      <div className={classes.kind}>
        <h3>{title}</h3>
        {state === "open" && findings.length > 1 && (
          <AcceptKind {...{ period, kind, title }} sample={ofSample} count={findings.length} />
        )}
      </div>
      <ul className={classes.findings}>
        {findings.slice(0, FINDINGS_SHOWN).map((finding) => (
          <li key={finding.id}>
            <FindingLine finding={finding} />
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <PanelFooter>
          <Link
            href={href(kind === "unbanked" ? SECTIONS.payouts.path : SECTIONS.reconcile.path, {
              source,
              to: through,
            })}
          >
            {plural(rest, "more finding")}
          </Link>
        </PanelFooter>
      )}
    </>
  );
}

interface Props {
  monthEnd: MonthEnd;
  step: Step;
  number: number;
  /** What does the step on this page. */
  children?: ReactNode;
}

export function StepPanel({ monthEnd, step, number, children }: Props): ReactNode {
  const { title, state, outcome, tasks, open, accepted } = step;
  const acceptedCount = accepted.reduce((sum, { findings }) => sum + findings.length, 0);
  return (
    <Panel
      id={step.step}
      title={`${number}. ${title}`}
      note={outcome && <FileText>{outcome}</FileText>}
      aside={<Tag tone={TONES[state]}>{STEP_STATES[state]}</Tag>}
      flush
    >
      {tasks.length > 0 && (
        <ul className={classes.tasks}>
          {tasks.map(({ title, message, path }) => (
            <li key={title + message}>
              <b>
                {path ? (
                  <Link href={path}>
                    <FileText>{title}</FileText>
                  </Link>
                ) : (
                  <FileText>{title}</FileText>
                )}
              </b>
              <p>
                <Message text={message} />
              </p>
            </li>
          ))}
        </ul>
      )}
      {open.map((kind) => (
        <Findings key={kind.kind} {...kind} monthEnd={monthEnd} />
      ))}
      {acceptedCount > 0 && (
        <details className={classes.accepted}>
          <summary>{plural(acceptedCount, "accepted finding")}</summary>
          {accepted.map((kind) => (
            <Findings key={kind.kind} {...kind} monthEnd={monthEnd} />
          ))}
        </details>
      )}
      {children && <div className={classes.controls}>{children}</div>}
    </Panel>
  );
}
