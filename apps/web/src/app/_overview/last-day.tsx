import { formatCount, RUN_STATUSES, type RunStatus } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { RUN_TONES, Tag } from "../../components/tag.tsx";
import { Dim, Link } from "../../components/text.tsx";
import { href } from "../../links.ts";

export const LAST_DAY = { hours: "24" };

export function LastDay({ counts }: { counts: Map<RunStatus, number> }): ReactNode {
  return (
    <>
      <Dim>{counts.size > 0 ? "Runs in the last 24 hours" : "No runs in the last 24 hours"}</Dim>
      {RUN_STATUSES.filter((status) => counts.has(status)).map((status) => (
        <Link key={status} href={href("/runs", { ...LAST_DAY, status })}>
          <Tag tone={RUN_TONES[status]}>
            {formatCount(counts.get(status) ?? 0)} {status}
          </Tag>
        </Link>
      ))}
    </>
  );
}
