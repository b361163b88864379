export const EVENT = {
  event_id: "e1",
  order_id: "o1",
  ordered_at: "2026-03-01T10:00:00Z",
  updated_at: "2026-03-01T12:00:00Z",
  version: "",
  channel: "web",
  status: "placed",
  amount_cents: "1000",
  currency: "AUD",
};

export type EventChanges = Partial<Record<keyof typeof EVENT, string | number>>;

/** A CSV file with one row for each set of changes to EVENT. */
export function csv(rows: EventChanges[]) {
  const lines = rows.map((changes) => Object.values({ ...EVENT, ...changes }).join(","));
  return `${[Object.keys(EVENT).join(","), ...lines].join("\n")}\n`;
}

/** This many events, each of its own order. */
export function manyEvents(count: number, changes: EventChanges = {}, prefix = "") {
  return Array.from({ length: count }, (_, i) => ({
    event_id: `e${prefix}${i}`,
    order_id: `o${prefix}${i}`,
    ...changes,
  }));
}
