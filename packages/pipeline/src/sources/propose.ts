import {
  type Against,
  CountonceError,
  isBank,
  isRefusal,
  quote,
  SettingNeeded,
  statesPayments,
  TO_FILL,
  usualGrain,
} from "@countonce/pipeline-core";
import { formatCount, plural } from "@countonce/pipeline-core/display";
import {
  type Addition,
  allowNegativeAmounts,
  asChoices,
  type ChosenColumns,
  chooseSettles,
  completePreset,
  Draft,
  hasLocalOffsets,
  hasStandardColumns,
  judgeBank,
  type Menu,
  type OpenQuestion,
  PRESETS,
  type PresetName,
  proposeBank,
  proposeFields,
  proposeStatement,
  vendorOf,
  zoneNamedIn,
  zoneNames,
} from "@countonce/pipeline-core/propose";
import { outlineOf, parseSourceFile } from "@countonce/pipeline-core/source-file";
import { type Tried, tryAdditions } from "./additions.ts";
import { type Preview, previewUnder } from "./preview.ts";
import { type Export, type Open, readExport } from "./read-export.ts";

type LayoutSetting = "language" | "encoding" | "sheet" | "records" | "stream";

/** What the person already knows. Each but `currency`, `columns`, `replies` and `isSales` is the setting of that name. */
export interface Answers
  extends Partial<Record<"name" | "currency" | SettingNeeded["setting"] | LayoutSetting, string>> {
  against?: (Pick<Against, "source"> & { by?: Against["by"] | undefined }) | undefined;
  /** It is not a bank's statement. One that is has an `against` by payout. */
  isSales?: boolean | undefined;
  /** Null if it is not a provider's statement. */
  settles?: string | null | undefined;
  columns?: ChosenColumns;
  /** To the menus of an earlier proposal. */
  replies?: Record<string, string>;
}

export { type Preview, readExport };

export interface Proposal {
  name: string;
  yaml: string;
  preset: PresetName | null;
  isSnapshot: boolean;
  questions: OpenQuestion[];
  assumptions: string[];
  menus: Menu[];
  /** What the preview went by. */
  settings: Record<string, unknown>;
  /** Or why there is none. */
  preview: Preview | string;
}

/** By setting: the question, and what the preview goes by meanwhile. */
const UNSETTLED = {
  time_zone: [
    "Say which zone the shop's clocks are in, such as Europe/London, or pass --time-zone.",
    ["UTC", "times are in UTC"],
  ],
  date_order: [
    "Its dates do not show which part comes first. Say dmy if 03/04/26 is 3 April 2026, mdy if it is March 4, or ymd if it is in 2003; or pass --date-order.",
    ["dmy", "the day comes first"],
  ],
  decimal_mark: [
    'Its amounts do not show their decimal mark. Say "." if 1,234 is a thousand, or "," if 1.234 is; or pass --decimal-mark.',
    [".", "the point is the decimal mark"],
  ],
} satisfies Record<SettingNeeded["setting"], [string, [string, string]]>;

const MENUS: Record<SettingNeeded["setting"], () => [prompt: string, choices: [string, string][]]> = {
  time_zone: () => ["Which time zone are the file's times in?", asChoices(zoneNames())],
  date_order: () => [
    "What would the date 03/04/26 mean in this file?",
    [
      ["3 April 2026", "dmy"],
      ["March 4, 2026", "mdy"],
      ["26 April 2003", "ymd"],
    ],
  ],
  decimal_mark: () => [
    "How does this file write a thousand and a half?",
    [
      ["1,000.50", "."],
      ["1.000,50", ","],
    ],
  ],
};

function settle(
  draft: Draft,
  setting: SettingNeeded["setting"],
  question: string,
  assumed: [string, string],
): void {
  const reply = draft.choose(setting, ...MENUS[setting]());
  if (reply) draft.set(setting, reply);
  else draft.leaveOpen(setting, question, assumed);
}

/** If more of a file's orders than this are invalid, the fault is likelier to be the proposal's. */
const MOST_INVALID = 0.1;

/** The file's own word on its clocks stands, and the shop's zone then only decides the days. */
function heedStatedZone(draft: Draft, preamble: string, shopZone: string | undefined): void {
  const stated = zoneNamedIn(preamble);
  if (!stated || stated === shopZone) return;
  const question =
    "The text above the rows names a zone. Say which zone the file's times are in, such as America/Chicago.";
  if (stated === TO_FILL) settle(draft, "time_zone", question, [shopZone ?? "UTC", "times are the shop's"]);
  else draft.set("time_zone", stated, "the file says so");
  if (shopZone) draft.set("day_zone", shopZone, "the shop's own");
}

function judgeFile(
  draft: Draft,
  { against, isSales, settles }: Answers,
  file: Export,
): ReturnType<typeof judgeBank> {
  if (file.preset) return "other";
  if (against?.by === "payout") return "bank";
  const kind = against || isSales || settles ? "other" : judgeBank(file.table, !file.columns);
  const choices = [
    ["Yes: check payouts against it", "bank"],
    ["No: its rows are sales or payments", "other"],
  ] as const;
  return (kind === "unsure" && draft.choose("role", "Is this a bank's statement?", choices)) || kind;
}

/** Amazon settles an order days after its sale, so by day nearly every day would differ. A statement that names its orders is compared by order. */
const grainFor = (preset: PresetName | undefined): Against["by"] =>
  preset && PRESETS[preset].statesPayments ? usualGrain(outlineOf(`extends: ${preset}`)) : "day";

/** A vendor's payments must not get the name of its shop, or applying them would replace that source. */
const nameFor = (preset: PresetName): string => (grainFor(preset) === "order" ? preset : vendorOf(preset));

function draftFor(answers: Answers, file: Export): Draft {
  const { name, currency, columns, replies, isSales: _isSales, settles, ...given } = answers;
  const { table, preamble, preset, records, stream, quote, encoding } = file;
  if (given.against) given.against = { ...given.against, by: given.against.by ?? grainFor(preset) };
  const draft = new Draft(replies);
  const kind = judgeFile(draft, answers, file);
  const checked = given.against?.source;
  const usual = preset ? nameFor(preset) : kind === "bank" ? "bank" : (checked ?? "shop");
  draft.set("name", name ?? (usual === checked ? `${checked.slice(0, 58)}-check` : usual));
  if (preset) draft.set("extends", preset, PRESETS[preset].description);
  const settings = {
    ...given,
    records: given.records ?? records,
    stream: given.stream ?? stream,
    encoding: given.encoding ?? encoding,
    settles: settles ?? undefined,
  };
  for (const [setting, value] of Object.entries(settings)) if (value !== undefined) draft.set(setting, value);
  if (quote && !(preset && PRESETS[preset].settings.quote))
    draft.set("quote", quote, "quote marks are only text in this file");
  if (file.columns) draft.set("columns", file.columns, "the file has no header");
  if (kind === "bank") {
    draft.set("role", "check", "a bank's lines are no sales");
    draft.set("against", given.against ?? { by: "payout" }, "each payout must arrive here");
    if (!given.time_zone && !hasLocalOffsets(table))
      draft.set("time_zone", "UTC", "its days stay as written");
    proposeBank(draft, file, currency, columns);
    return draft;
  }
  if (kind === "unsure")
    draft.leaveOut(
      "role",
      "This may be a bank's statement. If it is, run this again with --bank. If its rows are sales, write sales, or pass --no-bank.",
      "its rows are sales",
    );
  if (!preset) heedStatedZone(draft, preamble, given.time_zone);
  if (preset) completePreset(draft, table, preset, currency);
  else if (hasStandardColumns(table)) return draft;
  else if (settles !== null && chooseSettles(draft, table)) {
    draft.set("name", name ?? "payments");
    proposeStatement(draft, table, currency, columns);
  } else proposeFields(draft, table, currency, columns);
  return draft;
}

/** Reads the file under the draft. Each setting that it turns out to need becomes a question, and is assumed meanwhile. */
async function tryDraft(draft: Draft, open: Open, additions: readonly Addition[] = []): Promise<Tried> {
  if (JSON.stringify(draft.preview).includes(TO_FILL)) return null;
  try {
    const settings = JSON.stringify(draft.previewWith(additions));
    const preview = await previewUnder(parseSourceFile(settings, "The proposal"), open);
    if (!preview.invalid.some(({ reason }) => reason === "negative_amount")) return preview;
    allowNegativeAmounts(draft);
    return await tryDraft(draft, open, additions);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (!(error instanceof SettingNeeded)) return error;
    settle(draft, error.setting, ...UNSETTLED[error.setting]);
    return tryDraft(draft, open, additions);
  }
}

const hasOpenQuestion = (draft: Draft): boolean =>
  draft.questions.some(
    ({ blocks, setting }) =>
      blocks && !(setting in UNSETTLED) && !/^fields\.currency|^components/.test(setting),
  );

/** Asks about whatever would keep the file, or much of it, from loading. */
function judgePreview(
  draft: Draft,
  preset: PresetName | undefined,
  { negative, negative_count, conflicts, conflict_count, invalid, invalid_count, order_count }: Preview,
): void {
  const inherited = preset ? PRESETS[preset].settings : undefined;
  if (negative[0] !== undefined && draft.preview.allow_negative_amounts) {
    const count = `${plural(negative_count, "order is", "orders are")} below zero, such as ${quote(negative[0])}`;
    draft.ask("allow_negative_amounts", `${count}. They count as credits.`, false);
  }
  // An answer to an open question may well mend the rest.
  if (hasOpenQuestion(draft)) return;
  if (conflicts[0] !== undefined && !inherited?.on_conflict) {
    const count = `${plural(conflict_count, "id has", "ids have")} rows that differ, such as ${quote(conflicts[0])}`;
    const reply = draft.choose(
      "on_conflict",
      `${count}. If the columns above are right, what is to happen?`,
      [["Load the first row of each, and keep the others in quarantine", "quarantine-row"]],
    );
    if (reply) draft.set("on_conflict", reply);
    else
      draft.leaveOpen(
        "on_conflict",
        `${count}, which would reject the file. Check \`order_id\` and \`lines\`; or write quarantine-row, to load the first row of each.`,
      );
  }
  const [first] = invalid;
  if (
    first &&
    !preset &&
    (order_count === 0 || (invalid_count > 1 && invalid_count > (invalid_count + order_count) * MOST_INVALID))
  ) {
    const doubt = `${formatCount(invalid_count)} of ${plural(invalid_count + order_count, "order")} would go to quarantine.`;
    if (
      order_count > 0 &&
      draft.choose("max_quarantine_rate", `${doubt} If the columns above are right, what is to happen?`, [
        ["Load the others", true],
      ])
    )
      return;
    draft.leaveOpen(
      "max_quarantine_rate",
      `${doubt} Line ${first.line}: ${first.message} ` +
        "Mend the source, or leave such rows out with `skip`, and remove this line.",
    );
  }
}

function offerSettings(draft: Draft, { preset, table }: Export): void {
  // Its days are the bank's own in any zone.
  if (preset && vendorOf(preset) === "bank") return;
  const outline = outlineOf(draft.toYaml());
  // OFX and CAMT give days, and no times.
  if (!("time_zone" in draft.preview) && !(preset && isBank(outline))) {
    if (hasLocalOffsets(table)) {
      settle(draft, "time_zone", ...UNSETTLED.time_zone);
    } else {
      draft.offer(
        "time_zone",
        "Europe/London",
        "the shop's zone, whose dates are its days; without it, days are UTC's",
      );
      draft.ask(
        "time_zone",
        "Days are in UTC unless you set the shop's zone. Changing it later takes a reload.",
        false,
      );
    }
  }
  const advice = preset && PRESETS[preset].advice;
  if (advice) draft.ask("extends", advice, false);
  if (statesPayments(outline) && !outline.against && !("role" in draft.preview)) {
    draft.offer("role", "check", "if another source has the orders that these payments are for; else sales");
    draft.offer("against", { source: "shop", by: usualGrain(outline) }, "with the name of that source");
  }
  if (preset && PRESETS[preset].settings.snapshot)
    draft.offer(
      "snapshot_time_from",
      "modified",
      "or a name such as orders-{YYYY}-{MM}-{DD}.csv; else give --snapshot-at with each file",
    );
}

async function proposeFrom(open: Open, answers: Answers, file: Export): Promise<Proposal | CountonceError> {
  const draft = draftFor(answers, file);
  let tried = await tryAdditions(draft, (additions) => tryDraft(draft, open, additions));
  // A spreadsheet quotes what it saves, whatever the vendor does.
  if (tried instanceof CountonceError && file.preset && PRESETS[file.preset].settings.quote && !file.quote) {
    draft.set("quote", "double", "this copy has been saved again");
    tried = await tryDraft(draft, open);
  }
  if (tried instanceof CountonceError && (file.preset || !hasOpenQuestion(draft))) {
    if (file.preset || !["line_without_order", "total_disagrees"].includes(tried.code)) return tried;
    draft.leaveOpen("skip", `The file would be refused. ${tried.message}`, undefined, {
      ...(draft.preview.skip as object),
      [TO_FILL]: [TO_FILL],
    });
  }
  if (tried && !(tried instanceof CountonceError)) judgePreview(draft, file.preset, tried);
  offerSettings(draft, file);
  return {
    name: String(draft.preview.name),
    yaml: draft.toYaml(),
    preset: file.preset ?? null,
    isSnapshot: file.preset !== undefined && PRESETS[file.preset].settings.snapshot === true,
    questions: draft.questions.toSorted((a, b) => Number(b.blocks) - Number(a.blocks)),
    assumptions: draft.assumptions,
    menus: draft.menus,
    settings: draft.preview,
    preview:
      tried instanceof CountonceError
        ? `the file would be refused. ${tried.message}`
        : (tried ?? "some columns must be named first."),
  };
}

/** Proposes a source file for an export, and tries it on the whole of it. What the file cannot settle is asked, never guessed. */
export async function proposeSource(open: Open, answers: Answers, read?: Export): Promise<Proposal> {
  const { encoding, sheet, stream, records } = answers;
  const file =
    read ?? (await readExport(open, { encoding, sheet, stream, ...(records && { records: [records] }) }));
  // A bank statement may have no lines, and its preset needs none.
  if (
    !(file.preset && vendorOf(file.preset) === "bank") &&
    file.table.columns.every((column) => column.distinct.length === 0)
  ) {
    throw new CountonceError(
      "unreadable_file",
      "The file has no rows to learn from. Use an export with some orders in it.",
    );
  }
  // A person's word that it is a bank's statement outweighs a vendor's columns.
  const isOverruled = answers.against?.by === "payout" && file.preset && vendorOf(file.preset) !== "bank";
  let proposal = await proposeFrom(open, answers, isOverruled ? { ...file, preset: undefined } : file);
  // A table may have a preset's columns by chance, and lack others that the preset needs.
  if (
    proposal instanceof CountonceError &&
    proposal.code === "missing_column" &&
    file.preset &&
    PRESETS[file.preset].format === "table"
  )
    proposal = await proposeFrom(open, answers, { ...file, preset: undefined });
  if (proposal instanceof CountonceError) throw proposal;
  return proposal;
}
