// Changing a stored source from an export. Whatever the person does not choose afresh stays as it is stored.

import type { Source } from "@countonce/db/reads";
import { CountonceError } from "@countonce/pipeline-core";
import { CHOSEN_FIELDS, type ChosenColumns, type Table } from "@countonce/pipeline-core/propose";
import { parseSourceFile, settingsIn, withSettings } from "@countonce/pipeline-core/source-file";
import { fits } from "./fitting.ts";
import type { Answers, Proposal } from "./propose.ts";
import type { Open } from "./read-export.ts";

type Change = [path: string[], value: unknown];

/** No other setting depends on these fields, so choosing one calls for no proposal. */
const STANDALONE = ["tax", "sequence", "reference"];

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

/** The stored source with the person's choices, or null if it takes a proposal to read the file so. */
export async function editedToFit(
  stored: Source,
  { columns = {}, encoding, sheet, stream }: Answers,
  open: Open,
): Promise<string | null> {
  const chosen = Object.entries(columns).filter(([, column]) => column !== undefined);
  if (chosen.some(([field]) => !STANDALONE.includes(field))) return null;
  const tax = "amount_cents" in fieldsIn(stored.yaml) ? "tax_cents" : "tax";
  const yaml = withSettings(stored.yaml, [
    ...(columns.tax === undefined ? [] : ["tax", "tax_cents"].map((key): Change => [["fields", key], null])),
    ...chosen.map(([field, column]): Change => [["fields", field === "tax" ? tax : field], column || null]),
    ...Object.entries({ encoding, sheet, stream }).flatMap(([setting, value]): Change[] =>
      value ? [[[setting], value]] : [],
    ),
  ]);
  return (await fitsFile(yaml, open)) ? yaml : null;
}

/** The columns that the stored source reads its fields from, where the file has them, and then the person's own. */
export function columnsToPropose(stored: Source, table: Table, chosen: ChosenColumns = {}): ChosenColumns {
  const fields = fieldsIn(stored.yaml);
  const storedFor = (field: string): string | undefined =>
    table.columns.find(({ name }) => name === (fields[field] ?? fields[`${field}_cents`]))?.name;
  return Object.fromEntries(
    CHOSEN_FIELDS.map((field) => [field, chosen[field] ?? storedFor(field)]).filter(
      ([, column]) => column !== undefined,
    ),
  );
}

/** Each field and each dimension is a setting of its own. */
function settingsOf(yaml: string): Change[] {
  return Object.entries(settingsIn(yaml)).flatMap(([setting, value]): Change[] =>
    setting === "fields" || setting === "dimensions"
      ? Object.entries(value as object).map(([name, own]) => [[setting, name], own])
      : [[[setting], value]],
  );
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
    ...CHOSEN_FIELDS.filter((field) => chosen[field] !== undefined).map((field) => `fields.${field}`),
    ...OF_THE_LAYOUT.filter((setting) => setting in proposed),
    "extends",
  ].map((setting) => setting.replace(/_cents\b/, ""));
  const kept: Change[] = [];
  const dropped: string[] = [];
  for (const [path, value] of settingsOf(stored.yaml)) {
    const name = path.join(".").replace(/_cents$/, "");
    if (answered.some((setting) => `${setting}.`.startsWith(`${name}.`))) continue;
    // A field in cents and the same field in whole units exclude each other.
    const rivals =
      path[0] === "fields" ? [name, `${name}_cents`].map((one): Change => [one.split("."), null]) : [];
    const changes: Change[] = [...rivals, [path, value]];
    if ((await fitsFile(withSettings(proposal.yaml, changes), open)) !== false) kept.push(...changes);
    else if (!(path[0] === "fields" && rivals.some(([[, key = ""]]) => key in fieldsIn(proposal.yaml))))
      dropped.push(path.join("."));
  }
  return { yaml: withSettings(proposal.yaml, kept), dropped };
}
