import type { Database } from "@countonce/db";
import { readSources } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { checkedSources, readYesterday, type Yesterday } from "@countonce/pipeline/reconcile";
import { type Concern, countFindings, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Notice } from "../../components/notice.tsx";
import type { Tone } from "../../components/tag.tsx";
import { Link } from "../../components/text.tsx";
import { formatDay } from "../../format.ts";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";

export interface Verdict {
  tone: Tone;
  answer: string;
  why: string;
  source: string | undefined;
}

function verdictOn(all: Yesterday[], doubts: Concern[]): Verdict {
  const live = all.filter(({ state }) => state !== "dormant");
  const [first] = live;
  if (!first) {
    const latest =
      all
        .map(({ lastDay }) => lastDay)
        .sort()
        .at(-1) ?? "";
    return {
      tone: "calm",
      answer: "Nothing is loaded for yesterday.",
      why: `The latest day with sales is ${formatDay(latest)}.`,
      source: undefined,
    };
  }
  const yesterday = `Yesterday, ${formatDay(first.day)},`;
  const faulty = live.filter(({ state, open }) => state === "awaited" || Object.keys(open).length > 0);
  const faults = [
    ...faulty.map(({ source, state, open }) =>
      state === "awaited" ? `nothing from ${source} yet` : `${countFindings(open)} in ${source}`,
    ),
    ...doubts.map((doubt) => `${doubt.summary} in ${doubt.source}`),
  ];
  if (faults.length > 0)
    return {
      tone: "warn",
      answer: `${yesterday} is not complete:`,
      why: `${faults.join("; ")}.`,
      source: faulty[0]?.source,
    };
  const [confirmed = 0, unchecked = 0] = (["confirmed", "unchecked"] as const).map((key) =>
    live.reduce((sum, one) => sum + one[key], 0),
  );
  return unchecked === 0 && confirmed > 0
    ? {
        tone: "good",
        answer: `${yesterday} is complete:`,
        why: `${plural(confirmed, "channel is", "channels are")} confirmed by a check.`,
        source: undefined,
      }
    : {
        tone: "good",
        answer: `${yesterday} looks complete:`,
        why: `${plural(confirmed + unchecked, "channel has", "channels have")} sales as usual, and a check confirms ${confirmed || "none"}.`,
        source: undefined,
      };
}

/** Null until a source of the user's own has sales. */
export async function readVerdict(db: Database): Promise<Verdict | null> {
  const sources = checkedSources(await readSources(db)).filter(({ source }) => !source.is_sample);
  const all = (await Promise.all(sources.map((checked) => readYesterday(db, checked)))).filter(
    (one) => one !== null,
  );
  const live = all.filter(({ state }) => state !== "dormant");
  const doubts = await Promise.all(
    live.map(({ source, day }) => readDoubts(db, { source, from: day, to: day })),
  );
  return all.length === 0
    ? null
    : verdictOn(
        all,
        doubts.flat().filter(({ kind }) => kind === "unloaded_files" || kind === "open_problems"),
      );
}

export function YesterdayLine({ verdict }: { verdict: Verdict | null }): ReactNode {
  if (!verdict) return null;
  return (
    <Notice tone={verdict.tone}>
      <p>
        <b>{verdict.answer}</b> {verdict.why}{" "}
        <Link href={href(SECTIONS.reconcile.path, { source: verdict.source })}>See each channel</Link>
      </p>
    </Notice>
  );
}
