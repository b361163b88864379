import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { isMap } from "yaml";
import { z } from "zod";
import { DEFAULT_POLICY } from "../runs/summary.ts";
import { withPreset } from "../vendors/presets.ts";
import { settingProblems } from "./rules.ts";
import { NOT_IN_Z_REPORTS, type SourceFile, sourceFileSchema, zReportFileSchema } from "./schema.ts";
import { isBank, OPERATING_SETTINGS, type SourceSettings } from "./settings.ts";
import { openSettingsFile } from "./settings-file.ts";

export { booksText, NAMED_ACCOUNTS, parseBooks } from "../books/books-file.ts";
export {
  optionsIn,
  outlineOf,
  type SourceOptions,
  settingsIn,
  withOptions,
  withSettings,
} from "./options.ts";
export { SOURCE_NAME, TAX_RATE } from "./settings.ts";

export interface SourceDefinition {
  name: string;
  settings: SourceSettings;
}

const Z_REPORTS_BY = ["day", "channel"];
const anyZReport = z.object({ against: z.object({ by: z.enum(Z_REPORTS_BY) }) });

/** The published JSON Schema, for editors. */
export function sourceJsonSchema(): z.core.JSONSchema.JSONSchema {
  const schema = z.toJSONSchema(sourceFileSchema, { io: "input", reused: "ref" });
  // A file is checked with its preset filled in, so only one without a preset must name every field.
  const fields = Object.values(schema.$defs ?? {}).find(({ properties }) => properties?.ordered_at) ?? {};
  const { required } = fields;
  delete fields.required;
  return {
    title: "countonce source",
    ...schema,
    anyOf: [
      { required: ["extends"] },
      { properties: { fields: { type: "object", required } } },
      {
        required: ["against"],
        properties: {
          against: { type: "object", properties: { by: { enum: Z_REPORTS_BY } } },
          fields: { type: "object", required: required?.filter((name) => !(name in NOT_IN_Z_REPORTS)) ?? [] },
        },
      },
    ],
  };
}

const DEFAULTS: Partial<SourceFile> = {
  snapshot: false,
  amount_changes: "corrections",
  tie_break: "none",
  total_row: "optional",
  unclear: "hold",
  quote: "double",
  allow_negative_amounts: false,
  carries_forward: false,
  day_ends: "00:00",
  encoding: "utf-8",
  on_conflict: DEFAULT_POLICY,
};

/** Leaves defaults out, so that spelling one out does not change batch ids. */
function toSettings({ name: _name, extends: preset, ...file }: SourceFile): SourceSettings {
  if (file.against) file.role ??= "check";
  if (isBank(file)) {
    file.allow_negative_amounts ??= true;
    // Matching needs none of a bank's other columns, and they name people.
    if (!file.ignore) file.keep ??= [];
  }
  if (file.fields) file.fields.status ??= { value: "completed" };
  // A statement has refunds, fees and payouts below zero.
  if (file.settles || file.fields?.type) file.allow_negative_amounts ??= true;
  if (file.encoding) file.encoding = normalizeEncoding(file.encoding) ?? file.encoding;
  for (const setting of ["ignore", "where", "skip", "components", "tenders", "dimensions", "items"] as const)
    if (Object.keys(file[setting] ?? {}).length === 0) delete file[setting];
  const defaults: Record<string, unknown> = { ...DEFAULTS, day_zone: file.time_zone ?? "UTC" };
  const given = Object.entries(file).filter(([name, value]) => value !== defaults[name]);
  const isOperating = (name: string): boolean => OPERATING_SETTINGS.some((one) => one === name);
  return {
    reading: {
      ...Object.fromEntries(given.filter(([name]) => !isOperating(name))),
      ...(anyZReport.safeParse(file).success &&
        (file.tenders || file.payments) && { allow_overpayment: true }),
    },
    ...(preset && { preset }),
    ...Object.fromEntries(given.filter(([name]) => isOperating(name))),
  };
}

/** Reads a source file. Every mistake is reported with its line. */
export function parseSourceFile(yaml: string, fileName: string): SourceDefinition {
  const { document, parse, refuse } = openSettingsFile(yaml, fileName, "invalid_source");
  // A proposal's components may all be comments, or have been removed.
  if (isMap(document.contents) && document.get("components") == null) document.delete("components");

  const file = withPreset(document.toJS());
  const parsed = parse(anyZReport.safeParse(file).success ? zReportFileSchema : sourceFileSchema, file);
  const definition = { name: parsed.name, settings: toSettings(parsed) };
  const problems = [...settingProblems(definition.name, definition.settings)];
  return problems.length > 0 ? refuse(problems) : definition;
}
