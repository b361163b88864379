import type { Database } from "@countonce/db";
import { readYesterday } from "@countonce/pipeline/reconcile";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { FileText, Link } from "../../components/text.tsx";
import { href } from "../../links.ts";
import { type Verdict, verdictOn } from "../../rules/verdict.ts";
import { SECTIONS } from "../../sections.ts";

/** Null until a source of the user's own has sales. */
export async function readVerdict(db: Database): Promise<Verdict | null> {
  const { sources, lastDay } = await readYesterday(db);
  return lastDay ? verdictOn(sources, lastDay) : null;
}

export function YesterdayLine({ verdict }: { verdict: Verdict | null }): ReactNode {
  if (!verdict) return null;
  return (
    <Notice tone={verdict.tone}>
      <p>
        <b>{verdict.answer}</b> <FileText>{verdict.why}</FileText>{" "}
        <Link href={href(SECTIONS.reconcile.path, { source: verdict.source })}>See each channel</Link>
      </p>
    </Notice>
  );
}
