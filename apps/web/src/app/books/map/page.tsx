import { readAccountsInUse, readTrackChoices } from "@countonce/pipeline/books";
import { addDays, isCurrency, MINOR_DIGITS, xeroRateOfNoTax } from "@countonce/pipeline-core";
import { printable } from "@countonce/pipeline-core/printable";
import { booksText } from "@countonce/pipeline-core/source-file";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Deed } from "../../../components/deed.tsx";
import { Footnote } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { page } from "../../../components/page.tsx";
import { BOOKS_MAP } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { BooksHeader } from "../frame.tsx";
import { type BooksView, readBooksView } from "../view.ts";
import { MapForm } from "./form.tsx";
import classes from "./map.module.css";
import { rowsOf } from "./rows.ts";

export const metadata: Metadata = { title: "Map of accounts" };

const CURRENCIES = Object.fromEntries(
  [...MINOR_DIGITS.keys()]
    .filter(isCurrency)
    .sort()
    .map((code) => [code, xeroRateOfNoTax(code)]),
);

function Effects({ view: { last, closedThrough } }: { view: BooksView }): ReactNode {
  if (!last) return null;
  const open = closedThrough ? `from ${addDays(closedThrough, 1)}` : "up";
  return (
    <Notice tone="calm" title="What a change does to what has been exported">
      <p>No export changes, and nor do its files.</p>
      {closedThrough && <p>Closed days that were exported keep their accounts and their track.</p>}
      {last.through > (closedThrough ?? "") && (
        <p>
          The days {open} to {last.through} are exported, but not closed. If you change an account or the
          track, the next export moves their amounts from the old place to the new. To leave them where they
          are, close them in the report first.
        </p>
      )}
      <p>
        An earlier first day adds its days to the next export. It cannot move past a day that is exported.
      </p>
    </Notice>
  );
}

export default page(SECTIONS.books, async ({ db, query }) => {
  const view = await readBooksView(db, query);
  const { sample, stored, exports, last } = view;
  const [used, tracks] = await Promise.all([readAccountsInUse(db, sample), readTrackChoices(db, sample)]);
  const [only = "", ...others] = new Set(used.flatMap(({ sums }) => sums.map(({ currency }) => currency)));
  const books = stored?.books ?? { currency: others.length > 0 ? "" : only, accounts: {} };
  return (
    <>
      <BooksHeader path={BOOKS_MAP} sample={sample}>
        Where sales, tax, fees and takings go in your own books.
      </BooksHeader>
      <MapForm
        key={`${sample} ${stored?.id}`}
        sample={sample}
        books={books}
        version={stored?.id}
        {...rowsOf(
          used,
          stored?.books,
          exports.map((one) => one.books),
        )}
        tracks={tracks}
        currencies={CURRENCIES}
        hasExports={last !== undefined}
      >
        <Effects view={view} />
      </MapForm>
      {stored && (
        <>
          <details className={classes.more}>
            <summary>The saved map as its file</summary>
            <pre>{booksText(stored.books).split("\n").map(printable).join("\n")}</pre>
          </details>
          <Footnote>
            Saved <Deed by={stored.changed_by} at={stored.changed_at} />.
          </Footnote>
        </>
      )}
    </>
  );
});
