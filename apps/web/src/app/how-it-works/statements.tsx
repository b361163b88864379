import { SHOWN_SQL, SQL_VERSION } from "@countonce/pipeline/runs";
import type { ReactNode } from "react";
import { Panel } from "../../components/layout.tsx";
import classes from "./how-it-works.module.css";

function StatementList({ title, stage }: { title: string; stage: keyof typeof SHOWN_SQL }): ReactNode {
  return (
    <div className={classes.statements}>
      <h3>{title}</h3>
      {SHOWN_SQL[stage].map(({ title, purpose, text }) => (
        <details key={title}>
          <summary>
            <strong>{title}</strong> <span>{purpose}</span>
          </summary>
          <pre>{text}</pre>
        </details>
      ))}
    </div>
  );
}

export function Statements(): ReactNode {
  return (
    <Panel
      title="The SQL"
      note={
        <>
          The statements that this build executes, in order, as they compile for run 12 of source 3. One with
          nothing to do is skipped. Each <code>offset 0</code> asks for an index look-up for each row; a large
          batch leaves most of them out, and scans instead. The <code>staging</code> table holds the validated
          rows, and <code>judged</code> their outcomes. Each run records its version, now{" "}
          <code>{SQL_VERSION}</code>.
        </>
      }
    >
      <StatementList title="Identity gate" stage="gate" />
      <StatementList title="Commit" stage="commit" />
    </Panel>
  );
}
