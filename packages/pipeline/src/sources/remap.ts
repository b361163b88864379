// Changing a stored source from an export. Whatever the person does not choose afresh stays as it is stored.

import type { Source } from "@countonce/db/reads";
import { CountonceError, PLAIN_COMPONENTS } from "@countonce/pipeline-core";
import {
  CHOSEN_FIELDS,
  type ChosenColumns,
  type ChosenField,
  type Table,
  tendersFrom,
} from "@countonce/pipeline-core/propose";
import { parseSourceFile, settingsIn, withSettings } from "@countonce/pipeline-core/source-file";
import { fits } from "./fitting.ts";
import type { Answers, Proposal } from "./propose.ts";
import type { Open } from "./read-export.ts";
import { columnsIn, columnsOf, pathOf, TENDER_PATHS, valueAt } from "./stated-columns.ts";

type Change = [path: string[], value: unknown];

const MAKEUP: ChosenField[] = ["tender", ...PLAIN_COMPONENTS];

/** No other setting depends on these, so choosing one calls for no proposal. */
const STANDALONE: ChosenField[] = ["tax", "sequence", "reference", "payout", "payout_at", ...MAKEUP];

/** A stored amount or status may allow for refunds already, which would then be taken off twice. */
const WITH_REFUNDS = ["amount", "status", "refunded_at", "refunded_tax"].map((field) => `fields.${field}`);

/** They say how one export is laid out, so a proposal's own stand. */
const OF_THE_LAYOUT = [
  "lines",
  "line_id",
  "date_order",
  "decimal_mark",
  "language",
  "quote",
  "records",
  "stream",
  "sheet",
  "columns",
  "encoding",
];

const fieldsIn = (yaml: string): Record<string, unknown> =>
  (settingsIn(yaml).fields ?? {}) as Record<string, unknown>;

/** Whether the file has the columns that this source file names. Null if that is no valid source. */
async function fitsFile(yaml: string, open: Open): Promise<boolean | null> {
  try {
    return await fits(parseSourceFile(yaml, "source.yaml"), open);
  } catch (error) {
    if (error instanceof CountonceError && error.code === "invalid_source") return null;
    throw error;
  }
}

const isSet = (value: unknown): boolean => value !== undefined;
const clearTenders = (): Change[] => TENDER_PATHS.map((path) => [path, null]);

/** The values that mark the rows which are payments, by column, if a source has such rows. */
function paymentRowsIn(settings: Record<string, unknown>): Record<string, string | string[]> | undefined {
  const { from, when } = (settings.payments ?? {}) as {
    from?: string;
    when?: Record<string, string | string[]>;
  };
  return from ? undefined : when;
}

/** A tender whose columns are still chosen keeps its name and its sum. */
function chosenTenders(stored: Record<string, unknown>, table: Table, names: string[]): object {
  const columnsOfTender = (tender: unknown): string[] =>
    columnsIn(tender).map((term) => term.replace(/^-/, ""));
  const kept = Object.entries(stored.tenders ?? {}).filter(([, tender]) =>
    columnsOfTender(tender).every((name) => names.includes(name)),
  );
  const taken = kept.flatMap(([, tender]) => columnsOfTender(tender));
  const columns = table.columns.filter(({ name }) => names.includes(name));
  const added = tendersFrom(columns.filter(({ name }) => !taken.includes(name)));
  const isClashing =
    kept.some(([name]) => name in added) ||
    (Object.keys(added).length === 0 && columns.length > taken.length);
  return isClashing ? tendersFrom(columns) : { ...Object.fromEntries(kept), ...added };
}

/** The stored source with the person's choices, or null if it takes a proposal to read the file so. */
export async function editedToFit(
  stored: Source,
  { columns: { tenders, ...columns } = {}, encoding, sheet, stream }: Answers,
  table: Table,
  open: Open,
): Promise<string | null> {
  const settings = settingsIn(stored.yaml);
  const chosen = CHOSEN_FIELDS.filter((field) => isSet(columns[field]));
  if (chosen.some((field) => !STANDALONE.includes(field))) return null;
  const replacesTenders = isSet(columns.tender) || Boolean(tenders?.length);
  // Without `payments`, their rows would be added to their orders. A proposal asks what those rows are.
  if (replacesTenders && paymentRowsIn(settings)) return null;
  const tax = "amount_cents" in fieldsIn(stored.yaml) ? "tax_cents" : "tax";
  const yaml = withSettings(stored.yaml, [
    ...(columns.tax === undefined ? [] : ["tax", "tax_cents"].map((key): Change => [["fields", key], null])),
    ...(replacesTenders ? clearTenders() : []),
    ...chosen.map(
      (field): Change => [field === "tax" ? ["fields", tax] : pathOf(field), columns[field] || null],
    ),
    ...(tenders
      ? [[["tenders"], tenders.length > 0 ? chosenTenders(settings, table, tenders) : null] as Change]
      : []),
    ...Object.entries({ encoding, sheet, stream }).flatMap(([setting, value]): Change[] =>
      value ? [[[setting], value]] : [],
    ),
  ]);
  return (await fitsFile(yaml, open)) ? yaml : null;
}

/** The columns that the stored source reads its fields from, where the file has them, and then the person's own. */
export function columnsToPropose(stored: Source, table: Table, chosen: ChosenColumns = {}): ChosenColumns {
  const settings = settingsIn(stored.yaml);
  const has = (term: unknown): term is string => table.columns.some(({ name }) => name === term);
  const storedColumns = (choice: keyof ChosenColumns): string[] | undefined => {
    const names = columnsOf(settings, choice).map((term) => term.replace(/^-/, ""));
    return names.length > 0 && names.every(has) ? names : undefined;
  };
  const storedFor = (field: ChosenField): string | undefined => {
    const value = valueAt(settings, pathOf(field));
    if (has(value)) return value;
    // One that is more than a column is kept as it is stored, so the proposal need neither find it nor ask.
    return MAKEUP.includes(field) && storedColumns(field) ? "" : undefined;
  };
  const columns: ChosenColumns = Object.fromEntries(
    CHOSEN_FIELDS.map((field) => [field, chosen[field] ?? storedFor(field)]).filter(([, column]) =>
      isSet(column),
    ),
  );
  if (isSet(chosen.tender) || chosen.tenders)
    return { ...columns, tender: chosen.tender, tenders: chosen.tenders };
  const tenders = storedColumns("tenders");
  return { ...columns, ...(tenders && { tenders }) };
}

/** Each field, component and dimension is a setting of its own. */
function settingsOf(yaml: string): Change[] {
  return Object.entries(settingsIn(yaml)).flatMap(([setting, value]): Change[] =>
    ["fields", "components", "dimensions"].includes(setting)
      ? Object.entries(value as object).map(([name, own]) => [[setting, name], own])
      : [[[setting], value]],
  );
}

/** The settings that this one excludes or replaces: a field in either unit, or any way of stating the tenders. */
function rivalsOf(path: string[]): string[][] {
  const [setting = "", member = ""] = path;
  if (TENDER_PATHS.some((way) => way.join() === path.join())) return TENDER_PATHS;
  if (setting === "components") return [path];
  const name = member.replace(/_cents$/, "");
  return setting === "fields" ? [name, `${name}_cents`].map((one) => [setting, one]) : [];
}

/** A row that is skipped never reaches `payments`. */
function withPaymentRows(yaml: string): string {
  const settings = settingsIn(yaml);
  const changes = Object.entries(paymentRowsIn(settings) ?? {}).map(([column, words]): Change => {
    const skipped = [valueAt(settings, ["skip", column]) ?? []].flat() as string[];
    const left = skipped.filter((word) => ![words].flat().includes(word));
    return [["skip", column], left.length > 0 ? left : null];
  });
  return withSettings(yaml, changes);
}

/** A proposal with the stored settings that still apply. `dropped` names those whose columns the file lacks. */
export async function withStoredSettings(
  proposal: Proposal,
  stored: Source,
  chosen: ChosenColumns = {},
  open: Open,
): Promise<{ yaml: string; dropped: string[] }> {
  const proposed = settingsIn(proposal.yaml);
  const answered = [
    ...proposal.menus.map(({ setting }) => setting),
    ...CHOSEN_FIELDS.filter((field) => isSet(chosen[field])).map((field) => pathOf(field).join(".")),
    ...(isSet(chosen.tender) || chosen.tenders ? TENDER_PATHS.map((path) => path.join(".")) : []),
    ...(isSet(chosen.refunded) ? WITH_REFUNDS : []),
    ...OF_THE_LAYOUT.filter((setting) => setting in proposed),
    "extends",
  ].map((setting) => setting.replace(/_cents\b/, ""));
  const kept: Change[] = [];
  const dropped: string[] = [];
  for (const [path, value] of settingsOf(stored.yaml)) {
    const name = path.join(".").replace(/_cents$/, "");
    if (answered.some((setting) => `${setting}.`.startsWith(`${name}.`))) continue;
    const rivals = rivalsOf(path);
    // Without the proposal's `payments`, their rows would be added to their orders.
    if (rivals === TENDER_PATHS && paymentRowsIn(proposed)) continue;
    const changes: Change[] = [...rivals.map((rival): Change => [rival, null]), [path, value]];
    if ((await fitsFile(withSettings(proposal.yaml, changes), open)) !== false) kept.push(...changes);
    else if (!rivals.some((rival) => isSet(valueAt(proposed, rival)))) dropped.push(path.join("."));
  }
  return { yaml: withPaymentRows(withSettings(proposal.yaml, kept)), dropped };
}
