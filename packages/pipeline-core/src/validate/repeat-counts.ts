// A Map would take about 100 bytes for each key, and holds at most 16.7 million. These slots take 16 bytes each.

const [HIGH, LOW, COUNT, FIRST_LINE, SLOT] = [0, 1, 2, 3, 4];

/** How often each 64-bit digest has come. It is a hash table that is at most three quarters full. */
export class RepeatCounts {
  #slots = new Uint32Array(1024 * SLOT);
  #size = 0;
  /** The line on which the digest that was added last first came. */
  firstLine = 0;

  /** Returns how often the digest has come now. */
  add(digest: string, line: number): number {
    if (4 * this.#size * SLOT >= 3 * this.#slots.length) this.#grow();
    const high = Number.parseInt(digest.slice(0, 8), 16);
    const low = Number.parseInt(digest.slice(8), 16);
    const at = this.#find(high, low);
    const slots = this.#slots;
    const count = (slots[at + COUNT] as number) + 1;
    if (count === 1) {
      this.#size++;
      slots[at + HIGH] = high;
      slots[at + LOW] = low;
      slots[at + FIRST_LINE] = line;
    }
    slots[at + COUNT] = count;
    this.firstLine = slots[at + FIRST_LINE] as number;
    return count;
  }

  /** The digest's slot, or the empty one where it belongs. */
  #find(high: number, low: number): number {
    const slots = this.#slots;
    let at = (low * SLOT) % slots.length;
    while (slots[at + COUNT] !== 0 && (slots[at + HIGH] !== high || slots[at + LOW] !== low))
      at = (at + SLOT) % slots.length;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(2 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + COUNT] === 0) continue;
      const to = this.#find(old[from + HIGH] as number, old[from + LOW] as number);
      for (let i = 0; i < SLOT; i++) this.#slots[to + i] = old[from + i] as number;
    }
  }
}
