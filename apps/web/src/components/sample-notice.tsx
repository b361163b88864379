import { SAMPLE_PAYMENTS, SAMPLE_SHOPS, SAMPLE_SOURCE } from "@countonce/pipeline-core";
import type { ReactNode } from "react";
import { NEW_SOURCE } from "../links.ts";
import { SECTIONS } from "../sections.ts";
import { Notice } from "./notice.tsx";
import { Link } from "./text.tsx";

const HINTS: Record<string, string> = {
  [SAMPLE_SOURCE]: "The guided demo delivers them.",
  [SAMPLE_SHOPS]: "Its closes and exports are apart from yours, so try them freely.",
  [SAMPLE_PAYMENTS]: "The bank kept a fee of one payout in April, which is there for you to tie to its line.",
};

export function SampleNotice({ source }: { source: string | undefined }): ReactNode {
  if (!source || !Object.hasOwn(HINTS, source)) return null;
  return (
    <Notice tone="accent" title="This is the sample">
      <p>
        Its orders are made up, and never count in your own totals. {HINTS[source]}{" "}
        <Link href={NEW_SOURCE}>Add a source</Link> of your own, or see{" "}
        <Link href={SECTIONS.howItWorks.path}>how it works</Link>.
      </p>
    </Notice>
  );
}
