// The one list of what needs attention. The overview, `status`, the notices on figures, a close, the metrics and the
// alerts are each a filter of it.

import type { Database } from "@countonce/db";
import { type FilterValues, type GroupFilters, LISTS, parseFilters } from "@countonce/db/lists";
import { type ReportQuery, readHasRealRuns, readSources, type Source } from "@countonce/db/reads";
import { inSnapshot, skipCompiling, type Transaction } from "@countonce/db/writes";
import { type Actor, type Concern, postsFeesOrPayouts } from "@countonce/pipeline-core";
import type { ReportName } from "../report/named.ts";
import * as books from "./books.ts";
import * as deliveries from "./deliveries.ts";
import * as findings from "./findings.ts";
import * as health from "./health.ts";
import type { Kind, Scope } from "./kind.ts";
import * as loads from "./loads.ts";
import * as payouts from "./payouts.ts";
import * as webhooks from "./webhooks.ts";

/** Gravest first. A new kind needs only a line here. */
const KINDS: Record<string, Kind> = {
  failed_verify: health.failedVerify,
  overlapping_sources: health.overlappingSources,
  outdated_reading: health.outdatedReading,
  waiting_replays: loads.waitingReplays,
  unloaded_files: loads.unloadedFiles,
  stuck_inbox_files: deliveries.stuckInboxFiles,
  refused_webhooks: webhooks.refusedWebhooks,
  waiting_webhooks: deliveries.waitingWebhooks,
  unchecked_findings: findings.uncheckedFindings,
  open_findings: findings.openFindings,
  unchecked_payouts: payouts.uncheckedPayouts,
  unbanked_payouts: payouts.unbankedPayouts,
  changed_exports: books.changedExports,
  awaited_days: findings.awaitedDays,
  awaited_orders: findings.awaitedOrders,
  awaited_statements: findings.awaitedStatements,
  halted_inbox: deliveries.haltedInbox,
  crossed_orders: webhooks.crossedOrders,
  unverified_webhooks: webhooks.unverifiedWebhooks,
  unsent_alerts: health.unsentAlerts,
  late_delivery: deliveries.lateDelivery,
  broken_habit: deliveries.brokenHabit,
  open_problems: loads.openProblems,
  unknown_types: loads.unknownTypes,
  tied_revisions: loads.tiedRevisions,
  unread_files: health.unreadFiles,
};

async function readKinds(scope: Scope, isWanted: (kind: Kind) => boolean): Promise<Concern[]> {
  await skipCompiling(scope.tx);
  const names = new Set([null, ...scope.sources.map(({ name }) => name)]);
  const read = Object.entries(KINDS).map(async ([name, kind]) => {
    const { label, tone, figures = null, close = null } = kind;
    return (isWanted(kind) ? await kind.read(scope) : [])
      .filter(({ source }) => names.has(source))
      .map(
        (item): Concern => ({
          kind: name,
          from: null,
          to: null,
          count: 1,
          counts: {},
          fingerprint: item.summary,
          command: null,
          path: null,
          examples: [],
          ...{ label, tone, figures, close },
          ...item,
        }),
      );
  });
  return (await Promise.all(read)).flat();
}

function readOfSources(
  db: Database,
  sources: Source[],
  reader: Actor | undefined,
  isWanted: (kind: Kind) => boolean = () => true,
): Promise<Concern[]> {
  return inSnapshot(db, (tx) => readKinds({ tx, db, sources, filters: {}, reader }, isWanted));
}

/** The whole list, the sample's included. */
export async function readAllConcerns(db: Database, reader?: Actor): Promise<Concern[]> {
  return readOfSources(db, await readSources(db), reader);
}

/** The list as people see it. The sample's faults are deliberate, so they show only until a real source delivers. */
export async function readConcerns(db: Database, reader: Actor): Promise<Concern[]> {
  const [sources, isInUse] = await Promise.all([readSources(db), readHasRealRuns(db)]);
  return readOfSources(db, isInUse ? sources.filter(({ is_sample }) => !is_sample) : sources, reader);
}

/** What may yet change the figures that these filters pick. The accounts have a check's fees and payouts too. */
export async function readDoubtsIn(
  db: Database,
  tx: Transaction,
  filters: GroupFilters,
  of: ReportName = "report",
  reader?: Actor,
): Promise<Concern[]> {
  const sources = (await readSources(tx)).filter(({ name, is_sample, settings }) =>
    filters.source
      ? name === filters.source
      : !is_sample && (settings.role !== "check" || (of === "accounts" && postsFeesOrPayouts(settings))),
  );
  return readKinds({ tx, db, sources, filters, reader }, ({ figures }) => Boolean(figures));
}

/** What stands in the way of a close: the doubts about its figures, and what the providers' payouts lack. */
export async function readObstaclesIn(
  db: Database,
  tx: Transaction,
  filters: GroupFilters,
  ofSample: boolean,
  reader?: Actor,
): Promise<Concern[]> {
  const sources = (await readSources(tx)).filter(({ is_sample }) => is_sample === ofSample);
  const doubts = (await readDoubtsIn(db, tx, filters, "accounts", reader)).filter(
    ({ close }) => close !== null,
  );
  const scope = { tx, db, sources, filters, reader };
  return [...doubts, ...(await readKinds(scope, ({ figures, close }) => !figures && Boolean(close)))];
}

export async function readDoubts(db: Database, values: FilterValues, of?: ReportName): Promise<Concern[]> {
  const filters = await parseFilters(db, LISTS.groups.filters, values);
  return await inSnapshot(db, (tx) => readDoubtsIn(db, tx, filters, of));
}

/** What is open now says nothing about the past, so a report as of an earlier moment has none. */
export async function readReportDoubts(
  db: Database,
  { source, from, to, channel, currency, asOf }: ReportQuery,
  of: ReportName,
): Promise<Concern[]> {
  return asOf === undefined ? await readDoubts(db, { source, from, to, channel, currency }, of) : [];
}

/** For the concerns that last. An alert about a run or a verification is recorded with it, in its transaction. */
export async function alertOnConcerns(db: Database): Promise<void> {
  const sources = (await readSources(db)).filter(({ is_sample }) => !is_sample);
  for (const concern of await readOfSources(db, sources, undefined, ({ alert }) => Boolean(alert))) {
    const source = sources.find(({ name }) => name === concern.source);
    if (source) await KINDS[concern.kind]?.alert?.(db, concern, source);
  }
}
