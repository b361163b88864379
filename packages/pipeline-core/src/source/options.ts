// The settings that a form offers, read from and written into a source file. Its comments and other settings stay.

import { type Document, isCollection, isMap, parseDocument } from "yaml";
import { withPreset } from "../vendors/presets.ts";
import type { Against, SourceSettings } from "./settings.ts";

export interface SourceOptions {
  name?: string;
  /** The zone of its days. */
  zone?: string;
  /** Null where it has not said. */
  role?: NonNullable<SourceSettings["role"]> | Pick<Against, "source" | "by"> | null;
  /** Such as 10%. */
  tax_rate?: string | null;
  inbox?: { path: string; every?: string } | null;
  expect_every?: string | null;
}

const PRINTING = { lineWidth: 0 };

/** With every value as text, so that a column called 007 is written back as it was. */
const parse = (yaml: string): Document => parseDocument(yaml, { schema: "failsafe" });

export function optionsIn(yaml: string): Required<SourceOptions> {
  const { name, day_zone, time_zone, role, against, fields, inbox, expect_every } = parse(yaml).toJS() ?? {};
  return {
    name,
    zone: day_zone ?? time_zone ?? "UTC",
    role: against ? { source: against.source, by: against.by } : (role ?? null),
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
  { name, zone, role, tax_rate, inbox, expect_every }: SourceOptions,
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
    put(document, ["against"], against ? { ...stored.against, ...against } : null);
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
