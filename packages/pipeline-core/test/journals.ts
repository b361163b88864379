import type { JournalToWrite } from "../src/books/formats/entries.ts";
import type { Books, JournalLine } from "../src/index.ts";

export const BOOKS: Books = {
  currency: "AUD",
  accounts: { goods: "200", returns: "200", tax: "820", rounding: "860", "tender:*": "610" },
};

export function lineOf(day: string, account: string, cents: number, more: Partial<JournalLine> = {}) {
  const tracked_by = more.track ? "channel" : null;
  return { day, tracked_by, track: null, account, amount_cents: BigInt(cents), accounts: ["goods"], ...more };
}

export function journalOf(lines: JournalLine[], more: Partial<JournalToWrite> = {}): JournalToWrite {
  const books = more.books ?? BOOKS;
  return {
    export: 1,
    of_sample: false,
    through: "2026-03-31",
    currency: books.currency,
    line_count: lines.length,
    format: null,
    exported_by: "ann",
    exported_at: "2026-04-01T08:00:00Z",
    voided_by: null,
    voided_at: null,
    voided_note: null,
    books,
    earlier_books: [],
    lines,
    ...more,
  };
}

/** Texts that mean something to one of the formats, and texts that differ only in what a format might drop. */
export const HOSTILE_TEXTS = [
  ...[
    'say "hi"',
    "a,b",
    "a;b",
    "a ; b",
    "; a",
    "#a",
    "back\\slash",
    "ends\\",
    "\\n",
    "a|b",
    "{a}",
    "5 AUD",
    "a @ 2 EUR",
  ],
  ...[
    "a b",
    "a  b",
    "a   b",
    "a\tb",
    "a\nb",
    "a\rb",
    "a\u00a0b",
    "a\u3000b",
    "a\u2028b",
    "a\u202eb",
    "a-b",
    "A-b",
    "A-b-2",
  ],
  ...[
    "a",
    " a",
    "a ",
    "A",
    "a%0Ab",
    "a%250Ab",
    "10%",
    "a\n    Assets:Thief  5.00 AUD",
    '"\n2026-03-02 open Assets:X',
  ],
  ...[
    "(a)",
    "[a]",
    "<a>",
    "* a",
    "! a",
    "[2020-01-01]",
    "[=2020/01/01]",
    "a, date:2020-01-01",
    "a:: 1/0",
    ":tag:",
  ],
  ...["a:b", "a::b", ":a", "a:", ":", "assert false", "check", "check 1", "expr 1"],
  ...["=cmd|'/c calc'!A0", "'=cmd|'/c calc'!A0", "+a", "-a", "@a", "\t=a", "＝a", "a;=1+1", "-1"],
  ...[
    "🛒",
    "🛍️",
    "café",
    "売上",
    "ß",
    "200",
    "Assets:200",
    "assets:200",
    "Assets",
    "Income:Sales:売上",
    "Income:売上",
  ],
  ...["x".repeat(200), `${"x".repeat(199)}y`, `${"x".repeat(90)}${"🛒".repeat(20)}`],
];

/** Each text is an account and a track, and is known by its amount: the first has 1 cent, the second 2. */
export function hostileJournal(more: Partial<JournalToWrite> = {}) {
  const accounts = Object.fromEntries(HOSTILE_TEXTS.map((text, i) => [`tender:${i}`, text]));
  const lines = HOSTILE_TEXTS.flatMap((text, i) => [
    lineOf("2026-03-02", text, i + 1, { track: text, accounts: [`tender:${text}`] }),
    lineOf("2026-03-02", "Income:Sales", -i - 1, { track: text }),
  ]);
  const books = { currency: "AUD", track: "channel", accounts: { ...accounts, goods: "Income:Sales" } };
  return journalOf(lines, { books, ...more });
}
