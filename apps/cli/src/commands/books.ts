import { readBooks } from "@countonce/db/reads";
import { type AccountInUse, applyBooks, readAccountsInUse } from "@countonce/pipeline/books";
import type { Column } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core";
import { booksText, parseBooks } from "@countonce/pipeline-core/source-file";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { readSettingsFile } from "../files.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice, printData } from "../output/terminal.ts";

interface Options {
  sample?: boolean;
  format: Format;
}

export function howToMap(sample: boolean | undefined): string {
  const flag = sample ? " --sample" : "";
  return `\`countonce books accounts${flag}\` lists the accounts in use, and \`countonce books apply FILE${flag}\` stores the map.`;
}

export const apply = connected(async (db, file: string, { sample, format }: Options) => {
  const books = parseBooks(await readSettingsFile(file, "the map of accounts"), file);
  const applied = await applyBooks(db, books, { actor: ACTOR, ofSample: sample });
  const words = {
    created: "Stored the map of accounts.",
    changed:
      "Changed the map of accounts. The next export moves what open days have in the books, and leaves closed days as they are.",
    unchanged: "The map of accounts is as it was.",
  };
  await printResult(format, applied, `${words[applied.result]}\n`);
  if (applied.unmapped.length > 0) notice(`In use, but not mapped yet: ${applied.unmapped.join(", ")}.`);
});

export const show = connected(async (db, { sample = false }: Options) => {
  const stored = await readBooks(db, sample);
  if (!stored)
    throw new CountonceError("books_needed", `There is no map of accounts yet. ${howToMap(sample)}`);
  await printData(booksText(stored.books));
});

type Row = Omit<AccountInUse, "sums"> & { currency: string | null; amount_cents: bigint | null };

const COLUMNS: Column<Row>[] = [
  { key: "account", label: "Account", kind: "text" },
  { key: "currency", label: "Currency", kind: "text", detail: true },
  { key: "amount_cents", label: "Sum", kind: "money" },
  { key: "book_account", label: "In the books", kind: "text" },
];

export const accounts = connected(async (db, { sample, format }: Options) => {
  const rows = (await readAccountsInUse(db, sample)).flatMap(({ sums, book_account, ...account }): Row[] =>
    (sums.length > 0 ? sums : [{ currency: null, amount_cents: null }]).map((sum) => ({
      ...account,
      ...sum,
      book_account: book_account ?? (format === "table" ? "(not mapped)" : null),
    })),
  );
  await printRows(format, COLUMNS, [rows]);
  if (rows.length === 0 && format === "table") notice("No account is in use yet.");
});
