import type { QuarantineCount } from "@countonce/db/reads";
import { SAMPLE_SOURCE } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Link } from "../../components/text.tsx";
import { href } from "../../links.ts";

/** Warns that totals may be short, by the open rows of each source that is in them. */
export function QuarantineNote({
  counts,
  source,
}: {
  counts: QuarantineCount[];
  source: string | undefined;
}): ReactNode {
  const rows = new Map<string, number>();
  for (const count of counts) {
    if (source || count.source !== SAMPLE_SOURCE)
      rows.set(count.source, (rows.get(count.source) ?? 0) + count.rows);
  }
  if (rows.size === 0) return null;
  return (
    <>
      Quarantined, and so left out:{" "}
      {[...rows].map(([name, count], position) => (
        <span key={name}>
          {position > 0 && ", "}
          <Link href={href("/quarantine", { source: name })}>
            {plural(count, "row")} from {name}
          </Link>
        </span>
      ))}
      .
    </>
  );
}
