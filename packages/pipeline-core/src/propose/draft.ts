import { Document, isCollection, stringify } from "yaml";

export interface OpenQuestion {
  setting: string;
  question: string;
  /** No file will load until it is settled. */
  blocks: boolean;
}

function inline(value: unknown): string {
  const document = new Document(value);
  if (isCollection(document.contents)) document.contents.flow = true;
  return stringify(document, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trim();
}

/** A source file in the making, with a reason beside each choice. */
export class Draft {
  readonly questions: OpenQuestion[] = [];
  /** What the preview takes for granted in place of the answers. */
  readonly assumptions: string[] = [];
  /** The settings to preview with: those written, and those assumed. */
  readonly preview: Record<string, unknown> = {};
  readonly #lines: string[] = [];
  readonly #fieldLines: string[] = [];

  /** `key` is a setting, or `fields.NAME`. */
  set(key: string, value: unknown, comment?: string): void {
    this.#write(key, `${inline(value)}`, comment, "");
    this.#forPreview(key, value);
  }

  /** Writes the setting as a comment, for the reader to switch on. */
  offer(key: string, value: unknown, comment: string): void {
    this.#write(key, inline(value), comment, "# ");
  }

  ask(setting: string, question: string, blocks: boolean): void {
    this.questions.push({ setting, question, blocks });
  }

  assume(key: string, value: unknown, description: string): void {
    this.#forPreview(key, value);
    this.assumptions.push(description);
  }

  toYaml(): string {
    const [name, ...settings] = this.#lines;
    const fields = this.#fieldLines.length > 0 ? ["fields:", ...this.#fieldLines] : [];
    return `${[name, ...fields, ...settings].join("\n")}\n`;
  }

  #write(key: string, value: string, comment: string | undefined, prefix: string): void {
    const field = /^fields\.(.*)/.exec(key)?.[1];
    // A comment may quote the file, whose line breaks must not start a setting.
    const remark = comment ? `  # ${comment.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}` : "";
    if (field) this.#fieldLines.push(`  ${prefix}${field}: ${value}${remark}`);
    else this.#lines.push(`${prefix}${key}: ${value}${remark}`);
  }

  #forPreview(key: string, value: unknown): void {
    const field = /^fields\.(.*)/.exec(key)?.[1];
    if (field) this.preview.fields = { ...(this.preview.fields as object), [field]: value };
    else this.preview[key] = value;
  }
}
