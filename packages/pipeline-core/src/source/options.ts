// The settings that a form offers, read from and written into a source file. Its comments and other settings stay.

import { type Document, isCollection, isMap, parseDocument } from "yaml";
import { PRESETS, withPreset } from "../vendors/presets.ts";
import type { SourceFile } from "./schema.ts";
import { type Against, isBank, type ReadingSettings, SOURCE_ROLES, type SourceSettings } from "./settings.ts";

export interface SourceOptions {
  name?: string;
  /** The zone of its days. */
  zone?: string;
  /** Null where it has not said. */
  role?: NonNullable<SourceSettings["role"]> | Pick<Against, "source" | "by"> | null;
  /** The tender whose money it states. */
  settles?: string | null;
  /** Null where it has not said. */
  posts?: boolean | null;
  /** What a statement's words for types mean, beside those that it maps already. */
  types?: Record<string, string>;
  /** Such as 10%. */
  tax_rate?: string | null;
  inbox?: { path: string; every?: string } | null;
  expect_every?: string | null;
}

const PRINTING = { lineWidth: 0 };

/** With every value as text, so that a column called 007 is written back as it was. */
const parse = (yaml: string): Document => parseDocument(yaml, { schema: "failsafe" });

/** Enough of a source's settings to tell what kind it is, from a file that may still be unfinished. */
export function outlineOf(yaml: string): SourceSettings {
  const { extends: preset, role, against, posts, ...reading } = withPreset(settingsIn(yaml)) as SourceFile;
  return {
    reading: reading as ReadingSettings,
    ...(preset && preset in PRESETS && { preset }),
    role: SOURCE_ROLES.find((one) => one === role),
    against,
    posts: posts === undefined ? undefined : String(posts) === "true",
  };
}

export function optionsIn(yaml: string): Required<Omit<SourceOptions, "types">> {
  const { name, day_zone, time_zone, fields, inbox, expect_every } = parse(yaml).toJS() ?? {};
  const { role, against, posts, reading } = outlineOf(yaml);
  return {
    name,
    zone: day_zone ?? time_zone ?? "UTC",
    role: against ? { source: against.source, by: against.by } : (role ?? null),
    settles: reading.settles ?? null,
    posts: posts ?? null,
    tax_rate: fields?.tax?.included ?? null,
    inbox: inbox ? { path: inbox.path, every: inbox.every } : null,
    expect_every: expect_every ?? null,
  };
}

function put(document: Document, path: string[], value: unknown): void {
  // `components:` with no line under it is read as empty text, which can take no member.
  if (path.length > 1 && document.get(path[0]) === "") document.delete(path[0]);
  if (value === null) {
    if (document.hasIn(path)) document.deleteIn(path);
    return;
  }
  const node = document.createNode(value);
  if (isCollection(node)) node.flow = true;
  document.setIn(path, node);
}

const isSnapshot = (file: unknown): boolean =>
  String((withPreset(file) as { snapshot?: unknown }).snapshot) === "true";

/** Changes only the options that are given. */
export function withOptions(
  yaml: string,
  { name, zone, role, settles, posts, types = {}, tax_rate, inbox, expect_every }: SourceOptions,
): string {
  const document = parse(yaml);
  if (!isMap(document.contents) || document.errors.length > 0) return yaml;
  const stored = document.toJS();
  if (name !== undefined && name !== stored.name) put(document, ["name"], name);
  if (zone && zone !== (stored.day_zone ?? stored.time_zone))
    put(document, [stored.day_zone ? "day_zone" : "time_zone"], zone);
  if (role !== undefined) {
    const against = typeof role === "object" && role;
    put(document, ["role"], against ? "check" : role);
    // A check by payout shares no setting with the others.
    const kept = against && isBank({ against }) === isBank(stored) && stored.against;
    put(document, ["against"], against ? { ...kept, ...against } : null);
  }
  if (settles !== undefined && settles !== stored.settles) put(document, ["settles"], settles);
  if (posts !== undefined) put(document, ["posts"], posts === null ? null : String(posts));
  if (Object.keys(types).length > 0) {
    const own = stored.fields?.type;
    const type = typeof own === "string" || Array.isArray(own) ? { from: own } : own;
    put(document, ["fields", "type"], { ...type, map: { ...type?.map, ...types } });
  }
  if (tax_rate) put(document, ["fields", "tax_cents"], null);
  if (tax_rate || (tax_rate === null && stored.fields?.tax?.included))
    put(document, ["fields", "tax"], tax_rate && { included: tax_rate });
  if (inbox !== undefined)
    put(document, ["inbox"], inbox && { ...stored.inbox, ...inbox, ...(inbox.every && { cron: undefined }) });
  if (inbox) timeSnapshots(document);
  if (expect_every !== undefined) put(document, ["expect_every"], expect_every);
  return document.toString(PRINTING);
}

/** Nobody is there to say when an inbox's file was exported. */
function timeSnapshots(document: Document): void {
  const file = document.toJS();
  if (file.inbox && isSnapshot(file) && !file.snapshot_time_from)
    put(document, ["snapshot_time_from"], "modified");
}

/** As its file has them, with every value as text. */
export function settingsIn(yaml: string): Record<string, unknown> {
  return parse(yaml).toJS() ?? {};
}

/** Sets each path to its value, or takes it out if that is null. */
export function withSettings(yaml: string, changes: [path: string[], value: unknown][]): string {
  const document = parse(yaml);
  for (const [path, value] of changes) put(document, path, value);
  timeSnapshots(document);
  return document.toString(PRINTING);
}
