/** A row as the checks of a whole statement see it. A malformed one has only its line. Money is in minor units. */
export interface StatementLine {
  line: number;
  /** What it adds to the balance: its amount, less what the provider kept. Null if that cannot be read. */
  cents: bigint | null;
  currency?: string;
  /** How often the header has been repeated above it, if at all. */
  part?: number | undefined;
  payout?: string | undefined;
  type?: string | undefined;
  /** The balance after it, if it states one, and its time, if that can be read. */
  balance?: bigint;
  time?: string | undefined;
}

export interface StatementCheck {
  add(line: StatementLine): void;
  judge(): void;
}
