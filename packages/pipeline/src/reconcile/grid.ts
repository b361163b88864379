// Each channel's days at a glance.

import type { Database } from "@countonce/db";
import {
  readDayAccounts,
  readDayFigures,
  readEdgeDay,
  readFindingCounts,
  type Source,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import {
  type Against,
  addDays,
  type Days,
  DEFAULT_PAYMENT_DAYS,
  daysOf,
  dayZoneOf,
  describesChannel,
  groupBy,
  isShut,
  isTender,
  type SalesFindingKind,
  sizeOf,
  Takings,
} from "@countonce/pipeline-core";
import type { Checked } from "./due.ts";
import { readTenderChecks } from "./tender-checks.ts";

/** `unchecked` has sales, and no check to confirm them. In `partial`, checks confirm only some tenders. `quiet` has none, and none were expected. */
export type CellState = SalesFindingKind | "confirmed" | "partial" | "unchecked" | "shut" | "quiet";

export interface GridCell {
  state: CellState;
  /** Its findings are all accepted. */
  accepted: boolean;
}

export interface Grid {
  days: string[];
  /** The row with no channel is for findings about a whole day, or a payment for no order. */
  rows: { channel: string | null; cells: GridCell[] }[];
}

/** Gravest first. */
const SEVERITY: SalesFindingKind[] = ["missing", "differs", "low", "gap", "unconfirmed"];

/** The last day that is judged. */
export function yesterdayOf({ settings }: Source): string {
  return addDays(dayZoneOf(settings.reading).dateAt(Date.now()), -1);
}

const keyOf = (day: string, channel: string | null): string => (channel === null ? day : `${day} ${channel}`);

/** Whether a check has spoken on a channel's day that has sales. Any finding then says where it disagrees. */
async function readCoverage(
  tx: Transaction,
  { source, checks }: Checked,
  days: Days,
  flagged: Set<string>,
): Promise<(day: string, channel: string) => boolean> {
  const stated = new Set<string>();
  /** Checks that say nothing of a single channel, and the days that each has. */
  const wholes: { against: Against; has: (day: string) => boolean }[] = [];
  for (const {
    id,
    settings: { against },
  } of checks.filter(({ settings }) => !settings.reading.settles)) {
    if (against?.by === "order") {
      const from = await readEdgeDay(tx, id, "first");
      const to = addDays(yesterdayOf(source), -(against.days_to_pay ?? DEFAULT_PAYMENT_DAYS));
      if (from) wholes.push({ against, has: (day) => day >= from && day <= to });
    } else if (against?.by === "day") {
      const own = new Set((await readDayFigures(tx, id, days)).map(({ day }) => day));
      wholes.push({ against, has: (day) => own.has(day) });
    } else {
      for (const { day, channel } of await readDayFigures(tx, id, days)) stated.add(keyOf(day, channel));
    }
  }
  return (day, channel) =>
    stated.has(keyOf(day, channel)) ||
    (!flagged.has(day) && wholes.some(({ against, has }) => has(day) && describesChannel(against, channel)));
}

/** How much of each channel's day is in tenders that a check has compared. */
async function readTenderCoverage(
  tx: Transaction,
  checked: Checked,
  days: Days,
): Promise<Map<string, "confirmed" | "partial" | "unchecked">> {
  const checks = await readTenderChecks(tx, checked);
  const yesterday = yesterdayOf(checked.source);
  const shares = new Map<string, { covered: bigint; rest: bigint }>();
  for (const group of checks.length > 0 ? await readDayAccounts(tx, checked.source.id, days) : []) {
    const { day, channel } = group;
    const compared = checks.filter(
      ({ against, firstDay, completeTo }) =>
        describesChannel(against, channel) &&
        day >= firstDay &&
        day <= completeTo &&
        (against.by !== "order" || addDays(day, against.days_to_pay) <= yesterday),
    );
    const share = shares.get(keyOf(day, channel)) ?? { covered: 0n, rest: 0n };
    for (const [account, cents] of new Takings([group]).accounts)
      if (isTender(account))
        share[compared.some(({ tender }) => tender === account) ? "covered" : "rest"] += sizeOf(cents);
    shares.set(keyOf(day, channel), share);
  }
  return new Map(
    [...shares].map(([key, { covered, rest }]) => [
      key,
      covered === 0n ? "unchecked" : rest === 0n ? "confirmed" : "partial",
    ]),
  );
}

export function readGrid(db: Database, checked: Checked, range: Days): Promise<Grid> {
  const { id, settings } = checked.source;
  return inSnapshot(db, async (tx) => {
    const [ours, counts] = [await readDayFigures(tx, id, range), await readFindingCounts(tx, id, range)];
    const sold = new Set(ours.map(({ day, channel }) => keyOf(day, channel)));
    const found = groupBy(counts, ({ day, channel }) => keyOf(day, channel));
    const isCovered = await readCoverage(tx, checked, range, new Set(found.keys()));
    const byTender = await readTenderCoverage(tx, checked, range);

    function cellOf(day: string, channel: string | null): GridCell {
      // A silence spans the days on which the channel is shut.
      const standing = (found.get(keyOf(day, channel)) ?? []).filter(
        ({ kind }) => kind !== "missing" || channel === null || !isShut(settings.shut, channel, day),
      );
      const open = standing.filter(({ state }) => state === "open");
      const kind = SEVERITY.find((one) =>
        (open.length > 0 ? open : standing).some((count) => count.kind === one),
      );
      const isOnlyInCheck = kind === "differs" && channel !== null && !sold.has(keyOf(day, channel));
      if (kind) return { state: isOnlyInCheck ? "missing" : kind, accepted: open.length === 0 };
      if (channel === null) return { state: "quiet", accepted: false };
      if (!sold.has(keyOf(day, channel)))
        return { state: isShut(settings.shut, channel, day) ? "shut" : "quiet", accepted: false };
      if (isCovered(day, channel)) return { state: "confirmed", accepted: false };
      return {
        state: (!found.has(day) && byTender.get(keyOf(day, channel))) || "unchecked",
        accepted: false,
      };
    }

    const days = daysOf(range);
    const channels = new Set([
      ...(settings.expect_channels ?? []),
      ...[...ours, ...counts].map(({ channel }) => channel),
    ]);
    const inOrder = [...channels].sort((a, b) => (a ?? "").localeCompare(b ?? "", "en", { numeric: true }));
    return {
      days,
      rows: inOrder.map((channel) => ({ channel, cells: days.map((day) => cellOf(day, channel)) })),
    };
  });
}
