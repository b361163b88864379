import { createHmac } from "node:crypto";
import { CountonceError } from "../errors.ts";
import { STATUSES } from "../events/event.ts";
import { LIMITS } from "../limits.ts";
import { eachSpelling, evenlySpaced } from "./spellings.ts";
import { ERASED } from "./words.ts";

/** All that is kept of an erased value. Neither hash can be worked out without the installation's key. */
export interface ErasedValue {
  /** HMAC-SHA-256, in hex. */
  hmac: string;
  length: number;
  /** A short rolling hash, which spares an HMAC at nearly every place in a text. */
  hint: number;
}

const HINT_SHIFT = 12;
/** Scripts that put no space between words, so that a value may start or end at any of their characters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
const QUOTED = /"(?:[^"\\]|\\.)*"/g;

let wordCharacters: Uint8Array | undefined;

function listWordCharacters(): Uint8Array {
  return Uint8Array.from({ length: 0x10000 }, (_, code) =>
    Number(/[\p{L}\p{M}\p{N}]/u.test(String.fromCharCode(code).replace(UNSPACED, ""))),
  );
}

/** One case and one kind of space. Every character keeps its place, so that a match can be cut out of the text. */
function fold(text: string): string {
  return text
    .replaceAll("İ", "i")
    .toLowerCase()
    .replace(/[ςı’]|[^\S ]/g, (character) => ({ ς: "σ", ı: "i", "’": "'" })[character] ?? " ");
}

/** `ann@example.com` is no part of `mary.ann@example.com`, or of `ann@example.com.au`. */
function isInLongerAddress(text: string, start: number, end: number): boolean {
  return (
    text.slice(start, end).includes("@") &&
    (/\w[._+-]$/.test(text.slice(Math.max(0, start - 2), start)) ||
      /^(?:\.[a-z]{2,3}\b|-\w)/.test(text.slice(end, end + 5)))
  );
}

const hmacOf = (key: string, text: string): string => createHmac("sha256", key).update(text).digest("hex");

const baseOf = (key: string): number => Number.parseInt(hmacOf(key, "").slice(0, 8), 16) | 1;

/** The rolling hash of each of the text's beginnings, from which that of any part follows in one step. */
function rollingHashes(text: string, base: number): Int32Array {
  const hashes = new Int32Array(text.length + 1);
  for (let at = 0, hash = 0; at < text.length; at++) {
    hash = Math.imul(hash + text.charCodeAt(at), base);
    hashes[at + 1] = hash;
  }
  return hashes;
}

function objectionTo(value: string): string | null {
  const letters = value.replace(UNSPACED, "xx").replace(/[^\p{L}\p{N}]/gu, "").length;
  if (letters < LIMITS.erasedLetters)
    return `has fewer than ${LIMITS.erasedLetters} letters and digits, so it would match other people's rows`;
  if (value.length > LIMITS.textBytes) return `is longer than ${LIMITS.textBytes} characters`;
  if (STATUSES.some((status) => status === value)) return "is a status, which most rows have";
  if (value.startsWith("@")) return "is a whole domain, so it would match other people's rows";
  if (/\S@\S/.test(value) && /[ ,;<>]/.test(value))
    return "has an e-mail address and more, and would be found only where all of that stands together";
  return ERASED.includes(value) ? "is the word that stands for what was erased" : null;
}

/** A refusal names a value by its place, since messages are stored and logged. */
export function hashValues(key: string, values: readonly string[]): ErasedValue[] {
  if (values.length === 0) throw new CountonceError("usage", "Give a value, such as an e-mail address.");
  return values.map((given, i) => {
    const value = fold(evenlySpaced(given).trim().normalize("NFC"));
    const objection = objectionTo(value);
    if (objection) {
      throw new CountonceError(
        "usage",
        `Nothing was erased. ${values.length > 1 ? `Value ${i + 1}` : "The value"} ${objection}. Give each e-mail address, phone number or name whole, as a value of its own.`,
      );
    }
    const hint = (rollingHashes(value, baseOf(key)).at(-1) as number) >>> HINT_SHIFT;
    return { hmac: hmacOf(key, value), length: value.length, hint };
  });
}

/** Finds values in text by their keyed hashes: as whole words, in any case, and however they are escaped. */
export class Finder {
  readonly #key: string;
  readonly #base: number;
  readonly #hmacs: Set<string>;
  readonly #seen = new Set<string>();
  readonly #hints = new Uint8Array(2 ** (32 - HINT_SHIFT));
  /** Each length, longest first, with the base to its power. */
  readonly #lengths: { length: number; power: number }[];

  constructor(key: string, values: readonly ErasedValue[]) {
    this.#key = key;
    this.#base = baseOf(key);
    this.#hmacs = new Set(values.map(({ hmac }) => hmac));
    for (const { hint } of values) this.#hints[hint] = 1;
    this.#lengths = [...new Set(values.map(({ length }) => length))]
      .sort((a, b) => b - a)
      .map((length) => ({
        length,
        power: Array.from({ length }).reduce<number>((power) => Math.imul(power, this.#base), 1),
      }));
  }

  /** Whether any text so far has held this value. */
  hasSeen({ hmac }: ErasedValue): boolean {
    return this.#seen.has(hmac);
  }

  /** For rows, where a longer address that ends or starts the same is someone else's. */
  isIn(text: string): boolean {
    let holds = false;
    eachSpelling(text, (spelling) => {
      if (this.#places(fold(spelling.normalize("NFC")), isInLongerAddress).length > 0) holds = true;
      return spelling;
    });
    return holds;
  }

  /** For names and notes, where `orders-ann@example.com.csv` holds the value too. */
  mask(text: string): string {
    let masked = text;
    eachSpelling(text, (spelling) => {
      const cut = this.#cutOut(spelling);
      masked = cut ?? masked;
      return cut ?? spelling;
    });
    return masked;
  }

  /**
   * For a message that may quote a row. If it holds a value, all that it quotes goes. Otherwise those go
   * that `also` names: one that was `cut` short may hold the start of a value.
   */
  maskMessage(message: string, also: "none" | "cut" | "all"): string {
    const holds = this.mask(message) !== message;
    return this.mask(
      message.replace(QUOTED, (quoted) =>
        holds || also === "all" || (also === "cut" && quoted.endsWith('…"')) ? `"${ERASED}"` : quoted,
      ),
    );
  }

  #cutOut(given: string): string | null {
    const text = given.normalize("NFC");
    let [masked, done] = ["", 0];
    for (const [start, end] of this.#places(fold(text))) {
      if (start >= done) masked += text.slice(done, start) + ERASED;
      done = Math.max(done, end);
    }
    return done === 0 ? null : masked + text.slice(done);
  }

  #places(text: string, isOthers?: typeof isInLongerAddress): [start: number, end: number][] {
    wordCharacters ??= listWordCharacters();
    const isWord = wordCharacters;
    const isEdge = (at: number): boolean =>
      at === 0 || at === text.length || !(isWord[text.charCodeAt(at - 1)] && isWord[text.charCodeAt(at)]);
    const hashes = rollingHashes(text, this.#base);
    const places: [number, number][] = [];
    for (let start = 0; start < text.length; start++) {
      if (!isEdge(start)) continue;
      for (const { length, power } of this.#lengths) {
        const end = start + length;
        if (end > text.length) continue;
        const hint = ((hashes[end] as number) - Math.imul(hashes[start] as number, power)) >>> HINT_SHIFT;
        if (!this.#hints[hint] || !isEdge(end)) continue;
        const hmac = hmacOf(this.#key, text.slice(start, end));
        if (!this.#hmacs.has(hmac) || isOthers?.(text, start, end)) continue;
        this.#seen.add(hmac);
        places.push([start, end]);
      }
    }
    return places;
  }
}
