// The morning summary: the overview's verdict and figures, as an alert.

import type { Database } from "@countonce/db";
import { readHasSummary } from "@countonce/db/reads";
import { recordSummaryAlert } from "@countonce/db/writes";
import {
  type Concern,
  CountonceError,
  describeChange,
  describeConcern,
  type NetSales,
  SPANS,
  whatFiguresMayBe,
  Zone,
  zoneId,
} from "@countonce/pipeline-core";
import {
  formatDays,
  formatList,
  formatMoney,
  labelOfChannel,
  printable,
} from "@countonce/pipeline-core/display";
import { readDoubts } from "../attention/index.ts";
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
  return missing.length > 0 ? [...lines, `Missing: ${formatList(missing.map(labelOfChannel), 5)}.`] : lines;
}

/** The overview lists what needs attention beside its figures. A message has to say so itself. */
async function readDoubtsAbout(db: Database, sales: NetSales[]): Promise<Concern[]> {
  const days = sales.flatMap(({ periods }) => [periods.month.days.from, periods.month.days.to]).sort();
  return await readDoubts(db, { from: days[0], to: days.at(-1) });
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
  const doubts = await readDoubtsAbout(db, sales);
  const notice =
    doubts.length > 0
      ? [`These figures may be ${whatFiguresMayBe(doubts)}: ${formatList(doubts.map(describeConcern), 5)}.`]
      : [];
  await recordSummaryAlert(db, day, {
    day,
    complete: verdict.tone === "good" && !doubts.some(({ figures }) => figures === "wrong"),
    lines: [`${verdict.answer} ${verdict.why}`, ...sales.flatMap(linesOf), ...notice].map(printable),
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
