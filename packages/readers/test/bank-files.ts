// Made-up bank statements.

export const ACCOUNT = "062000987654321";
export const IBAN = "DE02120300000000202051";

export const ofxLine = (day: string, amount: string, id = "", more = "") =>
  `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${day}<TRNAMT>${amount}<FITID>${id}${more}</STMTTRN>`;

export function ofxStatement(
  lines: string[],
  { from = "20260301", to = "20260331", account = ACCOUNT } = {},
) {
  return `<STMTTRNRS><STMTRS><CURDEF>AUD<BANKACCTFROM><BANKID>1<ACCTID>${account}</BANKACCTFROM>
<BANKTRANLIST><DTSTART>${from}<DTEND>${to}\n${lines.join("\n")}\n</BANKTRANLIST></STMTRS></STMTTRNRS>`;
}

/** Its first entry is on line 8. */
export function ofx(statements: string, { made = "20261231", charset = "1252" } = {}) {
  return `OFXHEADER:100\nENCODING:USASCII\nCHARSET:${charset}\n
<OFX><SIGNONMSGSRSV1><SONRS><DTSERVER>${made}</SONRS></SIGNONMSGSRSV1><BANKMSGSRSV1>
${statements}</BANKMSGSRSV1></OFX>\n`;
}

const money = (amount: string) =>
  `<Amt Ccy="EUR">${amount.replace("-", "")}</Amt><CdtDbtInd>${amount.startsWith("-") ? "DBIT" : "CRDT"}</CdtDbtInd>`;

export const camtEntry = (day: string, amount: string, more = "", status = "BOOK") =>
  `<Ntry>${money(amount)}<Sts><Cd>${status}</Cd></Sts><BookgDt><Dt>${day}</Dt></BookgDt>${more}</Ntry>`;

export const camtBalance = (type: string, day: string, amount: string) =>
  `<Bal><Tp><CdOrPrtry><Cd>${type}</Cd></CdOrPrtry></Tp>${money(amount)}<Dt><Dt>${day}</Dt></Dt></Bal>`;

export const camtStatement = (...parts: string[]) =>
  `<Stmt><Acct><Id><IBAN>${IBAN}</IBAN></Id><Ccy>EUR</Ccy></Acct>\n${parts.join("\n")}\n</Stmt>`;

/** Its first statement is on line 3. */
export const camt = (...statements: string[]) => `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><GrpHdr/>
${statements.join("\n")}</BkToCstmrStmt></Document>\n`;
