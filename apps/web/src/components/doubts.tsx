import type { Concern } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "./notice.tsx";
import { Link } from "./text.tsx";

/** Says what may still change the totals shown. */
export function Doubts({ doubts }: { doubts: readonly Concern[] }): ReactNode {
  if (doubts.length === 0) return null;
  const may = [...new Set(doubts.map(({ figures }) => figures))].sort().join(" or ");
  return (
    <Notice tone="warn" title={`These totals may be ${may}`}>
      {doubts.map(({ title, path }) => (
        <p key={title}>{path ? <Link href={path}>{title}</Link> : title}</p>
      ))}
    </Notice>
  );
}
