// Beancount's files. Each is valid alone, and all of them are valid together.

import { majorUnits } from "../../words/money.ts";
import type { Books } from "../books.ts";
import type { JournalLine } from "../journal.ts";
import { bookAccountOf } from "../look-up.ts";
import { exportName, type JournalWriter } from "./entries.ts";
import { tagOf } from "./text.ts";

const ROOTS = ["Assets", "Liabilities", "Equity", "Income", "Expenses"];

/** An account with no root takes that of the first of these that is mapped to it. Any other is an asset. */
const ROOT_OF_OURS: [root: string, ours: string[]][] = [
  ["Income", ["goods", "goods:tax_unknown", "returns", "returns:tax_unknown", "shipping", "discount"]],
  ["Assets", ["tender:unknown", "payout", "reserve"]],
  ["Liabilities", ["tax", "marketplace_tax", "tip", "gift_card"]],
  ["Expenses", ["fee", "dispute", "other", "rounding"]],
];

function derivedRoots(books: Books): Map<string | null, string> {
  const roots = ROOT_OF_OURS.flatMap(([root, ours]) =>
    ours.map((one) => [bookAccountOf(books, one), root] as const),
  );
  return new Map(roots.reverse());
}

/** A level has letters, digits and dashes. It starts with a capital or a digit, or below the first with any script's letter. */
function levelText(level: string, depth: number): string {
  const words = level.match(/[\p{L}\p{M}\p{N}-]+/gu) ?? [];
  const text = words.join("-").replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  const start = depth === 0 ? /^[\p{Lu}\p{Nd}]/u : /^[\p{L}\p{N}]/u;
  return start.test(text) ? text : `X${text}`;
}

/** `200` is `Income:200`, and `income:web sales` is `Income:Web-sales`. */
function nearestName(account: string, derivedRoot = "Assets"): string {
  const [first = "", ...rest] = account.split(":");
  const root = ROOTS.find((name) => name.toLowerCase() === first.toLowerCase());
  const levels = root && rest.length > 0 ? rest : [first, ...rest];
  return [root ?? derivedRoot, ...levels.map(levelText)].join(":");
}

/**
 * The name of each account, and the accounts that the last map is the first to have. The first map that has an account
 * settles its name, so the name is the same in every export. If another account has it already, `-2` is added.
 */
function nameAccounts(maps: Books[]): { names: Map<string, string>; added: string[] } {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  let added: string[] = [];
  for (const books of maps) {
    added = [...new Set(Object.values(books.accounts))].filter((account) => !names.has(account)).sort();
    const roots = derivedRoots(books);
    const valid = added.filter((account) => nearestName(account) === account);
    // Names that are valid as they are choose first.
    for (const account of new Set([...valid, ...added])) {
      const nearest = nearestName(account, roots.get(account));
      let name = nearest;
      for (let n = 2; taken.has(name); n++) name = `${nearest}-${n}`;
      names.set(account, name);
      taken.add(name);
    }
  }
  return { names, added };
}

const ESCAPES: Record<string, string> = { "\n": "n", "\r": "r", "\t": "t" };
const quoted = (text: string): string =>
  `"${text.replace(/["\\\n\r\t]/g, (found) => `\\${ESCAPES[found] ?? found}`)}"`;

export const beancount: JournalWriter = {
  ending: ".beancount",
  maxLines: Infinity,
  write(entries, journal) {
    const { currency } = journal;
    const { names, added } = nameAccounts([...journal.earlier_books, journal.books]);
    // An account may be opened only once. It is opened before any order's day, since a later export may have earlier days.
    const opens = added.map((account) => {
      const name = names.get(account);
      return `1000-01-01 open ${name}\n${name === account ? "" : `  name: ${quoted(account)}\n`}`;
    });
    const postingOf = ({ account, amount_cents, tracked_by, track }: JournalLine): string =>
      `  ${names.get(account)}  ${majorUnits(amount_cents, currency)} ${currency}\n` +
      (tracked_by && track ? `    ${tagOf(tracked_by)}: ${quoted(track)}\n` : "");
    const link = exportName(journal).replaceAll(" ", "-");
    const texts = entries.map(
      ({ day, narration, lines }) =>
        `${day} * ${quoted(narration)} ^${link}\n${lines.map(postingOf).join("")}`,
    );
    // The plugin opens the accounts of earlier exports when this file is read alone. Beancount ignores it in an included file.
    const blocks = ['plugin "beancount.plugins.auto_accounts"\n', opens.join(""), ...texts];
    return `${blocks.filter(Boolean).join("\n")}\n`;
  },
};
