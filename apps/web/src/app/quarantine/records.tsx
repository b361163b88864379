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
const LINES_SHOWN = 10;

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

function Fault({ record }: { record: QuarantineRow }): ReactNode {
  const { original } = record;
  const shown = original.length > LONGEST_ORIGINAL ? `${original.slice(0, LONGEST_ORIGINAL)}…` : original;
  return (
    <>
      <p>
        <LineLink {...record} />: <Message text={record.message} />
      </p>
      <pre>{printable(shown)}</pre>
    </>
  );
}

interface ProblemProps {
  record: QuarantineRow;
  lines: QuarantineRow[];
  withActions: boolean;
}

function Problem({ record, lines, withActions }: ProblemProps): ReactNode {
  const { resolved_run_id, run_id, order_id } = record;
  const isSound = ({ reason }: QuarantineRow): number => Number(reason === "incomplete_order");
  const shown = lines.toSorted((a, b) => isSound(a) - isSound(b)).slice(0, LINES_SHOWN);
  return (
    <li>
      <div className={classes.problem}>
        <b>
          Problem {record.problem_id}
          {order_id && (
            <>
              , order <FileText>{order_id}</FileText>
            </>
          )}
        </b>
        <Dim>{record.source}</Dim> <RunLink run={run_id} />
        {record.batches > 1 && (
          <Link href={href("/quarantine", { problem: record.problem_id, every: true })}>
            in {plural(record.batches, "file")}
          </Link>
        )}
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
        <span className={classes.actions}>{withActions && <Actions record={record} />}</span>
      </div>
      {shown.map((line) => (
        <Fault key={line.line} record={line} />
      ))}
      {lines.length > shown.length && <Dim>The order has more lines, which its file shows.</Dim>}
    </li>
  );
}

const keyOf = ({ problem_id, batch_id }: QuarantineRow): string => `${problem_id} ${batch_id}`;

interface Props {
  records: QuarantineRow[];
  /** Further lines of the same problems. */
  lines?: QuarantineRow[];
  withActions?: boolean;
}

/** Each problem once, with its lines. */
export function Records({ records, lines = [], withActions = true }: Props): ReactNode {
  const problems = new Map(records.map((record) => [keyOf(record), record]));
  const linesOf = (key: string): QuarantineRow[] => [
    ...new Map(
      [...records, ...lines].filter((one) => keyOf(one) === key).map((one) => [one.line, one]),
    ).values(),
  ];
  return (
    <ul className={classes.records}>
      {[...problems].map(([key, record]) => (
        <Problem key={key} record={record} lines={linesOf(key)} withActions={withActions} />
      ))}
    </ul>
  );
}
