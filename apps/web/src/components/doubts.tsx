import { type Concern, whatFiguresMayBe } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "./notice.tsx";
import { Link } from "./text.tsx";

/** Says what may still change the totals shown. */
export function Doubts({ doubts }: { doubts: readonly Concern[] }): ReactNode {
  if (doubts.length === 0) return null;
  const may = whatFiguresMayBe(doubts);
  return (
    <Notice tone="warn" title={may ? `These totals may be ${may}` : "Money may be missing from the bank"}>
      {doubts.map(({ title, path }) => (
        <p key={title}>{path ? <Link href={path}>{title}</Link> : title}</p>
      ))}
    </Notice>
  );
}
