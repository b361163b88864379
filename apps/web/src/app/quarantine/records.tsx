import type { QuarantineRow } from "@countonce/pipeline/lists";
import type { Reason } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { LineLink, RunLink } from "../../components/references.tsx";
import { Tag } from "../../components/tag.tsx";
import { Link, Message, Original } from "../../components/text.tsx";
import { links } from "../../links.ts";
import classes from "./records.module.css";

const LONGEST_ORIGINAL = 2000;

export function remedyFor(reason: Reason): string {
  if (reason === "payload_conflict") return "If the order really changed, send the change as a new event.";
  if (reason === "incomplete_order") return "Mend the order, and deliver all of its lines again.";
  return "Mend the row, and deliver it again.";
}

function Record({ record }: { record: QuarantineRow }): ReactNode {
  const { original, resolved_run_id, run_id } = record;
  return (
    <li>
      <div className={classes.fault}>
        {record.field && <Tag tone={record.state === "open" ? "warn" : "calm"}>{record.field}</Tag>}
        <Message text={record.message} />
        {record.reason === "payload_conflict" && (
          <Link href={`${links.run(run_id)}#conflicts`}>See the difference</Link>
        )}
        {resolved_run_id && (
          <Link href={links.run(resolved_run_id)}>
            <Tag tone="good">resolved by run {resolved_run_id}</Tag>
          </Link>
        )}
      </div>
      <div className={classes.origin}>
        {record.source} <RunLink run={run_id} /> <LineLink {...record} />
      </div>
      <Original
        text={original.length > LONGEST_ORIGINAL ? `${original.slice(0, LONGEST_ORIGINAL)}…` : original}
      />
    </li>
  );
}

export function Records({ records }: { records: QuarantineRow[] }): ReactNode {
  return (
    <ul className={classes.records}>
      {records.map((record) => (
        <Record key={`${record.batch_id} ${record.line}`} record={record} />
      ))}
    </ul>
  );
}
