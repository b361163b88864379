import type { Verdict } from "@countonce/pipeline/overview";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import { FileText, Link } from "../../components/text.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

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
