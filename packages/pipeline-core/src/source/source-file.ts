import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { closest, distance } from "fastest-levenshtein";
import { type Document, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { CountonceError } from "../errors.ts";
import { DEFAULT_POLICY } from "../runs/summary.ts";
import { withPreset } from "../vendors/presets.ts";
import { type SettingProblem, settingProblems } from "./rules.ts";
import { NOT_IN_Z_REPORTS, type SourceFile, sourceFileSchema, zReportFileSchema } from "./schema.ts";
import { isBank, OPERATING_SETTINGS, type SourceSettings, TO_FILL } from "./settings.ts";

export {
  optionsIn,
  outlineOf,
  type SourceOptions,
  settingsIn,
  withOptions,
  withSettings,
} from "./options.ts";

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

/** The keys allowed at a path, from the JSON Schema. */
function keysAt(path: PropertyKey[]): string[] {
  type Schema = z.core.JSONSchema.JSONSchema | undefined;
  const objectIn = (schema: Schema): Schema =>
    schema?.type === "object" ? schema : schema?.anyOf?.map(objectIn).find(Boolean);
  const schema = path.reduce<Schema>(
    (parent, key) => objectIn((parent?.properties?.[String(key)] ?? parent?.additionalProperties) as Schema),
    z.toJSONSchema(sourceFileSchema, { io: "input" }),
  );
  return Object.keys(schema?.properties ?? {});
}

function suggest(wrong: string, allowed: string[]): string {
  const nearest = closest(wrong.toLowerCase(), allowed);
  const isNear =
    nearest !== undefined && distance(wrong.toLowerCase(), nearest) <= Math.max(2, wrong.length / 3);
  return isNear
    ? `Did you mean \`${nearest}\`?`
    : `Choose from: ${allowed.map((name) => `\`${name}\``).join(", ")}`;
}

function describeIssue(issue: z.core.$ZodIssue, parent: PropertyKey[]): SettingProblem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const unused = keysAt(path).filter((key) => !(key in (issue.input ?? {})));
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `is not a setting. ${suggest(key, unused)}`,
    }));
  }
  if (issue.input === undefined && path.join(".") === "fields.order_id")
    return [{ path, message: "is missing. Only a check by day or channel can do without it" }];
  if (issue.input === undefined) return [{ path, message: "is missing" }];
  if (issue.input === null) return [{ path, message: "is empty. Text that starts with # needs quotes" }];
  switch (issue.code) {
    case "invalid_union": {
      // The branch of the right shape knows best what is wrong.
      const isWrongShape = (inner: z.core.$ZodIssue): boolean =>
        inner.path.length === 0 &&
        (inner.code === "invalid_type" ||
          (inner.code === "invalid_union" && inner.errors.flat().every(isWrongShape)));
      const fitting = issue.errors.find((branch) => !branch.some(isWrongShape));
      return fitting?.flatMap((inner) => describeIssue(inner, path)) ?? [{ path, message: "must be text" }];
    }
    case "invalid_value": {
      const advice = suggest(String(issue.input), issue.values.map(String));
      return [{ path, message: `cannot be \`${String(issue.input)}\`. ${advice}` }];
    }
    case "invalid_type": {
      const wanted = { boolean: "true or false", array: "a list, such as [A, B]", string: "text" }[
        issue.expected as string
      ];
      return [{ path, message: `must be ${wanted ?? "a set of `key: value` lines"}` }];
    }
    case "too_small":
      return [
        { path, message: issue.origin === "array" ? `needs at least ${issue.minimum}` : issue.message },
      ];
    default:
      return [{ path, message: issue.message }];
  }
}

/** Where the deepest part of a path that exists starts. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const marker = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
    if (isScalar(marker)) offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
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
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const refuse = (mistakes: [offset: number, message: string][]): never => {
    const lines = mistakes
      .sort(([a], [b]) => a - b)
      .map(
        ([offset, message]) =>
          `${fileName}:${lineCounter.linePos(offset).line}: ${message.replace(/(?<![.?])$/, ".")}`,
      );
    throw new CountonceError("invalid_source", lines.join("\n"));
  };
  const located = ({ path, message }: SettingProblem): [number, string] => [
    offsetOf(document, path),
    `${path.join(".") || "The file"} ${message}`,
  ];

  const [syntaxError] = document.errors;
  if (syntaxError) refuse([[syntaxError.pos[0], `This is not valid YAML: ${syntaxError.message}`]]);
  const unfilled: [number, string][] = [];
  visit(document, {
    Alias(_key, node) {
      if (!node.resolve(document)) refuse([[node.range?.[0] ?? 0, "Text that starts with * needs quotes"]]);
    },
    Scalar(_key, node) {
      // A column called 007 or a constant of 1.10 must stay as written.
      if (typeof node.value === "number") node.value = node.source;
      if (node.value === TO_FILL)
        unfilled.push([node.range?.[0] ?? 0, `Replace ${TO_FILL} with the right value`]);
    },
  });
  if (unfilled.length > 0) refuse(unfilled);

  // A proposal's components may all be comments, or have been removed.
  if (isMap(document.contents) && document.get("components") == null) document.delete("components");

  const file = withPreset(document.toJS());
  const schema = anyZReport.safeParse(file).success ? zReportFileSchema : sourceFileSchema;
  const parsed = schema.safeParse(file, { reportInput: true });
  if (!parsed.success)
    return refuse(parsed.error.issues.flatMap((issue) => describeIssue(issue, [])).map(located));
  const definition = { name: parsed.data.name, settings: toSettings(parsed.data) };
  const problems = [...settingProblems(definition.name, definition.settings)];
  return problems.length > 0 ? refuse(problems.map(located)) : definition;
}
