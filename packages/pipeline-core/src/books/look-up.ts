// Where the map sends an account. The console's browser code imports this, so it does without the schema.

import type { Books } from "./books.ts";

/** The key of the map that covers an account: its own name, or else the longest that ends in `*` and starts as it does. */
export function keyOfAccount({ accounts }: Pick<Books, "accounts">, account: string): string | undefined {
  if (Object.hasOwn(accounts, account)) return account;
  return Object.keys(accounts)
    .filter((key) => key.endsWith("*") && account.startsWith(key.slice(0, -1)))
    .sort((a, b) => b.length - a.length)[0];
}

/** Null if the account is not mapped. */
export function bookAccountOf(books: Pick<Books, "accounts">, account: string): string | null {
  const key = keyOfAccount(books, account);
  return key === undefined ? null : (books.accounts[key] ?? null);
}
