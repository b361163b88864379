import { CountonceError, LIMITS, quote, type ReadOptions } from "@countonce/pipeline-core";
import { OPENING_LINES } from "../opening.ts";
import { emptyFile } from "../refusals.ts";
import { type HeaderCandidate, headerCandidate, likeliestHeader } from "../table/header.ts";
import { fieldsOf, sheetRows } from "./sheet-rows.ts";
import type { Sheet, Workbook } from "./workbook.ts";

export interface SheetChoice {
  sheet: Sheet;
  header: HeaderCandidate;
}

/** The sheet that the source names, or else the only one that could hold the orders. */
export async function chooseSheet(workbook: Workbook, options: ReadOptions): Promise<SheetChoice> {
  const sheets = options.sheet === undefined ? workbook.sheets : [namedSheet(workbook, options.sheet)];
  const choices: SheetChoice[] = [];
  for (const sheet of sheets) {
    const header = await findHeader(workbook, sheet, options);
    if (header) choices.push({ sheet, header });
  }
  const mostKnown = Math.max(...choices.map(({ header }) => header.known));
  // A sheet that lacks only a column or two may hold orders too, which must not be passed over in silence.
  const rivals = choices.filter(({ header }) => mostKnown === 0 || header.known * 2 > mostKnown);
  const [choice, other] = rivals;
  if (!choice) throw emptyFile();
  if (!other) return choice;
  throw new CountonceError(
    "missing_setting",
    `The orders could be on any of the sheets ${listNames(rivals.map(({ sheet }) => sheet))}. Name one in the source, such as \`sheet: ${quote(choice.sheet.name)}\`, or save each as a file of its own.`,
  );
}

function namedSheet({ sheets }: Workbook, name: string): Sheet {
  const key = (text: string): string => text.trim().toLowerCase().normalize("NFC");
  const sheet =
    sheets.find((sheet) => sheet.name === name) ?? sheets.find((sheet) => key(sheet.name) === key(name));
  if (sheet) return sheet;
  throw new CountonceError(
    "missing_setting",
    `The source says \`sheet: ${name}\`, but the workbook has only ${listNames(sheets)}. Correct the setting, or remove it.`,
  );
}

function listNames(sheets: readonly Sheet[]): string {
  return sheets.map(({ name }) => quote(name)).join(", ");
}

/** In a sheet that lacks the header which the source's `columns` stand in for, that is line 0. */
function headerAmong(rows: HeaderCandidate[], { columns }: ReadOptions): HeaderCandidate | undefined {
  if (!columns || !rows[0] || rows.some((row) => row.isNamed)) return likeliestHeader(rows);
  return { ...rows[0], line: 0, known: 0 };
}

/** Nothing for an empty sheet. */
async function findHeader(
  workbook: Workbook,
  sheet: Sheet,
  options: ReadOptions,
): Promise<HeaderCandidate | undefined> {
  const candidates: HeaderCandidate[] = [];
  let length = 0;
  for await (const rows of sheetRows(workbook, sheet)) {
    for (const row of rows) {
      const fields = fieldsOf(row);
      const candidate = headerCandidate(row.line, fields, options);
      // Saved as CSV, every row of a sheet has the same number of fields.
      if (candidate) candidates.push({ ...candidate, fields: LIMITS.columns });
      length += fields.join("").length;
      if (candidates.length === OPENING_LINES || length > LIMITS.rowBytes)
        return headerAmong(candidates, options);
    }
  }
  return headerAmong(candidates, options);
}
