import type { EventRow } from "@countonce/pipeline/lists";

type Ranked = Pick<EventRow, "version" | "updated_at" | "status">;

/** The database ranks an order's events. This names the first of its criteria on which two differ. */
export function whyItWins(winner: Ranked, other: Ranked): string {
  if (winner.version !== other.version)
    return `its version is higher (${winner.version} over ${other.version})`;
  if (winner.updated_at !== other.updated_at) {
    return other.updated_at === null
      ? "it has an update time, and the other has none"
      : "it was updated later";
  }
  const tie = "they share version and update time, and";
  if (winner.status !== other.status) return `${tie} ${winner.status} outranks ${other.status}`;
  return `${tie} its event id sorts last`;
}
