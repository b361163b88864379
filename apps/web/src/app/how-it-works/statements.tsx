import { SQL_VERSION, STATEMENTS, type Statement } from "@countonce/db/statements";
import type { ReactNode } from "react";
import { Panel } from "../../components/layout.tsx";
import classes from "./how-it-works.module.css";

function StatementList({
  title,
  statements,
}: {
  title: string;
  statements: readonly Statement[];
}): ReactNode {
  return (
    <div className={classes.statements}>
      <h3>{title}</h3>
      {statements.map(({ name, purpose, text }) => (
        <details key={name}>
          <summary>
            <strong>{name}</strong> <span>{purpose}</span>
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
          The statements that this build executes, in order. One with nothing to do is skipped, and a large
          batch runs them without their planner hints. <code>:run</code>, <code>:source</code> and{" "}
          <code>:batch</code> are parameters. <code>:staging</code> holds the validated rows and{" "}
          <code>:judged</code> their outcomes; <code>:ledger</code> and <code>:facts</code> are the source's
          own partitions. Each run records its version, now <code>{SQL_VERSION}</code>.
        </>
      }
    >
      <StatementList title="Identity gate" statements={STATEMENTS.gate} />
      <StatementList title="Commit" statements={STATEMENTS.commit} />
      <StatementList title="A source's first load" statements={STATEMENTS.firstLoad} />
    </Panel>
  );
}
