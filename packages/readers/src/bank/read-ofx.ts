import { quote, type RowChunk } from "@countonce/pipeline-core";
import type { OpenText } from "../opening.ts";
import { damagedStatement, type MarkupListener } from "./markup.ts";
import { dayAsWritten, Statements } from "./statements.ts";

const COLUMNS = [
  "ACCTID",
  "FITID",
  "DTPOSTED",
  "TRNAMT",
  "CURDEF",
  "TRNTYPE",
  "NAME",
  "MEMO",
  "CORRECTFITID",
  "CORRECTACTION",
] as const;
const OF_STATEMENT = ["CURDEF", "ACCTID", "DTSTART", "DTEND"];
const OF_ENTRY = [...COLUMNS.filter((name) => !OF_STATEMENT.includes(name)), "CURSYM"];
/** A bank account's, and a credit card's. */
const STATEMENTS = ["STMTRS", "CCSTMTRS"];

type Values = Record<string, string | undefined>;

/**
 * Reads OFX 1 and 2. In OFX 1 each value's element seems to hold all that follow it, so values are found by their own
 * names and not by their paths. A pending entry, `STMTTRNP`, is not read.
 */
export function readOfx(source: OpenText): AsyncGenerator<RowChunk> {
  const statements = new Statements(COLUMNS);
  const file: Values = {};
  let statement: Values | undefined;
  let entry: { line: number; values: Values } | undefined;
  let isConverted = false;
  const nameOf = (path: readonly string[]): string => path.at(-1)?.toUpperCase() ?? "";

  const listener: MarkupListener = {
    open(path, line) {
      const name = nameOf(path);
      if (entry && name === "STMTTRN") throw damagedStatement(`the entry at line ${entry.line} has no end`);
      if (statement && STATEMENTS.includes(name))
        throw damagedStatement(`the statement before line ${line} has no end`);
      if (STATEMENTS.includes(name)) statement = {};
      else if (statement && name === "STMTTRN") entry = { line, values: {} };
      // Under `CURRENCY` the amount is in that currency. Under `ORIGCURRENCY` it is in the account's already.
      else if (name.endsWith("CURRENCY")) isConverted = name !== "CURRENCY";
    },
    value(path, text) {
      const name = nameOf(path);
      if (entry) {
        if (OF_ENTRY.includes(name) && !(name === "CURSYM" && isConverted)) entry.values[name] ??= text;
      } else if (statement) {
        if (OF_STATEMENT.includes(name)) statement[name] ??= text;
      } else if (name === "DTSERVER" || name === "MESSAGE") file[name] = text;
    },
    close(path, isImplied) {
      const name = nameOf(path);
      if (entry && name === "STMTTRN") {
        if (isImplied) throw damagedStatement(`the entry at line ${entry.line} has no end`);
        const { DTPOSTED, CURSYM, ...values } = entry.values;
        const day = dayAsWritten(DTPOSTED);
        statements.addEntry(entry.line, day, {
          ...values,
          ACCTID: statement?.ACCTID,
          DTPOSTED: day ?? DTPOSTED,
          CURDEF: CURSYM ?? statement?.CURDEF,
        });
        entry = undefined;
      } else if (statement && STATEMENTS.includes(name)) {
        const [from, to, made] = [statement.DTSTART, statement.DTEND, file.DTSERVER].map(dayAsWritten);
        statements.endStatement({ from, to, made, currency: statement.CURDEF });
        statement = undefined;
      }
    },
  };

  return statements.read(source, listener, () => {
    const said = file.MESSAGE ? ` The bank's message is ${quote(file.MESSAGE)}.` : "";
    return `The OFX file has no statement of a bank account or a credit card.${said} Download the account's transactions again.`;
  });
}
