import type { InboxState, Source, SourceDeliveries, SourceVersion, WebhookState } from "@countonce/db/reads";
import {
  changedSettings,
  DEFAULT_POLICY,
  DEFAULT_SOURCE,
  describeDayZone,
  durationMs,
  formatDuration,
  isBank,
  postedTender,
  type SourceSettings,
  settingsJson,
} from "@countonce/pipeline-core";
import { BANK_NOTE, formatList, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { IfMay } from "../../components/actor.tsx";
import { LinkButton } from "../../components/buttons.tsx";
import { Columns, Details, JsonDisclosure, Panel } from "../../components/layout.tsx";
import { RunLink } from "../../components/references.tsx";
import { RunStatusTag } from "../../components/tag.tsx";
import { Dim, FileText } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { POLICY_WORDS } from "../../conflict-words.ts";
import { href } from "../../links.ts";
import { Inbox } from "./inbox.tsx";
import { Remove } from "./remove.tsx";
import classes from "./sources.module.css";
import { Webhooks } from "./webhooks.tsx";

interface Props {
  source: Source;
  /** Newest first. */
  versions: SourceVersion[];
  deliveries: SourceDeliveries | undefined;
  inbox: InboxState | undefined;
  webhooks: WebhookState | undefined;
  children: ReactNode;
}

/** For the settings whose names do not say it. */
const SETTING_WORDS: Record<string, string> = {
  fields: "its columns",
  against: "what it checks",
  role: "what its files hold",
  settles: "the tender that it settles",
  posts: "whether its fees and payouts are posted",
  on_conflict: "what a conflicting row does",
  expect_every: "how often a file is expected",
  keep_files: "how long files are kept",
  allow_negative_amounts: "whether amounts may be below zero",
  snapshot_time_from: "how a file's time is told",
  where: "which rows are read",
  skip: "which rows are read",
  keep: "which other columns are kept",
  ignore: "which other columns are kept",
};

function describeChange({ reading, ...after }: SourceSettings, previous: SourceVersion | undefined): string {
  if (!previous) return "created";
  const { reading: readingBefore, ...before } = previous.settings;
  const others = Object.keys({ ...before, ...after }) as (keyof typeof after)[];
  const changed = [
    ...changedSettings(readingBefore, reading),
    ...others.filter((key) => settingsJson(before[key]) !== settingsJson(after[key])),
  ];
  const words = changed.map((setting) => SETTING_WORDS[setting] ?? `its ${setting.replaceAll("_", " ")}`);
  return `changed ${formatList([...new Set(words)])}`;
}

function describeRows({ reading }: SourceSettings): string {
  const rows = {
    sum: "An order is the sum of its rows",
    first: "An order has several rows",
    none: "Each row is an event",
  }[reading.lines ?? "none"];
  return `${rows}${reading.fields ? "" : ", in the standard columns"}${reading.snapshot ? "; each file is a snapshot" : ""}`;
}

function describeCheck({ against }: SourceSettings): string | undefined {
  if (isBank({ against })) return `The payouts of ${against?.source ?? "all sources"}`;
  return against && `${against.source}, by ${against.by === "channel" ? "shop and day" : against.by}`;
}

function LastDelivery({ deliveries }: Pick<Props, "deliveries">): ReactNode {
  if (!deliveries) return <Dim>None yet</Dim>;
  const { last_file_name, last_run_id, last_status, delivered_at } = deliveries;
  return (
    <p>
      <FileText>{last_file_name}</FileText>, <LocalTime at={new Date(delivered_at).toISOString()} />{" "}
      <RunLink run={last_run_id} /> <RunStatusTag status={last_status} />
    </p>
  );
}

export function SourcePanel({ source, versions, deliveries, inbox, webhooks, children }: Props): ReactNode {
  const { name, settings } = source;
  return (
    <Panel
      id={name}
      title={name}
      note={
        source.is_sample
          ? "A part of the bundled sample. Totals leave it out."
          : isBank(settings)
            ? BANK_NOTE
            : settings.role === "check" &&
              "A check source: it states money that another source states too, so totals over all sources leave it out."
      }
      aside={
        <>
          <LinkButton href={href("/runs", { source: name })}>Runs</LinkButton>
          {!isBank(settings) && (
            <LinkButton href={href("/groups", { source: name })}>Daily groups</LinkButton>
          )}
          <IfMay right="deliver">
            <LinkButton href={href("/upload", { source: name })}>Upload</LinkButton>
          </IfMay>
          {!source.is_sample && (
            <IfMay right="change_sources">
              <LinkButton href={href("/sources/reload", { source: name })}>Change</LinkButton>
            </IfMay>
          )}
          {!source.is_sample && name !== DEFAULT_SOURCE && <Remove source={name} />}
        </>
      }
    >
      <Columns>
        <Details
          items={{
            "Last delivery": <LastDelivery deliveries={deliveries} />,
            Rows: describeRows(settings),
            "Days in": describeDayZone(settings.reading),
            Checks: describeCheck(settings),
            Settles: settings.reading.settles,
            "Fees and payouts":
              postedTender({ ...settings, posts: undefined }) &&
              (settings.posts === false
                ? "Not posted, since another source has them"
                : "Posted to the accounts"),
            "Expected every": settings.expect_every && formatDuration(durationMs(settings.expect_every)),
            "A conflicting row": POLICY_WORDS[settings.on_conflict ?? DEFAULT_POLICY],
          }}
        />
        <div className={classes.versions}>
          {versions.map((version, i) => (
            <details key={version.version}>
              <summary>
                <b>Version {version.version}</b> {describeChange(version.settings, versions[i + 1])}{" "}
                <LocalTime at={version.applied_at} />{" "}
                <Dim>· {plural(version.batches, "batch", "batches")}</Dim>
              </summary>
              <pre>{version.yaml.trim()}</pre>
              <JsonDisclosure
                summary="With its preset filled in, and defaults left out"
                value={version.settings}
              />
            </details>
          ))}
        </div>
      </Columns>
      {inbox && <Inbox inbox={inbox} />}
      {webhooks && <Webhooks state={webhooks} variables={settings.webhook?.secret_env ?? []} />}
      {children}
    </Panel>
  );
}
