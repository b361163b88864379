import type { QuarantineRow } from "@countonce/pipeline/lists";
import { plural, printable, type Reason } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { LinkButton } from "../../components/buttons.tsx";
import { LineLink, RunLink } from "../../components/references.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, FileText, Link, Message } from "../../components/text.tsx";
import { href, links } from "../../links.ts";
import { Decide } from "./decide.tsx";
import classes from "./records.module.css";

const LONGEST_ORIGINAL = 2000;

export function remedyFor(reason: Reason): string {
  if (reason === "payload_conflict")
    return "Settle it from the difference, or send the change as a new event.";
  if (reason === "incomplete_order") return "Fix the order here, or deliver all of its lines again.";
  return "Fix the row here, or deliver it again.";
}

function Actions({ record: { problem_id, state, reason } }: { record: QuarantineRow }): ReactNode {
  const filters = { problem: String(problem_id) };
  if (state === "dismissed") return <Decide kind="reopen" filters={filters} />;
  if (state !== "open") return null;
  return (
    <>
      {reason !== "payload_conflict" && (
        <LinkButton href={href("/quarantine/fix", filters)} size="compact-xs">
          Fix
        </LinkButton>
      )}
      <Decide kind="dismiss" filters={filters} />
    </>
  );
}

function Record({ record, withActions }: { record: QuarantineRow; withActions: boolean }): ReactNode {
  const { original, resolved_run_id, run_id } = record;
  const shown = original.length > LONGEST_ORIGINAL ? `${original.slice(0, LONGEST_ORIGINAL)}…` : original;
  return (
    <li>
      <div className={classes.fault}>
        {record.field && <Tag tone={record.state === "open" ? "warn" : "calm"}>{record.field}</Tag>}
        <Message text={record.message} />
        {record.reason === "payload_conflict" && (
          <Link href={`${links.run(run_id)}#conflicts`}>See the difference</Link>
        )}
        {record.state === "dismissed" && (
          <span>
            <Tag tone="calm">dismissed</Tag> <FileText>{record.note ?? ""}</FileText>{" "}
            <Dim>
              by <FileText>{record.decided_by ?? ""}</FileText>
            </Dim>
          </span>
        )}
        {resolved_run_id && (
          <Link href={links.run(resolved_run_id)}>
            <Tag tone="good">resolved by run {resolved_run_id}</Tag>
          </Link>
        )}
      </div>
      <div className={classes.origin}>
        No. {record.problem_id} · {record.source} <RunLink run={run_id} /> <LineLink {...record} />
        {record.batches > 1 && (
          <Link href={href("/quarantine", { problem: record.problem_id, every: true })}>
            in {plural(record.batches, "file")}
          </Link>
        )}
        {withActions && <Actions record={record} />}
      </div>
      <pre>{printable(shown)}</pre>
    </li>
  );
}

export function Records({
  records,
  withActions = true,
}: {
  records: QuarantineRow[];
  withActions?: boolean;
}): ReactNode {
  return (
    <ul className={classes.records}>
      {records.map((record) => (
        <Record key={`${record.batch_id} ${record.line}`} record={record} withActions={withActions} />
      ))}
    </ul>
  );
}
