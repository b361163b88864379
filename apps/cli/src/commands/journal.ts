import { constants, readdirSync, statSync } from "node:fs";
import { access } from "node:fs/promises";
import { dirname, extname, join, parse } from "node:path";
import {
  type Exporting,
  exportJournal,
  journalFiles,
  readExports,
  readJournal,
  voidExport,
} from "@countonce/pipeline/books";
import type { Column } from "@countonce/pipeline/lists";
import {
  type BookAccountSum,
  type Concern,
  CountonceError,
  JOURNAL_FORMAT_NAMES,
  type JournalExport,
  type JournalFile,
  type JournalFormat,
  type JournalLine,
  sumsOfLines,
} from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { cannotWrite, saveFile } from "../files.ts";
import { adviceOnConcern } from "../output/doubts.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { renderTable } from "../output/table.ts";
import { notice, printData } from "../output/terminal.ts";
import { howToMap } from "./books.ts";

interface Options extends ConfirmFlags {
  sample?: boolean;
  as?: JournalFormat;
  save?: string;
  note?: string;
}

type Lines = Pick<Exporting, "export" | "currency" | "lines">;
type LineRow = JournalLine & Omit<Lines, "lines">;

const LINE_COLUMNS: Column<LineRow>[] = [
  { key: "export", label: "Export", kind: "number" },
  { key: "day", label: "Day", kind: "text" },
  { key: "track", label: "Track", kind: "text" },
  { key: "account", label: "Account", kind: "text" },
  { key: "currency", label: "Currency", kind: "text", detail: true },
  { key: "amount_cents", label: "Amount", kind: "money" },
];

const describeDoubt = (doubt: Concern): string =>
  `These days may be ${doubt.figures}: ${adviceOnConcern(doubt)}`;

const LINES_SHOWN = 100;

/** In chunks, of which a preview shows the first. */
function* rowsOf({ lines, export: number, currency }: Lines): Generator<LineRow[]> {
  for (let start = 0; start < lines.length; start += LINES_SHOWN)
    yield lines.slice(start, start + LINES_SHOWN).map((line) => ({ export: number, currency, ...line }));
}

const SUM_COLUMNS: Column<BookAccountSum & { currency: string }>[] = [
  { key: "account", label: "Account", kind: "text" },
  { key: "debits_cents", label: "Debits", kind: "money" },
  { key: "credits_cents", label: "Credits", kind: "money" },
];

function describeExport(exporting: Exporting): string {
  const { lines, through, currency, previous, doubts } = exporting;
  const corrected = new Set(lines.flatMap(({ day }) => (previous && day <= previous.through ? [day] : [])));
  const [first = []] = rowsOf(exporting);
  const shown = renderTable(LINE_COLUMNS.slice(1), first);
  return [
    `This would record export ${exporting.export}, with ${plural(lines.length, "line")} up to ${through}.${corrected.size > 0 ? ` It corrects ${plural(corrected.size, "day")} that earlier exports covered.` : ""}\n`,
    lines.length > LINES_SHOWN ? `${shown}and ${plural(lines.length - LINES_SHOWN, "more line")}\n` : shown,
    renderTable(
      SUM_COLUMNS,
      sumsOfLines(lines).map((sum) => ({ ...sum, currency })),
    ),
    ...doubts.map(describeDoubt),
  ].join("\n");
}

/** Several files are numbered, as `march-1-of-3.csv`. */
async function saveFiles(files: JournalFile[], path: string): Promise<void> {
  const ending = extname(path);
  const stem = path.slice(0, path.length - ending.length);
  const paths = files.map((_, i) =>
    files.length > 1 ? `${stem}-${i + 1}-of-${files.length}${ending}` : path,
  );
  for (const [i, { text }] of files.entries()) await saveFile(paths[i] ?? path, text);
  notice(
    files.length > 1
      ? `It is past the system's limit for one file, so it is saved as ${files.length} that each balance: ${paths[0]} to ${paths.at(-1)}. Import each once.`
      : `Saved as ${path}. Import it once.`,
  );
}

/** A file that `saveFiles` may have written for this path before. An empty one, as from mktemp, holds no export. */
function findEarlierFile(path: string): string | undefined {
  const { dir, name, ext } = parse(path);
  const numbered = readdirSync(dirname(path)).filter(
    (other) => other.replace(/-\d+-of-\d+(?=(?:\.[^.]*)?$)/, "\0") === `${name}\0${ext}`,
  );
  return [path, ...numbered.map((other) => join(dir, other))].find((one) => {
    const found = statSync(one, { throwIfNoEntry: false });
    if (found?.isDirectory())
      throw new CountonceError("usage", `${one} is a folder. Name a file after --save.`);
    return found?.isFile() && found.size > 0;
  });
}

const NEEDS_SYSTEM = `Say which system the file is for, with --as ${JOURNAL_FORMAT_NAMES.join(", ")}.`;

function withHint(error: unknown, sample: boolean | undefined): never {
  const needsMap =
    error instanceof CountonceError && ["books_needed", "unmapped_account"].includes(error.code);
  throw needsMap ? new CountonceError(error.code, `${error.message}\n${howToMap(sample)}`) : error;
}

const showCommand = (number: number, sample: boolean | undefined): string =>
  `\`countonce journal show ${number}${sample ? " --sample" : ""} --as SYSTEM --save FILE\``;

export const record = connected(
  async (db, { to, as, save, sample, yes, format }: Options & { to: string }) => {
    if (save && !as) throw new CountonceError("usage", NEEDS_SYSTEM);
    if (as && !save) throw new CountonceError("usage", "Say where to write the file, with --save FILE.");
    if (save) await access(`${dirname(save)}/`, constants.R_OK | constants.W_OK).catch(cannotWrite(save));
    const taken = save && findEarlierFile(save);
    const exporting = await confirm({
      yes,
      async operate({ preview, token }) {
        const options = {
          preview: preview || Boolean(taken),
          token,
          actor: ACTOR,
          ofSample: sample,
          format: as,
        };
        const made = await exportJournal(db, to, options);
        if (!taken || made.export === null) return made;
        throw new CountonceError(
          "usage",
          `Nothing was exported, because ${taken} exists. A new export holds only what no earlier one has, so its file cannot replace another. Save it under a new name.`,
        );
      },
      describe: describeExport,
      question: "Export it?",
      isEmpty: ({ lines }) => lines.length === 0,
    }).catch((error) => withHint(error, sample));
    const { export: number, previous, through, lines, files, doubts } = exporting;

    if (number === null) {
      const earlier = previous
        ? ` If the file of export ${previous.export} was lost, ${showCommand(previous.export, sample)} gives it again.`
        : "";
      const stale = taken ? ` ${taken} is left as it was: do not import it again.` : "";
      notice(`There is nothing to export up to ${through}.${stale}${earlier}`);
    } else {
      const again = `${showCommand(number, sample)} gives its file`;
      notice(
        `Recorded export ${number}, with ${plural(lines.length, "line")} up to ${through}. ${again}${save ? " again" : ""}.`,
      );
      if (save) await saveFiles(files, save);
    }
    await printRows(format, LINE_COLUMNS, rowsOf(exporting));
    if (yes) for (const doubt of doubts) notice(describeDoubt(doubt));
  },
);

export const show = connected(async (db, number: number, { as, save, sample, format }: Options) => {
  const journal = await readJournal(db, number, sample);
  if (!as && !save) {
    await printRows(format, LINE_COLUMNS, rowsOf(journal));
    if (journal.voided_at) notice(`Export ${number} is void: ${journal.voided_note}`);
    return;
  }
  const system = as ?? journal.format;
  if (!system) throw new CountonceError("usage", NEEDS_SYSTEM);
  const files = await journalFiles(db, number, system, { actor: ACTOR, ofSample: sample });
  if (save) await saveFiles(files, save);
  else if (files.length === 1) await printData(files[0]?.text ?? "");
  else
    throw new CountonceError(
      "usage",
      `Export ${number} makes ${files.length} files. Add --save FILE to write them.`,
    );
});

const EXPORT_COLUMNS: Column<JournalExport & { state: string }>[] = [
  { key: "export", label: "Export", kind: "number" },
  { key: "through", label: "Up to", kind: "text" },
  { key: "currency", label: "Currency", kind: "text" },
  { key: "line_count", label: "Lines", kind: "count" },
  { key: "format", label: "For", kind: "text" },
  { key: "state", label: "State", kind: "text" },
  { key: "exported_by", label: "Exported by", kind: "text" },
  { key: "exported_at", label: "Exported", kind: "time" },
  { key: "voided_by", label: "Voided by", kind: "text", isRare: true },
  { key: "voided_at", label: "Voided", kind: "time", isRare: true },
  { key: "voided_note", label: "Why", kind: "text", isRare: true },
];

export const list = connected(async (db, { format, sample }: Options) => {
  const rows = (await readExports(db, sample)).map((row) => ({
    ...row,
    state: row.voided_at ? "void" : "exported",
  }));
  await printRows(format, EXPORT_COLUMNS, [rows]);
  if (rows.length === 0 && format === "table")
    notice("Nothing has been exported. Export a month with `countonce journal export --to YYYY-MM`.");
});

export const takeBack = connected(async (db, number: number, { sample, yes, note, format }: Options) => {
  const voided = await confirm({
    yes,
    operate: (options) => voidExport(db, number, { ...options, actor: ACTOR, ofSample: sample, note }),
    describe: ({ line_count, through, exported_by }) =>
      `This would void export ${number}, which ${exported_by} made with ${plural(line_count, "line")} up to ${through}. The next export will have its amounts again, so if any of its files was imported, they would be posted twice.`,
    question: "Was it never imported?",
  });
  await printResult(
    format,
    voided,
    `Export ${number} is void. Delete its files: the next export has its amounts.\n`,
  );
});
