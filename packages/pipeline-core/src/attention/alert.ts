import type { ErrorCode } from "../errors.ts";
import { countFindings, type FindingCounts, mayLackSales } from "../reconcile/finding.ts";
import type { Days } from "../time/days.ts";
import { plural, printable } from "../words/index.ts";
import { BOOKS_ARE_OUT } from "./verification.ts";

export const ALERT_KINDS = [
  "rejected",
  "refused",
  "failed",
  "quarantine",
  "late",
  "findings",
  "verify",
  "attention",
  "summary",
] as const;
export const DEFAULT_MAX_QUARANTINE_RATE = "5%";

/** Counts, sums, names and codes only. A run's message may quote a row, so it stays behind the link. */
export interface Alert {
  id: string;
  kind: (typeof ALERT_KINDS)[number];
  source: string | null;
  created_at: string;
  run_id: number | null;
  details: {
    batch_id?: string;
    file_name?: string;
    input_rows?: number;
    quarantined?: number;
    conflicts?: number;
    error_code?: ErrorCode;
    max_quarantine_rate?: string;
    expect_every?: string;
    failed_checks?: string[];
    last_delivery_at?: string;
    /** A kind in the list of what needs attention, and its line there. */
    concern?: string;
    title?: string;
    day?: string;
    findings?: FindingCounts;
    /** Of a morning summary: whether yesterday is complete, its sentences, and its figures in minor units. */
    complete?: boolean;
    lines?: string[];
    sales?: (Days & { currency: string; source: string | null; span: string; net_cents: string | null })[];
  };
}

function describe({ kind, source, run_id, details }: Alert): string {
  const { input_rows = 0, quarantined = 0, conflicts = 0, error_code, expect_every, findings = {} } = details;
  const file = `${printable(details.file_name ?? "A file")} from ${source}${run_id === null ? "" : ` (run ${run_id})`}`;
  switch (kind) {
    case "rejected":
      return `${file} was rejected: ${plural(conflicts, "event id has", "event ids have")} more than one payload. Nothing was loaded.`;
    case "refused":
      return `${file} was refused (${error_code}). Nothing was loaded.`;
    case "failed":
      return `Loading ${file} failed (${error_code}). Nothing was loaded.`;
    case "quarantine":
      return `${file} left ${quarantined} of ${plural(input_rows, "row")} in quarantine, more than ${details.max_quarantine_rate}. Its totals are incomplete.`;
    case "verify":
      if (details.failed_checks?.join() === "books")
        return `${BOOKS_ARE_OUT}. The next export has the difference.`;
      return `verify found differences in: ${details.failed_checks?.join(", ")}. Totals may be wrong.`;
    case "findings":
      if (findings.unbanked)
        return `${plural(findings.unbanked, "payout")} from ${source} on ${details.day} did not reach the bank.`;
      return `${details.day} ${mayLackSales(findings) ? "may be incomplete" : "disagrees with a check"} for ${source}: ${countFindings(findings)}.`;
    case "attention":
      return `${details.title}.`;
    case "summary":
      return details.lines?.join("\n") ?? "";
    case "late":
      return `${source} has delivered no new file for more than ${expect_every}.`;
  }
}

function pathOf({ kind, source, run_id, details }: Alert): string {
  if (details.findings?.unbanked) return `/payouts?source=${source}&state=unbanked`;
  if (kind === "findings") return `/reconcile/day?source=${source}&day=${details.day}`;
  if (kind === "attention" || kind === "summary") return "/";
  if (kind === "verify") return "/health";
  if (run_id === null) return `/sources#${source}`;
  return kind === "quarantine" ? `/quarantine?run=${run_id}` : `/runs/${run_id}`;
}

/** Slack refuses a section with more characters. */
const SLACK_SECTION = 3000;

/** The webhook's body. */
export function alertBody(alert: Alert, format: "json" | "slack", consoleUrl: string): object {
  const text = describe(alert);
  const url = consoleUrl.replace(/\/+$/, "") + pathOf(alert);
  if (format === "json") {
    const { details, ...identity } = alert;
    return { ...identity, ...details, text, url };
  }
  // A file's name must not mention a channel or pose as a link, so the words go in plain text.
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return {
    text: escaped,
    blocks: [
      { type: "section", text: { type: "plain_text", text: text.slice(0, SLACK_SECTION), emoji: false } },
      {
        type: "context",
        elements: [{ type: "mrkdwn", text: `<${url}|Open in countonce> · alert ${alert.id}` }],
      },
    ],
  };
}
