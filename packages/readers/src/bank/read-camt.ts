import { addDays, CountonceError, earlierDay, type RowChunk } from "@countonce/pipeline-core";
import Big from "big.js";
import type { OpenText } from "../opening.ts";
import { damagedStatement, type MarkupListener } from "./markup.ts";
import { dayAsWritten, type Heading, Statements } from "./statements.ts";

const COLUMNS = [
  "Acct",
  "AcctSvcrRef",
  "NtryRef",
  "BookgDt",
  "Amt",
  "CdtDbtInd",
  "Ccy",
  "Sts",
  "RvslInd",
  "Nm",
  "Ustrd",
] as const;

/** The name under which a value is kept, by its path from its statement, balance or entry. Versions differ in these paths. */
const PATHS = {
  Stmt: {
    "Acct/Id/IBAN": "Acct",
    "Acct/Id/Othr/Id": "Acct",
    "Acct/Id/BBAN": "Acct",
    "Acct/Id/PrtryAcct/Id": "Acct",
    "Acct/Ccy": "Ccy",
    CreDtTm: "made",
    "FrToDt/FrDtTm": "from",
    "FrToDt/ToDtTm": "to",
    "StmtPgntn/LastPgInd": "isLastPage",
  },
  Bal: {
    "Tp/CdOrPrtry/Cd": "type",
    "Tp/Cd": "type",
    Amt: "Amt",
    CdtDbtInd: "CdtDbtInd",
    "Dt/Dt": "day",
    "Dt/DtTm": "day",
  },
  Ntry: {
    AcctSvcrRef: "AcctSvcrRef",
    NtryRef: "NtryRef",
    "BookgDt/Dt": "BookgDt",
    "BookgDt/DtTm": "BookgDt",
    "ValDt/Dt": "ValDt",
    "ValDt/DtTm": "ValDt",
    Amt: "Amt",
    CdtDbtInd: "CdtDbtInd",
    Sts: "Sts",
    "Sts/Cd": "Sts",
    "Sts/Prtry": "Sts",
    RvslInd: "RvslInd",
    "NtryDtls/TxDtls/RltdPties/Dbtr/Nm": "Dbtr",
    "NtryDtls/TxDtls/RltdPties/Dbtr/Pty/Nm": "Dbtr",
    "NtryDtls/TxDtls/RltdPties/Cdtr/Nm": "Cdtr",
    "NtryDtls/TxDtls/RltdPties/Cdtr/Pty/Nm": "Cdtr",
    "NtryDtls/TxDtls/RmtInf/Ustrd": "Ustrd",
    AddtlNtryInf: "Ustrd",
  },
} as const;

type Kind = keyof typeof PATHS;
type Values = Partial<Record<{ [K in Kind]: (typeof PATHS)[K][keyof (typeof PATHS)[K]] }[Kind], string>>;

interface Element {
  kind: Kind;
  line: number;
  depth: number;
  values: Values;
}

/** Null unless both the figure and its side are plain. A reversal's side is its own already, so `RvslInd` changes no sign. */
function signedAmount({ Amt = "", CdtDbtInd = "" }: Values): Big | null {
  const [, figure] = /^\+?(\d{1,30}\.?\d{0,30}|\.\d{1,30})$/.exec(Amt) ?? [];
  if (!figure || !["CRDT", "DBIT"].includes(CdtDbtInd)) return null;
  return new Big(figure).times(CdtDbtInd === "DBIT" ? -1 : 1);
}

/** One statement's booked balances, and what its entries add up to. */
class Books {
  #opening: Values | undefined;
  #closing: Values | undefined;
  /** Null once an entry cannot be added. That entry goes to quarantine. */
  #sum: Big | null = new Big(0);
  #currency: string | undefined;

  /** A statement of several days may have balances for each. `PRCD` is the closing balance of the statement before. */
  addBalance(balance: Values): void {
    const isBefore = (a: Values, b: Values): boolean => (a.day ?? "") < (b.day ?? "");
    if (balance.type === "CLBD" && !(this.#closing && isBefore(balance, this.#closing)))
      this.#closing = balance;
    if (balance.type !== "OPBD" && balance.type !== "PRCD") return;
    if (!this.#opening || isBefore(balance, this.#opening)) this.#opening = balance;
  }

  addEntry(entry: Values): void {
    if ((entry.Sts ?? "BOOK") !== "BOOK") return;
    const amount = signedAmount(entry);
    this.#currency ??= entry.Ccy;
    this.#sum = amount && this.#sum && entry.Ccy === this.#currency ? this.#sum.plus(amount) : null;
  }

  /** Refuses a statement whose entries do not lead from its opening balance to its closing one. */
  #checkedBalances({ line, values }: Element): Heading["balances"] {
    const [first = {}, last = {}] = [this.#opening, this.#closing];
    const [opening, closing, sum] = [signedAmount(first), signedAmount(last), this.#sum];
    if (!opening || !closing || !sum || first.Ccy !== last.Ccy || first.Ccy !== (this.#currency ?? first.Ccy))
      return undefined;
    if (opening.plus(sum).eq(closing))
      return {
        account: `${values.Acct} ${first.Ccy}`,
        opening: opening.toFixed(),
        closing: closing.toFixed(),
      };
    const show = (amount: Big): string => amount.toFixed(amount.round(2).eq(amount) ? 2 : undefined);
    throw new CountonceError(
      "total_disagrees",
      `The statement at line ${line} opens with ${show(opening)} and closes with ${show(closing)}, but its booked entries add up to ${show(sum)}, ` +
        `not ${show(closing.minus(opening))}. Entries are missing or have been changed: download it again.`,
    );
  }

  /** Without `FrToDt`, the dates of its balances state its period. */
  heading(statement: Element): Heading {
    const { values } = statement;
    const balances = this.#checkedBalances(statement);
    // The other pages have entries of the same days.
    if (values.isLastPage === "false" || values.isLastPage === "0") return {};
    const [opened, closed, made] = [this.#opening?.day, this.#closing?.day, values.made].map(dayAsWritten);
    const isDayBefore = this.#opening?.type === "PRCD" && opened !== closed;
    const from = dayAsWritten(values.from) ?? (opened && addDays(opened, isDayBefore ? 1 : 0));
    const stated = dayAsWritten(values.to) ?? closed;
    // A period may be written as ending at 00:00 on the day after its closing balance.
    const to = stated && closed && from && closed >= from ? earlierDay(stated, closed) : stated;
    return { from, to, made, currency: values.Ccy ?? this.#opening?.Ccy ?? this.#currency, balances };
  }
}

/** Reads CAMT.053 of any version. An entry that the bank booked as one is one row, however many payments it lists. */
export function readCamt(source: OpenText): AsyncGenerator<RowChunk> {
  const statements = new Statements(COLUMNS);
  /** A statement, and then perhaps one of its balances or entries. */
  const open: Element[] = [];
  let books = new Books();
  let lastLine = 0;

  function endEntry({ line, values }: Element): void {
    const date = values.BookgDt ?? values.ValDt;
    const day = dayAsWritten(date);
    books.addEntry(values);
    statements.addEntry(line, day, {
      ...values,
      Acct: open[0]?.values.Acct,
      BookgDt: day ?? date,
      Ccy: values.Ccy ?? open[0]?.values.Ccy,
      Nm: values.CdtDbtInd === "DBIT" ? values.Cdtr : values.Dbtr,
    });
  }

  const listener: MarkupListener = {
    open(path, line, { Ccy }) {
      lastLine = line;
      const [kind, depth, parent] = [path.at(-1), path.length, open.at(-1)];
      const isChild = parent?.depth === depth - 1;
      if (kind === "Stmt" && !parent && path.at(-2)?.startsWith("BkToCstmrStmt")) {
        books = new Books();
        open.push({ kind, line, depth, values: {} });
      } else if (isChild && parent.kind === "Stmt" && (kind === "Bal" || kind === "Ntry")) {
        open.push({ kind, line, depth, values: {} });
      } else if (isChild && kind === "Amt" && Ccy) parent.values.Ccy = Ccy;
    },
    value(path, text) {
      const element = open.at(-1);
      if (!element) return;
      const names: Record<string, keyof Values> = PATHS[element.kind];
      const key = path.slice(element.depth).join("/");
      if (Object.hasOwn(names, key)) element.values[names[key] as keyof Values] ??= text;
    },
    close(path, isImplied) {
      if (isImplied) throw damagedStatement(`an element near line ${lastLine} is not closed`);
      const element = open.at(-1)?.depth === path.length ? open.pop() : undefined;
      if (element?.kind === "Ntry") endEntry(element);
      else if (element?.kind === "Bal") books.addBalance(element.values);
      else if (element) statements.endStatement(books.heading(element));
    },
  };

  return statements.read(
    source,
    listener,
    () =>
      "The file is XML, but has no bank statement. Deliver a statement as CAMT.053 (not 052 or 054) or OFX, and orders as CSV, XLSX, JSON or JSON Lines.",
  );
}
