/** Gathers a string from its runs, without the phonetic guide that Japanese Excel adds to it. */
export class RichText {
  #text = "";
  #lastRun = 0;

  /** Give it every element that closes inside the string. */
  close(name: string, text: string): void {
    if (name === "t") {
      this.#lastRun = this.#text.length;
      this.#text += text;
    } else if (name === "rPh") {
      this.#text = this.#text.slice(0, this.#lastRun);
    }
  }

  get length(): number {
    return this.#text.length;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return unescapeText(text);
  }
}

/** Characters that XML cannot hold are written as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes("_x")) return text.toWellFormed();
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .toWellFormed();
}
