import { stringify } from "yaml";
import {
  COMPONENT_NAMES,
  GIFT_CARD_TENDER,
  isTender,
  TAX_UNKNOWN,
  TENDER,
  tenderNamed,
} from "../entries/accounts.ts";
import { PROVIDER_ACCOUNTS } from "../entries/statement.ts";
import type { SettingProblem } from "../source/rules.ts";
import { openSettingsFile, suggest } from "../source/settings-file.ts";
import { type Books, booksSchema } from "./books.ts";

/** Every account but the tenders. */
export const NAMED_ACCOUNTS = [
  ...["goods", "returns"].flatMap((name) => [name, name + TAX_UNKNOWN]),
  ...COMPONENT_NAMES,
  ...Object.keys(PROVIDER_ACCOUNTS),
];

/** A key that no account can have is a slip, and a `*` would quietly take what it was meant for. */
function* keyProblems(key: string): Generator<SettingProblem> {
  const path = ["accounts", key];
  const spelled = isTender(key) ? tenderNamed(key.slice(TENDER.length).trim()) : key;
  const fits = (name: string): boolean =>
    key.endsWith("*") ? name.startsWith(key.slice(0, -1)) : name === key;
  if (spelled !== key)
    yield { path, message: `is not how a tender is spelled. Did you mean \`${spelled}\`?` };
  else if (!isTender(key) && ![...NAMED_ACCOUNTS, `${TENDER}*`].some(fits))
    yield { path, message: `is not an account. ${suggest(key, [...NAMED_ACCOUNTS, `${TENDER}*`])}` };
}

function* xeroProblems({
  accounts,
  tax_rates = {},
  track,
  tracking_category,
}: Books): Generator<SettingProblem> {
  const keys = [...new Set(Object.values(accounts)), "*"];
  for (const key of Object.keys(tax_rates))
    if (!keys.includes(key))
      yield { path: ["tax_rates", key], message: `is not an account in the books. ${suggest(key, keys)}` };
  if (tracking_category && !track)
    yield { path: ["tracking_category"], message: "needs `track`, which says what its options are" };
}

function* problemsOf({ accounts }: Books): Generator<SettingProblem> {
  for (const key of Object.keys(accounts)) yield* keyProblems(key);
  if (accounts[GIFT_CARD_TENDER] && accounts[GIFT_CARD_TENDER] !== accounts.gift_card)
    yield {
      path: ["accounts", GIFT_CARD_TENDER],
      message: "is never posted to, since a card that is spent comes off `gift_card`. Map that instead",
    };
}

/** Reads a map of accounts. Every mistake is reported with its line. */
export function parseBooks(yaml: string, fileName: string | null): Books {
  const { document, parse, refuse } = openSettingsFile(yaml, fileName, "usage");
  const books = parse(booksSchema, document.toJS());
  const problems = [...problemsOf(books), ...xeroProblems(books)];
  return problems.length > 0 ? refuse(problems) : books;
}

export const booksText = (books: Books): string => stringify(books, { lineWidth: 0 });
