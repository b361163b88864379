// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
const SIGN = String.raw`\s*[=+\-@＝＋－＠]`;
const IN_REPORT = new RegExp(String.raw`^(?:[\t\r]|${SIGN})`);
const IN_FIX = new RegExp(String.raw`^'*${SIGN}(?![\d.,]+$)`);

/** For text that is only read. */
export function escapeReportCell(text: string): string {
  return IN_REPORT.test(text) ? `'${text}` : text;
}

/** For a cell that will be loaded again, so it can be undone exactly. A signed number is safe, and stays a number. */
export function escapeFixCell(text: string): string {
  return IN_FIX.test(text) ? `'${text}` : text;
}

export function unescapeFixCell(text: string): string {
  return text.startsWith("'") && IN_FIX.test(text) ? text.slice(1) : text;
}
