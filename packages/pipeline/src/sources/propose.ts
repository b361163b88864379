import { CountonceError, isRefusal, quote, SettingNeeded, TO_FILL } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import {
  Draft,
  hasStandardColumns,
  type OpenQuestion,
  PRESETS,
  type Preset,
  type PresetName,
  proposeFields,
} from "@countonce/pipeline-core/propose";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { type Preview, previewFile } from "./preview.ts";
import { readSample, type Sample } from "./read-sample.ts";

/** What the person already knows. Each but `currency` is the setting of that name. */
export interface Answers {
  name?: string | undefined;
  currency?: string | undefined;
  time_zone?: string | undefined;
  date_order?: string | undefined;
  decimal_mark?: string | undefined;
  encoding?: string | undefined;
  sheet?: string | undefined;
  records?: string | undefined;
}

export type { Preview };

export interface Proposal {
  name: string;
  yaml: string;
  preset: PresetName | null;
  isSnapshot: boolean;
  questions: OpenQuestion[];
  assumptions: string[];
  /** Or why there is none. */
  preview: Preview | string;
}

const UNSETTLED = {
  time_zone: {
    question: "Its times have no UTC offset. Say which zone the shop's clocks are in, or pass --time-zone.",
    comment: "such as Europe/London or America/New_York",
    assumed: ["UTC", "times are in UTC"],
  },
  date_order: {
    question:
      "Its dates do not show whether the day or the month comes first. Say dmy or mdy, or pass --date-order.",
    comment: "dmy if 03/04/2026 is 3 April, mdy if it is March 4",
    assumed: ["dmy", "the day comes first"],
  },
  decimal_mark: {
    question:
      'Its amounts do not show whether 1,234 is a thousand or about one. Say "." or ",", or pass --decimal-mark.',
    comment: '"." if 1,234 is a thousand; "," if it is about one',
    assumed: [".", "the point is the decimal mark"],
  },
} as const;

function startDraft({ name, currency, ...given }: Answers, sample: Sample): Draft {
  const draft = new Draft();
  draft.set("name", name ?? sample.preset?.split("-")[0] ?? "shop");
  if (sample.preset) draft.set("extends", sample.preset, PRESETS[sample.preset].description);
  else if (!hasStandardColumns(sample.columns)) proposeFields(draft, sample.columns, currency);
  const settings = { ...given, records: given.records ?? (sample.preset ? undefined : sample.records) };
  for (const [setting, value] of Object.entries(settings)) if (value !== undefined) draft.set(setting, value);
  return draft;
}

/** Reads the file under the draft. Each setting that it turns out to need becomes a question, and is assumed meanwhile. */
async function previewDraft(draft: Draft, open: () => AsyncIterable<Uint8Array>): Promise<Preview | string> {
  if (JSON.stringify(draft.preview).includes(TO_FILL)) return "some columns must be named first.";
  const { name, settings } = parseSourceFile(JSON.stringify(draft.preview), "The proposal");
  const snapshotAt = settings.reading.snapshot ? "2000-01-01T00:00:00Z" : null;
  try {
    return await previewFile(
      { sourceName: name, settings: { ...settings.reading, allow_negative_amounts: true }, snapshotAt },
      open,
    );
  } catch (error) {
    if (!(error instanceof SettingNeeded)) {
      if (isRefusal(error)) return `the file would be refused. ${error.message}`;
      throw error;
    }
    const { question, comment, assumed } = UNSETTLED[error.setting];
    draft.set(error.setting, TO_FILL, comment);
    draft.ask(error.setting, question, true);
    draft.assume(error.setting, assumed[0], assumed[1]);
    return previewDraft(draft, open);
  }
}

function addFindings(draft: Draft, preview: Preview): void {
  const negative = preview.orders.filter((order) => order.amount_cents < 0n);
  if (negative[0]) {
    draft.offer(
      "allow_negative_amounts",
      true,
      "if orders below zero are credit notes that should lower the totals",
    );
    const count = `${plural(negative.length, "order is", "orders are")} below zero, such as ${quote(negative[0].order_id)}`;
    draft.ask("allow_negative_amounts", `${count}. They go to quarantine unless you switch this on.`, false);
    draft.assumptions.push("negative amounts count");
  }
  if (preview.conflicts[0] !== undefined) {
    const count = `${plural(preview.conflicts.length, "id has", "ids have")} rows that differ, such as ${quote(preview.conflicts[0])}`;
    draft.ask(
      "fields.order_id",
      `${count}, which would reject the file. Check the id column, and \`lines\`.`,
      false,
    );
  }
}

/** Proposes a source file from the start of an export. What the file cannot settle is asked, never guessed. */
export async function proposeSource(
  open: () => AsyncIterable<Uint8Array>,
  answers: Answers,
): Promise<Proposal> {
  const { encoding, sheet, records } = answers;
  const sample = await readSample(open, { encoding, sheet, ...(records && { records: [records] }) });
  if (sample.columns.every((column) => column.filled.length === 0)) {
    throw new CountonceError(
      "unreadable_file",
      "The file has no rows to learn from. Use an export with some orders in it.",
    );
  }
  const draft = startDraft(answers, sample);
  const preview = await previewDraft(draft, open);
  if (typeof preview !== "string") addFindings(draft, preview);

  if (!("time_zone" in draft.preview)) {
    draft.offer(
      "time_zone",
      "Europe/London",
      "the shop's zone, whose dates are its days; without it, days are UTC's",
    );
    draft.ask(
      "time_zone",
      "Days are in UTC unless you set the shop's zone. It cannot be changed freely once files are loaded.",
      false,
    );
  }
  const preset: Preset | undefined = sample.preset && PRESETS[sample.preset];
  const isSnapshot = preset?.settings.snapshot === true;
  if (isSnapshot)
    draft.offer(
      "snapshot_time_from",
      "modified",
      "or a name such as orders-{YYYY}-{MM}-{DD}.csv; else give --snapshot-at with each file",
    );
  const questions = draft.questions.toSorted((a, b) => Number(b.blocks) - Number(a.blocks));
  return {
    name: String(draft.preview.name),
    yaml: draft.toYaml(),
    preset: sample.preset ?? null,
    isSnapshot,
    questions,
    assumptions: draft.assumptions,
    preview,
  };
}
