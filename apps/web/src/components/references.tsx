// Links to the things that pages mention, so that each reads the same everywhere.

import type { ReactNode } from "react";
import { formatDay } from "../format.ts";
import { links, type Parameters, type PayoutName } from "../links.ts";
import { IfMay } from "./actor.tsx";
import { FileText, Link } from "./text.tsx";

interface Identified {
  source: string;
  id: string;
}

type FileLine = { run_id: number | null; file_name: string; line: number };

export function RunLink({ run }: { run: number }): ReactNode {
  return <Link href={links.run(run)}>Run {run}</Link>;
}

export function EventLink({ source, id }: Identified): ReactNode {
  return (
    <Link href={links.event(source, id)}>
      <FileText>{id}</FileText>
    </Link>
  );
}

export function OrderLink({ source, id }: Identified): ReactNode {
  return (
    <Link href={links.order(source, id)}>
      <FileText>{id}</FileText>
    </Link>
  );
}

export function PayoutLink(name: PayoutName): ReactNode {
  return (
    <Link href={links.payout(name)}>
      <FileText>{name.payout}</FileText>
    </Link>
  );
}

export function DayLink({ day, ...parameters }: { day: string } & Parameters): ReactNode {
  return <Link href={links.day(day, parameters)}>{formatDay(day)}</Link>;
}

/** A preview has no run, and its file is not stored, so its lines are plain text. */
export function LineLink({ run_id, file_name, line }: FileLine): ReactNode {
  const place = (
    <>
      <FileText>{file_name}</FileText> line {line}
    </>
  );
  if (run_id === null) return place;
  return (
    <IfMay right="see_rows" otherwise={place}>
      <Link href={links.line(run_id, line)}>{place}</Link>
    </IfMay>
  );
}
