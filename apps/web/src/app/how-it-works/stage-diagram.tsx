import type { ReactNode } from "react";
import classes from "./how-it-works.module.css";

const STAGES = [
  {
    name: "Receive",
    does: "Stores the file's bytes in Postgres. The batch id is a hash of them and the source's settings.",
    exit: "The same file again is the same batch: a replay.",
  },
  {
    name: "Validate",
    does: "Turns each row into an event, and hashes its content. Formatting does not count.",
    exit: "An invalid row gets one reason. An unreadable file is refused.",
  },
  {
    name: "Identity gate",
    does: "Compares each event id and hash with the rest of the file and with the ledger.",
    exit: "One id with two hashes is a conflict, which rejects the run.",
  },
  {
    name: "Commit",
    does: "Locks the source, decides identity again, and writes ledger, facts, groups and quarantine in one transaction.",
    exit: "A retry finds the stored summary, and changes nothing.",
  },
];

export function StageDiagram(): ReactNode {
  return (
    <ol aria-label="The stages of a run" className={classes.stages}>
      {STAGES.map(({ name, does, exit }) => (
        <li key={name}>
          <h3>{name}</h3>
          <p>{does}</p>
          <p>{exit}</p>
        </li>
      ))}
    </ol>
  );
}
