// A source in the making, as a form shows it: a proposal or a stored file, with the choices made so far.

import type { Database } from "@countonce/db";
import { readSources, readSourcesInSum, requireSource, type Source } from "@countonce/db/reads";
import {
  type Actor,
  type Against,
  CountonceError,
  checksFor,
  isBank,
  quote,
  requireRight,
  SettingNeeded,
  type SourceInSum,
  statesPayments,
} from "@countonce/pipeline-core";
import {
  type Menu,
  PRESETS,
  presetOfStart,
  proposeStart,
  type Start,
} from "@countonce/pipeline-core/propose";
import {
  optionsIn,
  outlineOf,
  SOURCE_NAME,
  type SourceOptions,
  settingsIn,
  TAX_RATE,
  withOptions,
} from "@countonce/pipeline-core/source-file";
import { askTender } from "./ask-tender.ts";
import { definitionFromBrowser } from "./edit.ts";
import { type Glimpse, glimpseOf } from "./glimpse.ts";
import { findOtherPoster, requireFitsOthers } from "./overlap.ts";
import { type Preview, previewUnder } from "./preview.ts";
import { type Answers, type Proposal, proposeSource } from "./propose.ts";
import { type Open, readExport } from "./read-export.ts";
import { columnsToPropose, editedToFit, withStoredSettings } from "./remap.ts";

export { CHOSEN_FIELDS, PRESETS, START_NAMES, zoneNames } from "@countonce/pipeline-core/propose";
export type { Glimpse, Menu, Start };

export interface Choices
  extends Pick<Answers, "name" | "encoding" | "sheet" | "stream" | "columns" | "replies"> {
  /** The source that is being changed. */
  source?: string;
  /** For a new source that has no file. */
  start?: Start;
  options: SourceOptions;
  /** Written by hand, in place of all the other choices. */
  yaml?: string;
}

export interface SetUp {
  name: string;
  yaml: string;
  /** What kind of export it was taken for. */
  preset: string | null;
  isSnapshot: boolean;
  holds: "orders" | "payments" | "bank";
  /** As the source has them, with what the proposal found. */
  options: Pick<SourceOptions, "role" | "settles" | "posts">;
  /** For payments: what they could be checked against, with the best first. */
  checks: Pick<Against, "source" | "by">[];
  /** Another source that posts fees and payouts against the same tender. */
  otherPoster: string | null;
  menus: Menu[];
  /** What must be settled before it can be stored, and no menu offers. */
  obstacles: string[];
  /** What is worth a look. */
  remarks: string[];
  isReady: boolean;
  /** Only with a file. */
  glimpse: Glimpse | null;
  assumptions: string[];
}

/** By setting, for a question whose own words are about a source file. */
const FORM_WORDS: Record<string, string> = {
  "fields.order_id":
    "Choose the column that has the order's number, or say under Settings that its files hold Z reports.",
  "fields.ordered_at": "Choose the column that has the order's date.",
  max_quarantine_rate: "No order can be read. Check the columns and the answers above.",
  settles:
    "If this is a payment provider's statement, name its tender under Settings, to read its fees and payouts too.",
};

/** The sources that a new one could repeat, or be a check on. */
export async function readSalesSources(db: Database, own?: string): Promise<SourceInSum[]> {
  const sources = await readSourcesInSum(db);
  return sources.filter(
    ({ name, settings, is_used }) => is_used && settings.role !== "check" && name !== own,
  );
}

/** The message of a fault that is the input's. */
function messageOf(error: unknown): string {
  if (error instanceof CountonceError && ["usage", "refused"].includes(error.kind)) return error.message;
  throw error;
}

async function requireStorable(
  db: Database,
  yaml: string,
  stored: Source | undefined,
  inboxRoot: string | null,
): Promise<void> {
  const definition = definitionFromBrowser(yaml, stored, inboxRoot);
  const twin = (await readSources(db)).find(
    ({ name }) => name.toLowerCase() === definition.name.toLowerCase(),
  );
  if (twin && !stored)
    throw new CountonceError(
      "invalid_source",
      `There is a source ${quote(twin.name)} already. Choose another name.`,
    );
  // A Z report or a payment that passed for a sale would count the same money twice.
  if (!stored && !definition.settings.role && (await readSalesSources(db)).length > 0)
    throw new CountonceError(
      "role_needed",
      "Say what its files hold: sales that no other source has, or a check on another source.",
    );
  if (definition.settings.posts === undefined && (await findOtherPoster(db, definition)))
    throw new CountonceError(
      "posts_needed",
      "Say under Its fees and payouts whether another source has the same ones.",
    );
  await requireFitsOthers(db, definition);
}

type Proposed = Pick<Proposal, "name" | "yaml" | "preset" | "questions" | "menus">;

function proposeWithoutFile(start: Start, replies: Choices["replies"]): Proposed {
  const draft = proposeStart(start, replies);
  const { questions, menus, preview } = draft;
  return {
    name: String(preview.name),
    yaml: draft.toYaml(),
    preset: presetOfStart(start) ?? null,
    questions,
    menus,
  };
}

/** What is wrong with the fields that are typed, in the form's words. The YAML's own errors name lines that nobody sees. */
function faultsOfFields(name: string, { options, columns }: Choices, hasRate: boolean): string[] {
  return [
    !SOURCE_NAME.test(name) &&
      "Give it a name of up to 64 letters, digits, dots or dashes, which starts with a letter or a digit.",
    options.tax_rate &&
      !TAX_RATE.test(options.tax_rate) &&
      "The tax rate must be a number below 100, such as 10 or 8.25.",
    hasRate && columns?.tax && "Give a column for the tax, or a rate, and not both.",
  ].filter((fault): fault is string => Boolean(fault));
}

function unlisted({ questions, menus }: Proposed, blocks: boolean): string[] {
  return questions
    .filter(
      (one) =>
        one.blocks === blocks &&
        !menus.some(({ setting, reply }) => setting === one.setting && reply === null),
    )
    .map(({ setting, question }) => FORM_WORDS[setting] ?? question);
}

/** It stores nothing. Without a file, it starts from the stored source's, or from `start`. */
export async function setUpSource(
  db: Database,
  choices: Choices,
  open: Open | null,
  inboxRoot: string | null,
  actor: Actor,
  mustPropose = false,
): Promise<SetUp> {
  requireRight(actor, "change_sources");
  const { columns, replies, options } = choices;
  const stored = choices.source === undefined ? undefined : await requireSource(db, choices.source);
  const encoding = choices.encoding || stored?.settings.reading.encoding;
  const sheet = choices.sheet?.trim() || stored?.settings.reading.sheet;
  const stream = choices.stream?.trim() || stored?.settings.reading.stream;
  const file =
    open && (await readExport(open, { encoding, sheet, stream, columns: stored?.settings.reading.columns }));
  // Where a source's days have a zone of their own, the form's zone is that one, and its files' clocks stay as they are.
  const reading = stored?.settings.reading;
  const time_zone =
    (reading?.day_zone ? undefined : options.zone) ?? (reading && (reading.time_zone ?? "UTC"));
  const role = options.role === undefined ? stored && optionsIn(stored.yaml).role : options.role;
  const against = role && typeof role === "object" ? role : undefined;
  const isSales = Boolean(role || stored);
  const settles = options.settles === undefined ? stored && optionsIn(stored.yaml).settles : options.settles;
  const answers = { time_zone, encoding, sheet, stream, columns, replies, against, isSales, settles };
  const isListed = open && file && choices.yaml === undefined;
  const edited =
    isListed && stored && !mustPropose ? await editedToFit(stored, answers, file.table, open) : null;
  const known = file && stored && { columns: columnsToPropose(stored, file.table, columns) };
  const proposal = isListed && !edited ? await proposeSource(open, { ...answers, ...known }, file) : null;
  const carried = open && proposal && stored && (await withStoredSettings(proposal, stored, columns, open));

  const start = !open && !stored && choices.yaml === undefined ? choices.start : undefined;
  const asked = start ? proposeWithoutFile(start, replies) : proposal;

  const guess = !stored && settles === undefined && proposal?.settings.settles;
  const tender =
    guess && against?.source ? await askTender(db, String(guess), against.source, replies) : null;

  const name = stored?.name ?? choices.name ?? asked?.name ?? "";
  const proposed = edited ?? carried?.yaml ?? asked?.yaml;
  const yaml =
    choices.yaml ??
    withOptions(proposed ?? stored?.yaml ?? "", {
      ...options,
      name,
      settles: tender?.settles ?? options.settles,
    });

  const isAsking = Boolean(asked?.questions.some(({ blocks }) => blocks) || (tender && !tender.settles));
  const hasRate = choices.yaml === undefined && optionsIn(yaml).tax_rate !== null;
  const faults = choices.yaml === undefined ? faultsOfFields(name, choices, hasRate) : [];
  const obstacles = [...(asked ? unlisted(asked, true) : []), ...faults];
  if (!isAsking && faults.length === 0)
    await requireStorable(db, yaml, stored, inboxRoot).catch((error: unknown) =>
      obstacles.push(messageOf(error)),
    );

  let preview: Preview | null = typeof proposal?.preview === "object" ? proposal.preview : null;
  let isSnapshot = Boolean(proposal?.isSnapshot || proposal?.settings.snapshot);
  // The proposal's own preview knows nothing of what was put on top of it.
  if (
    open &&
    faults.length === 0 &&
    (!proposal || (!isAsking && obstacles.length === 0 && (hasRate || stored || options.types || tender)))
  ) {
    try {
      const definition = definitionFromBrowser(yaml, stored, inboxRoot);
      isSnapshot = Boolean(definition.settings.reading.snapshot);
      preview = await previewUnder(definition, open);
    } catch (error) {
      // A source that was made without a file may not yet know its order of dates, say. A proposal asks.
      if (edited && error instanceof SettingNeeded)
        return setUpSource(db, choices, open, inboxRoot, actor, true);
      if (!obstacles.includes(messageOf(error))) obstacles.push(messageOf(error));
    }
  }
  const outline = outlineOf(yaml);
  const holds = isBank(outline) ? "bank" : statesPayments(outline) ? "payments" : "orders";
  const stated = optionsIn(yaml);
  return {
    name,
    yaml,
    holds,
    options: { role: stated.role, settles: stated.settles, posts: stated.posts },
    checks: holds === "payments" ? checksFor(outline, await readSalesSources(db, stored?.name)) : [],
    otherPoster: await findOtherPoster(db, { name, settings: outline }),
    preset: asked?.preset ? PRESETS[asked.preset].description : null,
    isSnapshot,
    menus: [...(asked?.menus ?? []), ...(tender?.menus ?? [])],
    obstacles: obstacles.map((text) =>
      choices.yaml === undefined ? text.replace(/^\S+\.yaml:\d+: /gm, "") : text,
    ),
    remarks: [
      ...(carried?.dropped ?? []).map(
        (setting) => `This file lacks a column that \`${setting}\` names, so that setting would be dropped.`,
      ),
      ...(proposal ? unlisted(proposal, false) : []),
    ],
    isReady: !isAsking && obstacles.length === 0,
    glimpse:
      file &&
      glimpseOf(
        file.table,
        isListed && stored && !isAsking ? settingsIn(yaml) : proposal?.settings,
        preview,
        hasRate,
      ),
    assumptions: proposal?.assumptions ?? [],
  };
}
