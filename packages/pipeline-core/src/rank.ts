import { type EventFields, STATUSES, type Status } from "./event.ts";
import { compareInstants } from "./values/instant.ts";

/** Positive if `a` wins the order. The commit ranks in SQL; this is for previews, which have no database. */
export function compareRank(a: EventFields, b: EventFields): number {
  return (
    Math.sign(Number(BigInt(a.version ?? 0) - BigInt(b.version ?? 0))) ||
    compareInstants(a.updated_at ?? "", b.updated_at ?? "") ||
    STATUSES.indexOf(a.status as Status) - STATUSES.indexOf(b.status as Status) ||
    Buffer.compare(Buffer.from(a.event_id ?? ""), Buffer.from(b.event_id ?? ""))
  );
}
