// The columns here are those that the readers of OFX and CAMT.053 give.

import Big from "big.js";
import { quote } from "../values/value.ts";
import { type Adapter, numberCell } from "./adapter.ts";
import type { Preset } from "./preset.ts";
import { workedOut } from "./worked-out.ts";

const [ACCOUNT, REFERENCE] = [workedOut("account"), workedOut("reference")];

const BANK = { against: { by: "payout" }, on_conflict: "quarantine-row", keep: [] };

/** Banks leave ids out and reuse them, so a line's day and amount are part of its id too. The ledger has only a digest of these. */
const idFrom = (...from: string[]): object => ({ from, repeats: "count" });

export const bankOfx: Preset = {
  description: "A bank's statements as OFX, QFX or QBO",
  format: "table",
  signatures: [["ACCTID", "FITID", "DTPOSTED", "TRNAMT", "CURDEF"]],
  settings: {
    ...BANK,
    adapter: "ofx-line",
    fields: {
      order_id: idFrom("ACCTID", "FITID", "DTPOSTED", "TRNAMT", "CURDEF"),
      ordered_at: "DTPOSTED",
      channel: ACCOUNT,
      status: { value: "completed" },
      currency: "CURDEF",
      amount: "TRNAMT",
    },
  },
};

export const bankCamt: Preset = {
  description: "A bank's statements as CAMT.053",
  format: "table",
  signatures: [["Acct", "AcctSvcrRef", "BookgDt", "Amt", "CdtDbtInd"]],
  settings: {
    ...BANK,
    adapter: "camt-entry",
    decimal_mark: ".",
    fields: {
      order_id: idFrom("Acct", REFERENCE, "BookgDt", "Amt", "CdtDbtInd", "Ccy"),
      ordered_at: "BookgDt",
      channel: ACCOUNT,
      status: { value: "completed" },
      currency: "Ccy",
      amount: { from: "Amt", sign: { from: "CdtDbtInd", plus: ["CRDT"], minus: ["DBIT"] } },
    },
  },
};

/** As `account 6890`: its last four characters, and never more than half of them. */
function accountName(number: string): string {
  const characters = number.replace(/[^a-z\d]/gi, "");
  const shown = Math.min(4, Math.floor(characters.length / 2));
  return `account ${characters.slice(characters.length - shown)}`.trim();
}

export const ofxLine: Adapter = {
  columns: [ACCOUNT],
  adapt(line) {
    // OFX has no thousands separator, so a lone point or comma is the decimal mark.
    const [, figure] = /^\+?(-?\d*[.,]\d+)$/.exec(line.text("TRNAMT")) ?? [];
    const corrected = line.text("CORRECTFITID");
    const isCorrection =
      corrected !== "" && (corrected !== line.text("FITID") || line.word("CORRECTACTION") === "delete");
    return {
      set: {
        [ACCOUNT]: accountName(line.text("ACCTID")),
        TRNAMT: figure && numberCell(new Big(figure.replace(",", "."))),
      },
      doubt: isCorrection
        ? `The bank says that this line corrects or deletes its line ${quote(corrected)}, which may be loaded already.`
        : undefined,
    };
  },
};

/** Pending, for information, and booked for a future day. */
const NOT_BOOKED = ["PDNG", "INFO", "FUTR"];
const NO_REFERENCE = /^(?:not ?provided|non?ref|)$/i;
/** Many banks number the entries of each statement from 1, so a line has another number in a statement that overlaps. */
const POSITION = /^0*\d{1,4}$/;

export const camtEntry: Adapter = {
  columns: [ACCOUNT, REFERENCE],
  adapt(entry) {
    const status = entry.text("Sts").toUpperCase() || "BOOK";
    const references = [entry.text("AcctSvcrRef"), entry.text("NtryRef").replace(POSITION, "")];
    return {
      set: {
        [ACCOUNT]: accountName(entry.text("Acct")),
        [REFERENCE]: references.find((reference) => !NO_REFERENCE.test(reference)) ?? "",
      },
      skip: NOT_BOOKED.includes(status),
      doubt:
        status === "BOOK"
          ? undefined
          : `The entry has the status ${quote(status)}, which does not say whether it is booked.`,
    };
  },
};
