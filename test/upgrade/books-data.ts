// Accounts, statements, payouts, rates and exports, which releases after 0.2.0 also store, and what must still hold of them.
// It all lies in May 2026, where the books start, so that they need no rate or account for the rest of the recording.
import type { Database } from "@countonce/db";
import { applyBooks, exportJournal, journalFiles, readExports, voidExport } from "@countonce/pipeline/books";
import { LISTS } from "@countonce/pipeline/lists";
import { tiePayouts } from "@countonce/pipeline/operations";
import { readNamed } from "@countonce/pipeline/report";
import { expect } from "vitest";
import { TESTER } from "../support/actors.ts";
import { exportTo, loadDollarRates } from "../support/books.ts";
import { readPage } from "../support/lists.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: TESTER, preview: false };
const SALES = "Receipt,When,Currency,Total,Tax,Off,Post,Tip,Cards,Card,Cash,Voucher";
const ACCOUNTS = {
  goods: "200",
  returns: "205",
  discount: "210",
  shipping: "215",
  fee: "404",
  dispute: "406",
  "tender:*": "610",
  payout: "617",
  tax: "820",
  tip: "830",
  gift_card: "835",
  rounding: "860",
};

const addSource = (db: Database, name: string, settings: string, fields = {}) =>
  apply(db, shopYaml(settings, fields).replace("name: shop", `name: ${name}`));

async function deliver(db: Database, source: string, ...lines: string[]) {
  const summary = await load(db, `${lines.join("\n")}\n`, { source });
  expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
}

export async function storeBooksData(db: Database) {
  await addSource(
    db,
    "cafe",
    "components: { discount: Off, shipping: Post, tip: Tip, gift_card: Cards }\n" +
      "tenders: { card: Card, cash: Cash, gift_card: Voucher }",
    { currency: "Currency", tax: "Tax" },
  );
  await deliver(
    db,
    "cafe",
    SALES,
    "1,2026-05-01,AUD,165,10,4,8,5,50,165,,",
    "2,2026-05-04,AUD,55,5,,,,,22,3,30",
    "3,2026-05-05,AUD,44,4,,,,,44,,",
    "4,2026-05-05,USD,10.01,0.91,,,,,,10.01,",
  );

  // The payout `a` is banked, `b` is tied to a line that is 1.00 short, `c` never arrives, and the last row is pending.
  await addSource(db, "acquirer", "settles: card\nrole: check\nagainst: { source: cafe, by: order }", {
    type: "Type",
    fee: "Fee",
    payout: "Payout",
    payout_at: "Paid",
  });
  await deliver(
    db,
    "acquirer",
    "Receipt,When,Type,Total,Fee,Payout,Paid",
    "1,2026-05-01,sale,165,3,a,2026-05-04",
    "2,2026-05-04,sale,22,1,b,2026-05-05",
    "3,2026-05-05,sale,44,1,c,2026-05-06",
    "5,2026-05-20,dispute,-22,15,,",
  );
  await addSource(db, "bank", "allow_negative_amounts: true\nrole: check\nagainst: { by: payout }");
  const lines = ["first,2026-05-04,162", "short,2026-05-05,20", "rent,2026-05-29,-90"];
  await deliver(db, "bank", "Receipt,When,Total", ...lines);
  await tiePayouts(db, [{ payout: "b" }], { line: "short" }, "The bank kept a fee", TESTER);

  // Export 1 stands, 2 is void, and 3 has a correction under a changed map. One later sale is not exported.
  await loadDollarRates(db, { "2026-05-05": 1.537 });
  const books = { currency: "AUD", track: "channel", starts: "2026-05-01", accounts: ACCOUNTS };
  await applyBooks(db, books, NOW);
  await exportJournal(db, "2026-05-10", { ...NOW, format: "xero" });
  await exportTo(db, "2026-05");
  await voidExport(db, 2, { ...NOW, note: "Never imported" });
  await deliver(db, "cafe", SALES, "6,2026-05-04,AUD,11,1,,,,,,11,");
  await applyBooks(db, { ...books, accounts: { ...ACCOUNTS, tip: "831" } }, NOW);
  await exportJournal(db, "2026-05", { ...NOW, format: "beancount" });
  await deliver(db, "cafe", SALES, "7,2026-05-05,AUD,33,3,,,,,,33,");
}

export async function booksAnswersOf(db: Database) {
  const exports = await readExports(db);
  const files = exports
    .filter(({ voided_at }) => voided_at === null)
    .map((one) => journalFiles(db, one.export, one.format, { actor: TESTER }));
  return {
    accounts: (await readNamed(db, "accounts", {})).rows,
    payouts: (await readPage(db, LISTS.payouts, {})).rows,
    "report in AUD": (await readNamed(db, "report", { from: "2026-05", to: "2026-05", in: "AUD" })).rows,
    exports,
    "files of the exports": await Promise.all(files),
  };
}

/** The next export has the one sale that no recorded export has, and repeats nothing. */
export async function expectBooksCarryOn(db: Database) {
  const next = await exportTo(db, "2026-05");
  expect([next.export, next.lines.map((line) => `${line.day} ${line.account} ${line.amount_cents}`)]).toEqual(
    [4, ["2026-05-05 200 -3000", "2026-05-05 610 3300", "2026-05-05 820 -300"]],
  );
}
