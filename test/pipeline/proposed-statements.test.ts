import { Readable } from "node:stream";
import { setUpSource } from "@countonce/pipeline/set-up";
import { findFittingSources } from "@countonce/pipeline/sources";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { describe, expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { askedIn, propose, readingOf, shopYaml } from "../support/shop.ts";

const fileOf = (rows: string) => `${rows.replaceAll("|", "\r\n")}\r\n`;
const summaryOf = ({ statement }) =>
  statement.map(({ label, count, amount_cents }) => `${label} ${count} ${amount_cents}`);

/** In each, 1,107.00 comes in twice on 13 March, and 40.50 goes out on the 14th. The last says whether a balance runs. */
const BANKS = [
  [
    "CommBank",
    '14/03/2026,"-40.50","BP TOTAL","+2273.50"|13/03/2026,"+1107.00","ACME","+2314.00"|13/03/2026,"+1107.00","ACME","+1207.00"',
    true,
  ],
  ["ANZ", '13/03/2026,"1107.00",ACME|13/03/2026,"1107.00",ACME|14/03/2026,"-40.50",Debit', false],
  [
    "Westpac",
    "Bank Account,Date,Narrative,Debit Amount,Credit Amount,Balance,Categories,Serial|0320001,14/03/2026,BP,40.50,,2273.50,PAYMENT,|0320001,13/03/2026,ACME,,1107.00,2314.00,DEP,|0320001,13/03/2026,ACME,,1107.00,1207.00,DEP,",
    true,
  ],
  [
    "NAB",
    "Date,Amount,Account Number,,Transaction Type,Transaction Details,Balance,Category,Merchant Name|14 Mar 26,-40.50,123,,EFTPOS DEBIT,BP,2273.50,Fuel,BP|13 Mar 26,1107.00,123,,INTER-BANK CREDIT,ACME,2314.00,Income,|13 Mar 26,1107.00,123,,INTER-BANK CREDIT,ACME,1207.00,Income,",
    true,
  ],
  [
    "ING Australia",
    "Date,Description,Credit,Debit,Balance|13/03/2026,ACME,1107.00,,1207.00|13/03/2026,ACME,1107.00,,2314.00|14/03/2026,BP,,-40.50,2273.50",
    true,
  ],
  [
    "Barclays",
    "Number,Date,Account,Amount,Subcategory,Memo|,13/03/2026,20-00-00 1,1107.00,DIRECTDEP,ACME|,13/03/2026,20-00-00 1,1107.00,DIRECTDEP,ACME|,14/03/2026,20-00-00 1,-40.50,PAYMENT,BP",
    false,
  ],
  [
    "Lloyds",
    "Transaction Date,Transaction Type,Sort Code,Account Number,Transaction Description,Debit Amount,Credit Amount,Balance,|14/03/2026,DEB,'30-00-00,1,BP,40.50,,2273.50|13/03/2026,FPI,'30-00-00,1,ACME,,1107.00,2314.00|13/03/2026,FPI,'30-00-00,1,ACME,,1107.00,1207.00",
    true,
  ],
  [
    "NatWest",
    '|Date, Type, Description, Value, Balance, Account Name, Account Number||13 Mar 2026,BAC,"\'ACME",1107.00,1207.00,"\'SHOP","\'8320-1",|13 Mar 2026,BAC,"\'ACME",1107.00,2314.00,"\'SHOP","\'8320-1",|14 Mar 2026,POS,"\'BP , LEEDS",-40.50,2273.50,"\'SHOP","\'8320-1",',
    true,
  ],
  ["HSBC", '13/03/2026,ACME CR,"1,107.00"|13/03/2026,ACME CR,"1,107.00"|14/03/2026,BP VIS,-40.50', false],
  [
    "Nationwide",
    '"Account Name:","Flex ****1"|"Account Balance:","£2273.50"||"Date","Transaction type","Description","Paid out","Paid in","Balance"|"13 Mar 2026","Bank credit","ACME","","£1107.00","£1207.00"|"13 Mar 2026","Bank credit","ACME","","£1107.00","£2314.00"|"14 Mar 2026","Visa purchase","BP","£40.50","","£2273.50"',
    true,
  ],
  [
    "Monzo",
    "Transaction ID,Date,Time,Type,Name,Category,Amount,Currency,Local amount,Local currency,Receipt,Description,Money Out,Money In|tx_1,13/03/2026,09:00:00,Faster payment,ACME,Income,1107.00,GBP,1107.00,GBP,,PAY,,1107.00|tx_2,13/03/2026,09:00:01,Faster payment,ACME,Income,1107.00,GBP,1107.00,GBP,,PAY,,1107.00|tx_3,14/03/2026,10:00:00,Card payment,BP,Transport,-40.50,GBP,-48.00,EUR,,BP,-40.50,",
    false,
  ],
  [
    "Starling",
    "Date,Counter Party,Reference,Type,Amount (GBP),Balance (GBP),Spending Category|,Opening Balance,,,,100.00,|13/03/2026,ACME,P1,FASTER PAYMENT,1107.00,1207.00,REVENUE|13/03/2026,ACME,P2,FASTER PAYMENT,1107.00,2314.00,REVENUE|14/03/2026,BP,P3,CONTACTLESS,-40.50,2273.50,TRAVEL",
    true,
  ],
  [
    "Chase",
    "Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #|DEBIT,03/14/2026,BP,-40.50,DEBIT_CARD,2273.50,,|CREDIT,03/13/2026,ACME,1107.00,ACH_CREDIT,2314.00,,|CREDIT,03/13/2026,ACME,1107.00,ACH_CREDIT,1207.00,,",
    true,
  ],
  [
    "Bank of America",
    'Description,,Summary Amt.|Beginning balance as of 03/01/2026,,"100.00"|Total credits,,"2,214.00"||Date,Description,Amount,Running Bal.|03/01/2026,Beginning balance as of 03/01/2026,,"100.00"|03/13/2026,ACME,"1,107.00","1,207.00"|03/13/2026,ACME,"1,107.00","2,314.00"|03/14/2026,BP,-40.50,"2,273.50"',
    true,
  ],
  [
    "Wells Fargo",
    '"03/14/2026","-40.50","*","1029","CHECK # 1029"|"03/13/2026","1107.00","*","","ACME"|"03/13/2026","1107.00","*","","ACME"',
    false,
  ],
  [
    "Citi",
    "Status,Date,Description,Debit,Credit|Pending,03/15/2026,CAFE,9.00,|Cleared,03/14/2026,BP,40.50,|Cleared,03/13/2026,ACME,,1107.00|Cleared,03/13/2026,ACME,,1107.00",
    false,
  ],
  [
    "Capital One",
    "Account Number,Transaction Description,Transaction Date,Transaction Type,Transaction Amount,Balance|1,BP,03/14/26,Debit,40.50,2273.50|1,ACME,03/13/26,Credit,1107.00,2314.00|1,ACME,03/13/26,Credit,1107.00,1207.00",
    true,
  ],
  [
    "RBC",
    '"Account Type","Account Number","Transaction Date","Cheque Number","Description 1","Description 2","CAD$","USD$"|Chequing,01-2,3/13/2026,,"ACME",,1107.00,,|Chequing,01-2,3/13/2026,,"ACME",,1107.00,,|Chequing,01-2,3/14/2026,,"BP",,-40.50,,',
    false,
  ],
  [
    "TD",
    "03/13/2026,ACME,,1107.00,1207.00|03/13/2026,ACME,,1107.00,2314.00|03/14/2026,BP,40.50,,2273.50",
    true,
  ],
  ["CIBC", "2026-03-14,BP,40.50,|2026-03-13,ACME,,1107.00|2026-03-13,ACME,,1107.00", false],
  [
    "BMO",
    "Following data is valid as of 20260315120000 (Year/Month/Day/Hour/Minute/Second)|||First Bank Card,Transaction Type,Date Posted, Transaction Amount,Description|||'5191',CREDIT,20260313,1107.0,[DN]ACME|'5191',CREDIT,20260313,1107.0,[DN]ACME|'5191',DEBIT,20260314,-40.5,[PR]BP",
    false,
  ],
  [
    "ASB",
    'Created date / time : 15 March 2026 / 11:10:19|Bank 12; Branch 3405; Account 0123456-50 (Business)|From date 20260301|Ledger Balance : 20.00 as of 20260315|Date,Unique Id,Tran Type,Cheque Number,Payee,Memo,Amount||2026/03/13,2026031301,D/C,,"ACME","",1107.00|2026/03/13,2026031302,D/C,,"ACME","",1107.00|2026/03/14,2026031401,EFTPOS,,"BP","EFTPOS",-40.50',
    false,
  ],
  [
    "ANZ New Zealand",
    "Type,Details,Particulars,Code,Reference,Amount,Date,ForeignCurrencyAmount,ConversionCharge|Eft-Pos,BP,,,1,-40.50,14/03/2026,,|Direct Credit,ACME,,,2,1107.00,13/03/2026,,|Direct Credit,ACME,,,3,1107.00,13/03/2026,,",
    false,
  ],
  [
    "Sparkasse",
    "Auftragskonto;Buchungstag;Valutadatum;Buchungstext;Verwendungszweck;Beguenstigter/Zahlungspflichtiger;Kontonummer/IBAN;Betrag;Waehrung;Info|DE1;15.03.26;;KARTE;Café;X;DE2;-9,00;EUR;Umsatz vorgemerkt|DE1;14.03.26;15.03.26;LASTSCHRIFT;Tanken;BP;DE2;-40,50;EUR;Umsatz gebucht|DE1;13.03.26;13.03.26;GUTSCHR.;A;ACME;DE3;1107,00;EUR;Umsatz gebucht|DE1;13.03.26;13.03.26;GUTSCHR.;A;ACME;DE3;1107,00;EUR;Umsatz gebucht",
    false,
  ],
  [
    "Deutsche Bank",
    "Umsätze|Konto;Filial-/Kontonummer;IBAN;Währung|AktivKonto;123 1234567 00;DE89;EUR||1.3.2026 - 31.3.2026|Letzter Kontostand;;;;100,00;EUR|Buchungstag;Wert;Umsatzart;Begünstigter / Auftraggeber;Verwendungszweck;IBAN / Kontonummer;BIC;Betrag;Soll;Haben;Währung|14.3.2026;14.3.2026;SEPA Lastschrift;BP;Tanken;DE2;;-40,5;-40,5;;EUR|13.3.2026;13.3.2026;SEPA Überweisung;ACME;A;DE3;;1.107;;1.107;EUR|13.3.2026;13.3.2026;SEPA Überweisung;ACME;A;DE3;;1.107;;1.107;EUR|Kontostand;31.3.2026;;;2.273,50;EUR",
    false,
  ],
  [
    "ING Germany",
    "Umsatzanzeige;Datei erstellt am: 15.03.2026 10:00||IBAN;DE89|Saldo;2.273,50;EUR||Buchung;Wertstellungsdatum;Auftraggeber/Empfänger;Buchungstext;Verwendungszweck;Saldo;Währung;Betrag;Währung|14.03.2026;14.03.2026;BP;Lastschrift;Tanken;2.273,50;EUR;-40,50;EUR|13.03.2026;13.03.2026;ACME;Gutschrift;A;2.314,00;EUR;1.107,00;EUR|13.03.2026;13.03.2026;ACME;Gutschrift;A;1.207,00;EUR;1.107,00;EUR",
    true,
  ],
  [
    "ING Netherlands",
    "Datum;Naam / Omschrijving;Rekening;Tegenrekening;Code;Af Bij;Bedrag (EUR);Saldo na mutatie|20260314;BP;NL1;;BA;Af;40,50;2273,50|20260313;ACME;NL1;NL2;OV;Bij;1107,00;2314,00|20260313;ACME;NL1;NL2;OV;Bij;1107,00;1207,00",
    true,
  ],
  [
    "comdirect",
    ';|"Umsätze Girokonto";"Zeitraum: 30 Tage";|"Neuer Kontostand";"2.273,50 EUR";||"Buchungstag";"Wertstellung (Valuta)";"Vorgang";"Buchungstext";"Umsatz in EUR";|"offen";"--";"Karte";"Café";"-9,00";|"14.03.2026";"14.03.2026";"Lastschrift";"BP";"-40,50";|"13.03.2026";"13.03.2026";"Übertrag";"ACME";"1.107,00";|"13.03.2026";"13.03.2026";"Übertrag";"ACME";"1.107,00";||"Alter Kontostand";"100,00 EUR";',
    false,
  ],
  [
    "a plain one",
    "Date,Description,Amount|2026-03-13,STRIPE,1107.00|2026-03-13,STRIPE,1107.00|2026-03-14,BP,-40.50",
    false,
  ],
] as const;

describe("a bank's statement", () => {
  test.each(BANKS)("of %s is recognised", async (_bank, rows, hasBalance) => {
    const currency = /£|GBP|EUR|CAD/.test(rows) ? undefined : "AUD";
    const proposal = await propose(Buffer.from(fileOf(rows), "latin1"), { currency });
    expect(askedIn(proposal), proposal.yaml).toEqual([]);
    const { role, against, reading } = parseSourceFile(proposal.yaml, "bank.yaml").settings;
    expect([role, against, "balance" in reading.fields]).toEqual(["check", { by: "payout" }, hasBalance]);
    const { preview } = proposal;
    expect([preview.invalid, preview.groups]).toEqual([[], []]);
    expect(summaryOf(preview)).toEqual(["Money in 2 221400", "Money out 1 -4050"]);
    expect(preview.orders.map(({ day }) => day).sort()).toEqual(["2026-03-13", "2026-03-13", "2026-03-14"]);
  });

  test("is recognised by its words where little goes out", async () => {
    const rows = `Date,Amount,Description${"|2026-03-13,20.00,STRIPE".repeat(9)}|2026-03-14,-4.00,BP`;
    expect((await propose(fileOf(rows), { currency: "AUD" })).settings.against).toEqual({ by: "payout" });
  });

  test("is asked only for what it cannot tell, and keeps the date order that it proves", async () => {
    const proposal = await propose(fileOf("02/04/2026,+107.00,SHOPIFY|03/04/2026,-40.00,RENT"));
    expect(askedIn(proposal).sort()).toEqual(["date_order", "fields.currency"]);
    expect(readingOf((await propose(fileOf(BANKS[1][1]), { currency: "AUD" })).yaml).date_order).toBe("dmy");
  });

  test.each([
    [
      "sales",
      "Order ID,Date,Description,Amount,Balance|1,2026-03-01,Rent of a bike,10.00,0|2,2026-03-02,Hat,-5.00,5.00",
    ],
    ["sales", "Receipt,Date,Debit,Credit,Total|1,2026-03-01,10.00,0,10.00|2,2026-03-02,0,5.00,5.00"],
    [
      "sales",
      "ID,Date,Description,Amount|1,2026-03-01,Hat by PayPal,10.00|2,2026-03-02,Refund of a hat,-10.00",
    ],
    [
      "sales",
      "Date,Transaction Type,Num,Memo,Qty,Amount,Balance|2026-03-01,Invoice,1,Hat,1,10.00,10.00|2026-03-02,Invoice,2,Hat,1,5.00,15.00",
    ],
    ["sales", "1001,2026-03-01,Hat,10.00|1002,2026-03-02,Cap,5.00"],
    ["asked", "Reference,Date,Description,Amount|1,2026-03-01,Acme,10.00|2,2026-03-02,Bolt,-5.00"],
    ["asked", "2026-03-01,10.00,SHOPIFY|2026-03-02,5.00,SHOPIFY"],
  ])("is told from another file, which is %s: %s", async (verdict, rows) => {
    const proposal = await propose(fileOf(rows), { currency: "AUD" });
    expect(proposal.settings.against).toBeUndefined();
    expect(askedIn(proposal).includes("role")).toBe(verdict === "asked");
    if (verdict !== "asked") return;
    const told = await propose(fileOf(rows), { currency: "AUD", against: { by: "payout" } });
    expect([askedIn(told), told.preview.is_bank]).toEqual([[], true]);
    expect(askedIn(await propose(fileOf(rows), { currency: "AUD", isSales: true }))).not.toContain("role");
  });
});

const ACQUIRER = fileOf(
  "Transaction ID,Date,Type,Gross,Fee,Net,Currency,Settlement Date|t1,2026-03-02,Purchase,100.00,-2.00,98.00,AUD,2026-03-03|" +
    "t2,2026-03-02,Refund,-20.00,0.00,-20.00,AUD,2026-03-03|t3,2026-03-03,Chargeback,-30.00,-15.00,-45.00,AUD,2026-03-04|" +
    "t4,2026-03-03,Terminal rent,-9.00,0.00,-9.00,AUD,2026-03-04|t5,2026-03-04,Purchase,50.00,-1.00,49.00,AUD,",
);

test("an acquirer's statement is previewed by type, and an unsigned one gets its signs", async () => {
  const proposal = await propose(ACQUIRER);
  expect(askedIn(proposal), proposal.yaml).toEqual([]);
  expect(summaryOf(proposal.preview)).toEqual([
    "Sales 2 15000",
    "Refunds 1 -2000",
    "Fees 3 -1800",
    "Disputes 1 -3000",
    'Unknown type "Terminal rent" 1 -900',
    "Payouts 2 -2400",
  ]);
  const unsigned = fileOf(
    "Order ID,Date,Type,Amount,Fee|7,2026-03-02,Sale,100.00,2.00|7,2026-03-03,Refund,20.00,0.00",
  );
  expect(readingOf((await propose(unsigned, { currency: "AUD" })).yaml).settles).toBeUndefined();
  const told = await propose(unsigned, { currency: "AUD", settles: "card" });
  expect(summaryOf(told.preview)).toEqual(["Sales 1 10000", "Refunds 1 -2000", "Fees 1 -200"]);
});

test("the form offers what to check a statement against, maps a type, asks who posts, and previews what loads", async () => {
  const { db, sql } = await migratedDatabase();
  const setUp = (file: string, options: object, name = "cards") =>
    setUpSource(
      db,
      { name, options: { zone: "UTC", ...options } },
      () => Readable.from([Buffer.from(file)]),
      null,
      TESTER,
    );
  await apply(db, "name: a-till\ntime_zone: UTC");
  await apply(db, "name: web\nextends: shopify-csv\ntime_zone: UTC");
  const payments = fileOf(
    "Transaction Date,Type,Order,Card Brand,Card Source,Payout Status,Payout Date,Available On,Amount,Fee,Net,Checkout,Payment Method Name,Presentment Amount,Presentment Currency,Currency|" +
      "2026-03-28 10:00:00 +0000,charge,#1,visa,online,paid,2026-03-31,2026-03-31,110.00,3.00,107.00,,card,110.00,AUD,AUD",
  );
  const offered = await setUp(payments, {});
  expect((await propose(payments)).name).toBe("shopify-payments");
  expect([offered.isReady, offered.checks[0]]).toEqual([false, { source: "web", by: "order" }]);
  await expect(apply(db, offered.yaml)).rejects.toThrow(
    "`role: check` and `against: { source: web, by: order }`",
  );

  await expect(apply(db, (await setUp(ACQUIRER, {})).yaml)).rejects.toThrow("{ source: a-till, by: day }");
  const role = { source: "a-till", by: "day" };
  const { yaml, isReady, glimpse } = await setUp(ACQUIRER, { role, types: { "Terminal rent": "fee" } });
  expect([isReady, glimpse.preview.unknown_types]).toEqual([true, []]);
  expect(summaryOf(glimpse.preview)).toEqual(expect.arrayContaining(["Fees 4 -2700", "Payouts 2 -2400"]));
  await apply(db, yaml);
  await load(db, ACQUIRER, { source: "cards" });
  expect(await sql`select count(*)::int, sum(amount_cents)::int as cents from countonce.payouts`).toEqual([
    { count: 2, cents: 2400 },
  ]);

  expect(await setUp(ACQUIRER, { role }, "twin")).toMatchObject({ isReady: false, otherPoster: "cards" });
  expect(await setUp(ACQUIRER, { role, posts: false }, "twin")).toMatchObject({ isReady: true });
  const bank = await setUp(fileOf(BANKS[9][1]), {}, "bank");
  expect(bank).toMatchObject({ isReady: true, holds: "bank", glimpse: { preview: { months: [] } } });
});

test("an upload is offered to a bank's source only if it is a bank's file, and to a source of sales only if it is not", async () => {
  const files = {
    bare: fileOf(BANKS[1][1]),
    plain: fileOf("Date,Description,Amount|2026-03-13,STRIPE,7.00|2026-03-14,BP,-4.50"),
    till: fileOf("Order ID,Date,Description,Amount|1,2026-03-13,Hat,7.00"),
  };
  const yamls = await Promise.all(
    Object.entries(files).map(async ([name, file]) => (await propose(file, { name, currency: "AUD" })).yaml),
  );
  const days = shopYaml("", { order_id: "Date", ordered_at: "Date", amount: "Amount" });
  const sources = [...yamls, days].map((yaml) => parseSourceFile(yaml, "source.yaml"));
  const fitting = (file: string) =>
    findFittingSources(sources, () => Readable.from([Buffer.from(file)]), TESTER);
  expect(await Promise.all(Object.values(files).map(fitting))).toEqual([
    ["bare"],
    ["plain"],
    ["till", "shop"],
  ]);
  expect(await fitting(fileOf("Order,When,Total|1,2026-03-01,4.00"))).toEqual([]);
});
