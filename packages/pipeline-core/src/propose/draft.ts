import { Document, isCollection, stringify } from "yaml";
import { TO_FILL } from "../source/settings.ts";
import { quoteFirst } from "../values/value.ts";
import type { Column } from "./column.ts";

export interface OpenQuestion {
  setting: string;
  question: string;
  /** No file will load until it is settled. */
  blocks: boolean;
}

/** A question as a list to choose from. */
export interface Menu {
  setting: string;
  /** Also its key among the replies. */
  prompt: string;
  choices: string[];
  reply: string | null;
}

/** What is in doubt, and how to settle it in a source file. */
export type Question = [doubt: string, advice: string];

/** A component or a way of stating tenders, which is written once the file has been tried with it. */
export interface Addition {
  setting: string;
  value: unknown;
  comment: string;
  /** Other settings that change with it. */
  alongside?: Record<string, unknown>;
  /** What it leaves out of sales, in words. Such an addition is never dropped unasked. */
  notSales?: string | undefined;
}

type Settings = Record<string, unknown>;

/** The settings whose members each have a line of their own. */
const MEMBER = /^(fields|components)\.(.*)/;

function put(settings: Settings, key: string, value: unknown): void {
  const [, group, member = ""] = MEMBER.exec(key) ?? [];
  if (group) settings[group] = { ...(settings[group] as object), [member]: value };
  else settings[key] = value;
}

const VALUES_LISTED = 8;

export const asChoices = <Value extends string>(values: readonly Value[]): [Value, Value][] =>
  values.map((value) => [value, value]);

export function listed(values: readonly string[], joiner = ", "): string {
  return quoteFirst(VALUES_LISTED, values, joiner);
}

export const namesOf = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);

/** Columns as choices, each under its name. */
export const byName = (columns: readonly Column[]): [string, Column][] =>
  columns.map((one) => [one.name, one]);

/** A value as a source file has it, on one line. */
export function inline(value: unknown): string {
  const document = new Document(value);
  if (isCollection(document.contents)) document.contents.flow = true;
  return stringify(document, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trim();
}

/** A source file in the making, with a reason beside each choice. */
export class Draft {
  readonly questions: OpenQuestion[] = [];
  readonly menus: Menu[] = [];
  /** What the preview takes for granted in place of the answers. */
  readonly assumptions: string[] = [];
  /** The settings to preview with: those written, and those assumed. */
  readonly preview: Settings = {};
  readonly additions: Addition[] = [];
  /** By setting, so that a later choice replaces an earlier one. */
  readonly #lines = new Map<string, string>();

  readonly #replies: ReadonlyMap<string, string>;

  /** `replies` are the choices that were made from an earlier draft's menus, by prompt. */
  constructor(replies: Record<string, string> = {}) {
    this.#replies = new Map(Object.entries(replies));
  }

  /** Offers a list, and gives what was chosen from it, if anything. */
  choose<Value>(
    setting: string,
    prompt: string,
    choices: readonly (readonly [label: string, value: Value])[],
  ): Value | undefined {
    const chosen = choices.find(([label]) => label === this.#replies.get(prompt));
    const labels = [...new Set(choices.map(([label]) => label))];
    if (!this.menus.some((menu) => menu.prompt === prompt))
      this.menus.push({ setting, prompt, choices: labels, reply: chosen?.[0] ?? null });
    return chosen?.[1];
  }

  field(name: string): unknown {
    return (this.preview.fields as Record<string, unknown> | undefined)?.[name];
  }

  /** `key` is a setting, `fields.NAME` or `components.NAME`. */
  set(key: string, value: unknown, comment?: string): void {
    this.#write(key, inline(value), comment, "");
    put(this.preview, key, value);
  }

  unset(key: string): void {
    this.#lines.delete(key);
    put(this.preview, key, undefined);
  }

  /** Writes the setting as a comment, for the reader to switch on. */
  offer(key: string, value: unknown, comment: string): void {
    this.#write(key, inline(value), comment, "# ");
  }

  ask(setting: string, question: string, blocks: boolean): void {
    this.questions.push({ setting, question, blocks });
  }

  /** Marks a setting, or the part of its value that is `FILL_IN`, for the reader to settle. The preview goes by `assumed`. */
  leaveOpen(
    key: string,
    question: string,
    assumed?: [value: unknown, description: string],
    value: unknown = TO_FILL,
  ): void {
    this.set(key, value, question);
    this.ask(key, question, true);
    if (assumed) this.assume(key, ...assumed);
  }

  /** As `leaveOpen`, for a setting that the preview does without. */
  leaveOut(key: string, question: string, assumption: string): void {
    this.leaveOpen(key, question, [undefined, assumption]);
  }

  previewWith(additions: readonly Addition[]): Settings {
    const settings = { ...this.preview };
    for (const { setting, value, alongside } of additions)
      for (const [key, own] of Object.entries({ [setting]: value, ...alongside })) put(settings, key, own);
    return settings;
  }

  /** Whether a setting names the column. */
  uses(column: string): boolean {
    const settings = JSON.stringify(this.preview);
    return [column, `-${column}`].some((name) => settings.includes(JSON.stringify(name)));
  }

  assume(key: string, value: unknown, description: string): void {
    put(this.preview, key, value);
    this.assumptions.push(description);
  }

  toYaml(): string {
    const linesOf = (group: string | undefined): string[] =>
      [...this.#lines].flatMap(([key, line]) => (MEMBER.exec(key)?.[1] === group ? line : []));
    const groups = ["fields", "components"].flatMap((group) =>
      linesOf(group).length > 0 ? [`${group}:`, ...linesOf(group)] : [],
    );
    const [name, ...settings] = linesOf(undefined);
    return `${[name, ...groups, ...settings].join("\n")}\n`;
  }

  #write(key: string, value: string, comment: string | undefined, prefix: string): void {
    const member = MEMBER.exec(key)?.[2];
    // A comment may quote the file, whose line breaks must not start a setting.
    const remark = comment ? `  # ${comment.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}` : "";
    this.#lines.set(key, `${member ? "  " : ""}${prefix}${member ?? key}: ${value}${remark}`);
  }
}
