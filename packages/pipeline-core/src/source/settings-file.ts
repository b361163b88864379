// Reads a YAML file of settings, such as a source or the map of accounts, and reports every mistake with its line.

import { closest, distance } from "fastest-levenshtein";
import { type Document, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { CountonceError, type ErrorCode } from "../errors.ts";
import type { SettingProblem } from "./rules.ts";
import { TO_FILL } from "./settings.ts";

/** The keys allowed at a path, from the JSON Schema. */
function keysAt(root: z.ZodType, path: PropertyKey[]): string[] {
  type Schema = z.core.JSONSchema.JSONSchema | undefined;
  const objectIn = (schema: Schema): Schema =>
    schema?.type === "object" ? schema : schema?.anyOf?.map(objectIn).find(Boolean);
  const schema = path.reduce<Schema>(
    (parent, key) => objectIn((parent?.properties?.[String(key)] ?? parent?.additionalProperties) as Schema),
    z.toJSONSchema(root, { io: "input" }),
  );
  return Object.keys(schema?.properties ?? {});
}

export function suggest(wrong: string, allowed: string[]): string {
  const nearest = closest(wrong.toLowerCase(), allowed);
  const isNear =
    nearest !== undefined && distance(wrong.toLowerCase(), nearest) <= Math.max(2, wrong.length / 3);
  return isNear
    ? `Did you mean \`${nearest}\`?`
    : `Choose from: ${allowed.map((name) => `\`${name}\``).join(", ")}`;
}

function describeIssue(root: z.ZodType, issue: z.core.$ZodIssue, parent: PropertyKey[]): SettingProblem[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const unused = keysAt(root, path).filter((key) => !(key in (issue.input ?? {})));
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
      return (
        fitting?.flatMap((inner) => describeIssue(root, inner, path)) ?? [{ path, message: "must be text" }]
      );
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

interface SettingsFile {
  document: Document;
  /** Checks what was made of the document. */
  parse<Schema extends z.ZodType>(schema: Schema, settings: unknown): z.output<Schema>;
  refuse(problems: SettingProblem[]): never;
}

/** With no `fileName`, a mistake has no line: the text was made from a form, and nobody sees it. */
export function openSettingsFile(yaml: string, fileName: string | null, code: ErrorCode): SettingsFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const refuseAt = (mistakes: [offset: number, message: string][]): never => {
    const lines = mistakes
      .sort(([a], [b]) => a - b)
      .map(
        ([offset, message]) =>
          (fileName === null ? "" : `${fileName}:${lineCounter.linePos(offset).line}: `) +
          message.replace(/(?<![.?])$/, "."),
      );
    throw new CountonceError(code, lines.join("\n"));
  };
  const refuse = (problems: SettingProblem[]): never =>
    refuseAt(
      problems.map(({ path, message }) => [
        offsetOf(document, path),
        `${path.join(".") || "The file"} ${message}`,
      ]),
    );

  const [syntaxError] = document.errors;
  if (syntaxError) refuseAt([[syntaxError.pos[0], `This is not valid YAML: ${syntaxError.message}`]]);
  const unfilled: [number, string][] = [];
  visit(document, {
    Alias(_key, node) {
      if (!node.resolve(document)) refuseAt([[node.range?.[0] ?? 0, "Text that starts with * needs quotes"]]);
    },
    Scalar(_key, node) {
      // A column called 007 or a constant of 1.10 must stay as written.
      if (typeof node.value === "number") node.value = node.source;
      if (node.value === TO_FILL)
        unfilled.push([node.range?.[0] ?? 0, `Replace ${TO_FILL} with the right value`]);
    },
  });
  if (unfilled.length > 0) refuseAt(unfilled);

  return {
    document,
    refuse,
    parse(schema, settings) {
      const parsed = schema.safeParse(settings, { reportInput: true });
      return parsed.success
        ? parsed.data
        : refuse(parsed.error.issues.flatMap((issue) => describeIssue(schema, issue, [])));
    },
  };
}
