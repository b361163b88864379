import { plural } from "./counts.ts";
import { formatMoney } from "./money.ts";

/** What goes with a source. */
export interface SourceContents {
  runs: number;
  events: number;
  files: number;
  open_problems: number;
  waiting_webhooks: number;
  /** Of the orders that count, by currency. */
  totals: { currency: string; orders: number; amount_cents: bigint; first_day: string; last_day: string }[];
}

/** One line for each thing. */
export function describeContents(contents: SourceContents): string[] {
  const { runs, events, files, open_problems, waiting_webhooks, totals } = contents;
  return [
    ...totals.map(
      ({ currency, orders, amount_cents, first_day, last_day }) =>
        `${formatMoney(amount_cents, currency)} from ${plural(orders, "order")}, ${first_day} to ${last_day}`,
    ),
    `${plural(events, "event")}, and ${plural(open_problems, "open quarantine problem")}`,
    `${plural(runs, "run")}, and ${plural(files, "stored file")}`,
    ...(waiting_webhooks > 0
      ? [`${plural(waiting_webhooks, "webhook")} not loaded yet, which nobody will send again`]
      : []),
  ];
}

export function warnOfRemoval({ is_exported }: { is_exported: boolean }): string {
  const reversal = is_exported
    ? " What has been exported of them to the books is reversed in the next export."
    : "";
  return `They also leave the totals as of earlier runs.${reversal} This cannot be undone.`;
}
