import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coveredDaysOf, ledgerLinesOf } from "../support/bank.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { askedIn, propose } from "../support/shop.ts";
import { publicData } from "./data.ts";

const ONE_CREDIT = { lines: ["2014-12-31 account 6890 EUR 885"], covered: ["EUR 2007-10-18 2007-10-18"] };

// Fixtures of ofxparse and of genkgo/camt. The lines and days were worked out from reading the files.
const EXPECTED = {
  ofx: {
    "anzcc.ofx": { lines: ["2017-05-08 account 1234 AUD -550"], covered: ["AUD 2017-03-11 2017-05-09"] },
    "bank_medium.ofx": {
      lines: [
        "2009-04-01 account 5678 CAD -660",
        "2009-04-02 account 5678 CAD -31667",
        "2009-04-03 account 5678 CAD -2200",
      ],
      covered: ["CAD 2009-04-01 2009-05-23"],
    },
    "checking.ofx": {
      lines: [
        "2011-03-31 account 6877 USD 1",
        "2011-04-05 account 6877 USD -3451",
        "2011-04-07 account 6877 USD -2500",
      ],
      covered: ["USD 2000-01-01 2013-05-25"],
    },
    "suncorp.ofx": { lines: ["2013-12-15 account 6789 AUD -1685"], covered: ["AUD 2013-06-18 2013-12-15"] },
  },
  camt: {
    "camt053.v2.minimal.xml": ONE_CREDIT,
    "camt053.v2.multi.statement.xml": {
      lines: [...ONE_CREDIT.lines, "2014-12-31 account 6890 EUR -700"],
      covered: [...ONE_CREDIT.covered, "EUR 2014-12-30 2014-12-31"],
    },
    "camt053.v3.xml": ONE_CREDIT,
    "camt053.v4.xml": ONE_CREDIT,
    "camt053.v8.xml": ONE_CREDIT,
  },
};

const FILES = Object.keys(EXPECTED).flatMap((format) =>
  readdirSync(publicData("formats", format)).flatMap((name) => (name === "LICENSE" ? [] : [[format, name]])),
);

test.each(FILES)("%s: %s", async (format, name) => {
  const content = readFileSync(publicData("formats", format, name));
  const proposal = await propose(content, { time_zone: "Pacific/Auckland" });
  expect([proposal.preset, askedIn(proposal)]).toEqual([`bank-${format}`, []]);

  const database = await migratedDatabase();
  await apply(database.db, proposal.yaml);
  expect(await load(database.db, content, { source: "bank" })).toMatchObject({
    status: "committed",
    quarantined: 0,
  });
  expect({
    lines: await ledgerLinesOf(database, "bank"),
    covered: await coveredDaysOf(database, "bank"),
  }).toEqual(EXPECTED[format][name]);
});
