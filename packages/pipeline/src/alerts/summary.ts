// The morning summary: the overview's verdict and figures, as an alert.

import type { Database } from "@countonce/db";
import { readHasSummary } from "@countonce/db/reads";
import { recordSummaryAlert } from "@countonce/db/writes";
import { CountonceError, describeChange, type NetSales, SPANS, Zone, zoneId } from "@countonce/pipeline-core";
import { formatDays, formatList, formatMoney, printable } from "@countonce/pipeline-core/display";
import { readHeadline } from "../overview/headline.ts";

export interface SummaryTime {
  /** As `07:30`. */
  time: string;
  zone: Zone;
}

export function readSummaryTime(env: NodeJS.ProcessEnv): SummaryTime | null {
  const given = env.COUNTONCE_MORNING_SUMMARY?.trim();
  if (!given) return null;
  const [, time, name] = /^((?:[01]?\d|2[0-3]):[0-5]\d) +(\S+)$/.exec(given) ?? [];
  const zone = name && zoneId(name);
  if (!time || !zone)
    throw new CountonceError(
      "usage",
      'COUNTONCE_MORNING_SUMMARY must be a time and its zone, such as "07:30 Australia/Sydney".',
    );
  if (!env.COUNTONCE_ALERT_WEBHOOK?.trim())
    throw new CountonceError(
      "usage",
      "COUNTONCE_MORNING_SUMMARY needs COUNTONCE_ALERT_WEBHOOK, to be sent to.",
    );
  return { time: time.padStart(5, "0"), zone: new Zone(zone) };
}

function linesOf(sales: NetSales): string[] {
  const { currency, source, periods, missing } = sales;
  const lines = SPANS.map((span) => {
    const { net_cents } = sales[span];
    const net = net_cents === null ? "none loaded" : formatMoney(net_cents, currency);
    const subject = `Net sales in ${currency}${source ? ` from ${source}` : ""}, ${formatDays(periods[span].days)}`;
    return `${subject}: ${net}. ${describeChange(sales, span)}`;
  });
  return missing.length > 0 ? [...lines, `Missing: ${formatList(missing, 5)}.`] : lines;
}

/**
 * Records the day's summary once its time has come. The day names the alert, so it is recorded once however many
 * workers try, and a worker that starts late makes up for it.
 */
export async function recordSummary(db: Database, { time, zone }: SummaryTime): Promise<void> {
  const day = zone.dateAt(Date.now());
  if (Date.now() < zone.instantOf(Date.parse(`${day}T${time}Z`)) || (await readHasSummary(db, day))) return;
  const { verdict, sales } = await readHeadline(db);
  if (!verdict) return;
  await recordSummaryAlert(db, day, {
    day,
    complete: verdict.tone === "good",
    lines: [`${verdict.answer} ${verdict.why}`, ...sales.flatMap(linesOf)].map(printable),
    sales: sales.flatMap(({ currency, source = null, periods, ...one }) =>
      SPANS.map((span) => ({
        currency,
        source,
        span,
        ...periods[span].days,
        net_cents: one[span].net_cents?.toString() ?? null,
      })),
    ),
  });
}
