import { formatCount, plural, type Summary } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { links, outcomeLink } from "../links.ts";
import { OUTCOME_NAMES, OUTCOMES } from "../outcomes.ts";
import { Panel } from "./layout.tsx";
import classes from "./reconciliation.module.css";
import { Link } from "./text.tsx";

/** A committed run's rows, each under its one outcome. */
export function Reconciliation({ summary, pruned }: { summary: Summary; pruned?: boolean }): ReactNode {
  const occurred = OUTCOME_NAMES.filter((outcome) => summary[outcome] > 0);
  return (
    <Panel
      title="Reconciliation"
      note={`Every row has exactly one outcome. Accepted: ${plural(summary.accepted, "event")}, the new and the ignored.`}
    >
      <div className={classes.bar} aria-hidden>
        {occurred.map((outcome) => (
          <i key={outcome} style={{ flexGrow: summary[outcome], background: OUTCOMES[outcome].colour }} />
        ))}
      </div>
      <div className={classes.sum}>
        <a href={pruned ? undefined : links.file(summary.run_id)} className={classes.term}>
          <b>{formatCount(summary.input_rows)}</b> <span>rows read</span>{" "}
          <small>{pruned ? "the file was pruned" : "download the file"}</small>
        </a>
        {OUTCOME_NAMES.map((outcome, position) => {
          const { label, meaning, colour } = OUTCOMES[outcome];
          const term = { className: classes.term, "data-sign": position === 0 ? "=" : "+" };
          const content = (
            <>
              <b>{formatCount(summary[outcome])}</b>{" "}
              <span>
                <i style={{ background: colour }} />
                {label}
              </span>{" "}
              <small>{meaning}</small>
            </>
          );
          return summary[outcome] > 0 ? (
            <Link key={outcome} href={outcomeLink(summary.run_id, outcome)} {...term}>
              {content}
            </Link>
          ) : (
            <div key={outcome} {...term}>
              {content}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
