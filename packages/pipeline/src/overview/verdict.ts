// The overview's first line: whether yesterday is complete.

import {
  formatCount,
  formatDay,
  labelOfChannel,
  plural,
  type SalesFindingKind,
} from "@countonce/pipeline-core/display";
import type { Yesterday } from "../reconcile/yesterday.ts";

export interface Verdict {
  tone: "good" | "warn" | "calm";
  answer: string;
  why: string;
  /** The first source that has something to look at. */
  source?: string | undefined;
}

const CHANNELS_NAMED = 3;

const FAULTS: Record<SalesFindingKind, string> = {
  missing: "nothing from",
  low: "far fewer orders than usual from",
  gap: "skipped receipts from",
  differs: "a check disagrees with",
  unconfirmed: "no check confirms",
};

/** As `nothing from Manly, Noosa in tills`. */
function describeFindings({ source, findings }: Yesterday, accepted: boolean): string[] {
  return Object.entries(FAULTS).flatMap(([kind, fault]) => {
    const found = findings.filter((finding) => finding.kind === kind && finding.accepted === accepted);
    if (found.length === 0) return [];
    const channels = found.flatMap(({ channel }) => (channel === null ? [] : labelOfChannel(channel)));
    const others = channels.length - CHANNELS_NAMED;
    const named =
      channels.slice(0, CHANNELS_NAMED).join(", ") + (others > 0 ? ` and ${formatCount(others)} more` : "");
    return `${fault} ${named && `${named} in `}${source}`;
  });
}

function faultsOf(yesterday: Yesterday): string[] {
  const { source, doubts } = yesterday;
  return doubts.flatMap(({ kind, summary }) => {
    if (kind === "open_findings") return describeFindings(yesterday, false);
    return kind === "awaited_days" ? `nothing from ${source} yet` : `${summary} in ${source}`;
  });
}

export function verdictOn(sources: Yesterday[], lastDay: string): Verdict {
  const days = [...new Set(sources.map(({ day }) => day))].sort();
  // Sources in different zones may have different yesterdays.
  const dated = (list: (one: Yesterday) => string[]): string[] =>
    sources.flatMap((one) =>
      list(one).map((text) => (days.length > 1 ? `${text} (${formatDay(one.day)})` : text)),
    );
  const sentence = (opening: string, items: string[]): string =>
    items.length > 0 ? ` ${opening}${items.join("; ")}.` : "";
  const yesterday = `Yesterday, ${days.map(formatDay).join(" or ")}${days.length > 1 ? " by each source's zone" : ""},`;
  const accepted = sentence(
    "Accepted: ",
    dated((one) => describeFindings(one, true)),
  );

  const faulty = sources.find(({ doubts }) => doubts.length > 0);
  if (faulty) {
    const why = `${dated(faultsOf).join("; ")}.${accepted}`;
    return { tone: "warn", answer: `${yesterday} is not complete:`, why, source: faulty.source };
  }
  const sum = (key: "confirmed" | "unchecked"): number => sources.reduce((all, one) => all + one[key], 0);
  const [confirmed, unchecked] = [sum("confirmed"), sum("unchecked")];
  const source = sources.find(({ findings }) => findings.length > 0)?.source;
  if (confirmed + unchecked === 0 && !source)
    return {
      tone: "calm",
      answer: "Nothing is loaded for yesterday.",
      why: `The latest day with sales is ${formatDay(lastDay)}.`,
    };
  const quiet = sentence(
    "No sales were expected from ",
    dated((one) => (one.confirmed + one.unchecked + one.findings.length === 0 ? [one.source] : [])),
  );
  const isConfirmed = unchecked === 0 && !accepted && !quiet;
  return {
    tone: "good",
    answer: `${yesterday} ${isConfirmed ? "is" : "looks"} complete:`,
    why: isConfirmed
      ? `${plural(confirmed, "channel is", "channels are")} confirmed by a check.`
      : `${plural(confirmed + unchecked, "channel has", "channels have")} sales as usual, and a check confirms ${confirmed || "none"}.${accepted}${quiet}`,
    source,
  };
}
