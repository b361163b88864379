import type { Database } from "@countonce/db";
import { readInboxes, readSourceMetrics, readWebhookStates } from "@countonce/db/reads";
import { readAllConcerns } from "@countonce/pipeline/attention";
import { FINDING_KINDS } from "@countonce/pipeline-core";
import { Counter, Gauge, Registry } from "prom-client";

/** Read afresh for each scrape, and never counted in this process, so that replicas agree. */
export async function readMetrics(db: Database, workerCount: Promise<number | null>): Promise<Registry> {
  const [concerns, sources, inboxes, webhooks, workers] = await Promise.all([
    readAllConcerns(db),
    readSourceMetrics(db),
    readInboxes(db),
    readWebhookStates(db),
    workerCount,
  ]);
  const registry = new Registry();
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `countonce_${name}`, help, labelNames, registers: [registry] });
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `countonce_${name}`, help, labelNames, registers: [registry] });

  const runs = counter("runs_total", "Runs that have ended.", "source", "status");
  const rows = counter("rows_total", "Rows of committed runs, replays included.", "source", "outcome");
  const running = gauge("running_runs", "Runs that have not ended.", "source");
  const quarantine = gauge("open_quarantine", "Open problems in quarantine.", "source");
  const lastCommit = gauge("last_commit_timestamp_seconds", "When a run last committed.", "source");
  const alerts = gauge("unsent_alerts", "Alerts that no receiver has taken.", "source");
  const open = gauge(
    "open_findings",
    "Open findings: signs that sales or deposits are missing.",
    "source",
    "kind",
  );
  const attention = gauge(
    "needs_attention",
    "Files, rows, findings and the like that need attention.",
    "source",
    "kind",
  );
  for (const { source, kind, count } of concerns) attention.inc({ source: source ?? "", kind }, count);
  for (const { source, ...metrics } of sources) {
    const own = concerns.filter((concern) => concern.source === source);
    const countsOf = (wanted: string) => own.find(({ kind }) => kind === wanted)?.counts;
    const counts = { ...countsOf("open_findings"), ...countsOf("unbanked_payouts") };
    for (const kind of FINDING_KINDS) open.set({ source, kind }, counts[kind] ?? 0);
    open.inc({ source, kind: "differs" }, (counts.tax ?? 0) + (counts.tender ?? 0));
    for (const [status, count] of Object.entries(metrics.runs)) runs.inc({ source, status }, count);
    for (const [outcome, count] of Object.entries(metrics.rows)) rows.inc({ source, outcome }, count);
    running.set({ source }, metrics.running);
    quarantine.set({ source }, own.find(({ kind }) => kind === "open_problems")?.count ?? 0);
    alerts.set({ source }, metrics.unsent_alerts);
    if (metrics.last_commit !== null) lastCommit.set({ source }, metrics.last_commit);
  }
  const backlog = gauge("inbox_backlog", "Inbox files that are not dealt with yet.", "source");
  const stuck = gauge("inbox_stuck", "Inbox files that were dealt with but did not load.", "source");
  for (const inbox of inboxes) {
    backlog.set({ source: inbox.source }, inbox.backlog);
    stuck.set({ source: inbox.source }, inbox.stuck);
  }
  const waiting = gauge("webhook_backlog", "Webhooks that are stored and not loaded yet.", "source");
  const deliveries = counter("webhooks_total", "Webhooks, by what became of them.", "source", "outcome");
  for (const { source, backlog, tallies } of webhooks) {
    waiting.set({ source }, backlog);
    for (const outcome of ["taken", "unused", "refused"] as const)
      deliveries.inc({ source, outcome }, tallies[outcome]?.deliveries ?? 0);
  }
  gauge("temporal_up", "1 if Temporal answers.").set(workers === null ? 0 : 1);
  if (workers !== null) gauge("workers", "Workers that are ready.").set(workers);
  return registry;
}
