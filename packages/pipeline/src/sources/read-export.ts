import { areAllSkipped, isRefusal, isSingerMetadata, type ReadOptions } from "@countonce/pipeline-core";
import {
  countFamiliarNames,
  fitsPreset,
  isRowOfData,
  judgeBank,
  nameColumns,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  quirksOf,
  type Table,
  TableBuilder,
} from "@countonce/pipeline-core/propose";
import { RecordsElsewhere, readRows, StreamNeeded } from "@countonce/readers";

/** Gives the bytes of a file from its start, each time that it is called. */
export type Open = () => AsyncIterable<Uint8Array>;
type Options = Omit<ReadOptions, "countKnownColumns">;

/** A file that no source describes yet. */
export interface Export {
  table: Table;
  preset: PresetName | undefined;
  /** The text that comes before its rows. */
  preamble: string;
  /** Where a JSON document turned out to hold its records. */
  records?: string;
  /** The only stream of a Singer tap's output that has records. */
  stream?: string;
  /** Set if its rows come out whole only when quote marks are taken for text. */
  quote?: "none";
  /** Names for its columns, if it has no header. */
  columns?: readonly string[] | undefined;
  /** The words that start its rows of the wrong width. */
  footers: string[];
  /** Set for a bank's statement that is not UTF-8. */
  encoding?: string;
}

interface Reading extends Pick<Export, "table" | "preamble" | "footers" | "columns"> {
  format: "table" | "json";
  /** Rows that are malformed or span several lines, as a stray quote mark makes them. */
  odd: number;
}

async function read(open: Open, options: Options, onlyStart = false): Promise<Reading> {
  const builder = new TableBuilder();
  let format: Reading["format"] = "json";
  let odd = 0;
  let preamble = "";
  const onPreamble = (text: string): void => {
    preamble += `${text}\n`;
  };
  for await (const chunk of readRows(open(), {
    ...options,
    onPreamble,
    countKnownColumns: countFamiliarNames,
  })) {
    // With no header, the columns are numbered, and then named by what they hold.
    if (!options.columns && chunk.header && isRowOfData(chunk.header)) {
      const widths = chunk.rows.map((row) => ("cells" in row ? row.cells : (row.fields ?? [])).length);
      const length = Math.max(chunk.header.length, ...widths);
      const numbered = Array.from({ length }, (_, at) => `Column ${at + 1}`);
      const { table } = await read(open, { ...options, columns: numbered }, onlyStart);
      return read(open, { ...options, columns: nameColumns(table) }, onlyStart);
    }
    builder.add(chunk);
    if (chunk.header) format = "table";
    odd += chunk.rows.filter((row) => "malformed" in row || row.text.includes("\n")).length;
    if (onlyStart && !areAllSkipped(chunk.rows)) break;
  }
  const table = builder.table();
  // Taken for the update time, the time of extraction would make each repeat a new event.
  const columns = table.columns.filter(({ name }) => !(options.stream && isSingerMetadata(name)));
  return {
    table: { ...table, columns },
    preamble,
    format,
    odd,
    footers: [...builder.footers],
    columns: options.columns,
  };
}

function unlessRefused<Result>(work: Promise<Result>): Promise<Result | null> {
  return work.catch((error: unknown) => (isRefusal(error) ? null : Promise.reject(error)));
}

async function readQuotedOrNot(open: Open, options: Options): Promise<Reading & Pick<Export, "quote">> {
  const quoted = read(open, options);
  const isSound = await quoted.then(
    ({ format, odd }) => format === "json" || odd === 0,
    (error: unknown) => !isRefusal(error) || error.code !== "unreadable_file",
  );
  const unquoted = isSound ? null : await unlessRefused(read(open, { ...options, quote: "none" }));
  return unquoted?.odd === 0 ? { ...unquoted, quote: "none" } : quoted;
}

/** Each preset keeps its records in places of its own, so each gets a look at the start of the file. */
async function findJsonPreset(open: Open, options: Options): Promise<Export | undefined> {
  for (const preset of PRESET_NAMES.filter((name) => PRESETS[name].format === "json")) {
    const start = await unlessRefused(
      read(open, { ...options, records: options.records ?? PRESETS[preset].settings.records ?? ["."] }, true),
    );
    if (start?.format === "table") return undefined;
    if (start && fitsPreset(start.table, preset))
      return { table: start.table, preamble: "", footers: [], preset };
  }
  return undefined;
}

async function readAsGiven(open: Open, options: Options): Promise<Export> {
  const known = await findJsonPreset(open, options);
  if (known) return known;
  try {
    const { format, odd: _odd, ...file } = await readQuotedOrNot(open, options);
    const preset = PRESET_NAMES.find(
      (name) => PRESETS[name].format === format && fitsPreset(file.table, name),
    );
    const quirks = preset && quirksOf(preset);
    if (quirks?.mayEndEarly && !options.mayEndEarly)
      return await readAsGiven(open, { ...options, ...quirks });
    return { ...file, preset };
  } catch (error) {
    const [stream, ...others] = error instanceof StreamNeeded ? error.streams : [];
    if (stream !== undefined && others.length === 0)
      return { ...(await readAsGiven(open, { ...options, stream })), stream };
    if (!(error instanceof RecordsElsewhere) || options.records) throw error;
    return { ...(await readAsGiven(open, { ...options, records: [error.path] })), records: error.path };
  }
}

/** Many banks write windows-1252. That is safe to assume of theirs alone, since no total depends on a line's letters. */
export async function readExport(open: Open, options: Options): Promise<Export> {
  try {
    return await readAsGiven(open, options);
  } catch (error) {
    if (!isRefusal(error) || error.code !== "bad_encoding" || options.encoding) throw error;
    const encoding = "windows-1252";
    const file = await unlessRefused(readAsGiven(open, { ...options, encoding }));
    if (!file || judgeBank(file.table, !file.columns) !== "bank") throw error;
    return { ...file, encoding };
  }
}
