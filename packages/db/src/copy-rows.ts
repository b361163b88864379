const SIGNATURE = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
const FIRST_BYTES = 64 * 1024;
/** Up to this length, a loop copies text faster than a call into Node does. */
const SHORT_TEXT = 32;
const INT4_OID = 23;
const DAY_S = 86_400;

function digits(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - 48;
  return value;
}

function hexDigit(code: number): number {
  return (code & 15) + 9 * (code >> 6);
}

/** Days since 2000-01-01, Postgres's epoch. Years are counted from March, which puts the leap day last. */
function epochDays(date: string): number {
  const month = digits(date, 5, 7);
  const year = digits(date, 0, 4) - (month < 3 ? 1 : 0);
  const leapDays = (year >> 2) - Math.floor(year / 100) + Math.floor(year / 400);
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return year * 365 + leapDays + daysBeforeMonth + digits(date, 8, 10) - 730_426;
}

/** Rows in COPY's binary format, which needs no escaping here and no parsing in Postgres. Null is NULL. */
export class CopyRows {
  #bytes = Buffer.allocUnsafeSlow(FIRST_BYTES);
  #spare = Buffer.allocUnsafeSlow(FIRST_BYTES);
  #view = new DataView(this.#bytes.buffer);
  #at = SIGNATURE.length;

  get size(): number {
    return this.#at - SIGNATURE.length;
  }

  /** The rows so far, as the whole input of one COPY. Their bytes are used again after the next `take`. */
  take(): Buffer {
    this.beginRow(-1);
    const taken = this.#bytes.subarray(0, this.#at);
    SIGNATURE.copy(taken);
    this.#spare = this.#writeTo(this.#spare);
    this.clear();
    return taken;
  }

  clear(): this {
    this.#at = SIGNATURE.length;
    return this;
  }

  /** The rows so far, as `append` takes them. */
  copy(): Uint8Array {
    return new Uint8Array(this.#bytes.subarray(SIGNATURE.length, this.#at));
  }

  append(rows: Uint8Array): void {
    this.#reserve(rows.length);
    this.#bytes.set(rows, this.#at);
    this.#at += rows.length;
  }

  beginRow(fields: number): this {
    this.#reserve(2);
    this.#view.setInt16(this.#at, fields);
    this.#at += 2;
    return this;
  }

  nulls(count: number): this {
    this.#reserve(4 * count);
    for (let field = 0; field < count; field++) this.#putInt(-1);
    return this;
  }

  int(value: number | null): this {
    if (value === null) return this.nulls(1);
    this.#reserve(8);
    return this.#putInt(4).#putInt(value);
  }

  ints(values: readonly number[]): this {
    this.#reserve(24);
    // The size, then: one dimension, no nulls, the items' type, their number and the first index.
    for (const word of [20 + 8 * values.length, 1, 0, INT4_OID, values.length, 1]) this.#putInt(word);
    for (const value of values) this.int(value);
    return this;
  }

  bigint(text: string | null): this {
    if (text === null) return this.nulls(1);
    // Up to 15 digits are exact in a float, which is quicker.
    if (text.length <= 15) return this.#putLong(Number(text), 1, 0);
    this.#reserve(12);
    this.#putInt(8).#view.setBigInt64(this.#at, BigInt(text));
    this.#at += 8;
    return this;
  }

  /** From YYYY-MM-DD. */
  date(day: string | null): this {
    return this.int(day === null ? null : epochDays(day));
  }

  /** From an instant's one spelling. */
  instant(text: string | null): this {
    if (text === null) return this.nulls(1);
    const clock = digits(text, 11, 13) * 3600 + digits(text, 14, 16) * 60 + digits(text, 17, 19);
    const micros = text.length > 20 ? digits(text, 20, text.length - 1) * 10 ** (27 - text.length) : 0;
    // A million is 15,625 × 64.
    return this.#putLong((epochDays(text) * DAY_S + clock) * 15625, 64, micros);
  }

  bytes(value: Buffer): this {
    this.#reserve(4 + value.length);
    return this.#endField(value.copy(this.#bytes, this.#at + 4));
  }

  hex(text: string | null): this {
    if (text === null) return this.nulls(1);
    const size = text.length / 2;
    this.#reserve(4 + size);
    const bytes = this.#bytes;
    const start = this.#at + 4;
    for (let at = 0; at < size; at++)
      bytes[start + at] = (hexDigit(text.charCodeAt(2 * at)) << 4) | hexDigit(text.charCodeAt(2 * at + 1));
    return this.#endField(size);
  }

  /** Its binary form is the version number 1, and then the text. */
  jsonb(json: string | null): this {
    return this.text(json && `\u0001${json}`);
  }

  /** Also for an enum. Postgres text cannot hold a NUL, so a malformed row's shows as its symbol. */
  text(text: string | null): this {
    if (text === null) return this.nulls(1);
    this.#reserve(4 + 3 * text.length);
    const bytes = this.#bytes;
    const start = this.#at + 4;
    if (text.length <= SHORT_TEXT) {
      let at = 0;
      for (; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === 0 || code > 127) break;
        bytes[start + at] = code;
      }
      if (at === text.length) return this.#endField(at);
    }
    return this.#endField(bytes.write(text.includes("\0") ? text.replaceAll("\0", "␀") : text, start));
  }

  /** Eight bytes for a × scale + rest. `a` must be exact in a float; the result need not be. */
  #putLong(a: number, scale: number, rest: number): this {
    this.#reserve(12);
    const unit = 2 ** 32 / scale;
    const high = Math.floor(a / unit);
    const low = (a - high * unit) * scale + rest;
    return this.#putInt(8)
      .#putInt(high + Math.floor(low / 2 ** 32))
      .#putInt(low);
  }

  #endField(size: number): this {
    this.#putInt(size).#at += size;
    return this;
  }

  #putInt(value: number): this {
    this.#view.setInt32(this.#at, value);
    this.#at += 4;
    return this;
  }

  #reserve(size: number): void {
    if (this.#at + size <= this.#bytes.length) return;
    this.#writeTo(Buffer.allocUnsafeSlow(2 * (this.#at + size))).copy(this.#bytes, 0, 0, this.#at);
  }

  /** Returns the buffer that it replaces. */
  #writeTo(bytes: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
    const replaced = this.#bytes;
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
    return replaced;
  }
}
