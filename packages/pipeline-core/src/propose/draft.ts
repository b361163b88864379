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
  readonly preview: Record<string, unknown> = {};
  /** By setting, so that a later choice replaces an earlier one. */
  readonly #lines = new Map<string, string>();
  readonly #fieldLines = new Map<string, string>();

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

  /** `key` is a setting, or `fields.NAME`. */
  set(key: string, value: unknown, comment?: string): void {
    this.#write(key, inline(value), comment, "");
    this.#forPreview(key, value);
  }

  unset(key: `fields.${string}`): void {
    this.#fieldLines.delete(key.slice("fields.".length));
    this.#forPreview(key, undefined);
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

  /** Whether a setting names the column. */
  uses(column: string): boolean {
    const settings = JSON.stringify(this.preview);
    return [column, `-${column}`].some((name) => settings.includes(JSON.stringify(name)));
  }

  assume(key: string, value: unknown, description: string): void {
    this.#forPreview(key, value);
    this.assumptions.push(description);
  }

  toYaml(): string {
    const [name, ...settings] = this.#lines.values();
    const fields = this.#fieldLines.size > 0 ? ["fields:", ...this.#fieldLines.values()] : [];
    return `${[name, ...fields, ...settings].join("\n")}\n`;
  }

  #write(key: string, value: string, comment: string | undefined, prefix: string): void {
    const field = /^fields\.(.*)/.exec(key)?.[1];
    // A comment may quote the file, whose line breaks must not start a setting.
    const remark = comment ? `  # ${comment.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}` : "";
    if (field) this.#fieldLines.set(field, `  ${prefix}${field}: ${value}${remark}`);
    else this.#lines.set(key, `${prefix}${key}: ${value}${remark}`);
  }

  #forPreview(key: string, value: unknown): void {
    const field = /^fields\.(.*)/.exec(key)?.[1];
    if (field) this.preview.fields = { ...(this.preview.fields as object), [field]: value };
    else this.preview[key] = value;
  }
}
