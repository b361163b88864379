import { areAllSkipped, isRefusal, isSingerMetadata, type ReadOptions } from "@countonce/pipeline-core";
import {
  countFamiliarNames,
  fitsPreset,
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
}

interface Reading {
  table: Table;
  preamble: string;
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
    builder.add(chunk);
    if (chunk.header) format = "table";
    odd += chunk.rows.filter((row) => "malformed" in row || row.text.includes("\n")).length;
    if (onlyStart && !areAllSkipped(chunk.rows)) break;
  }
  const table = builder.table();
  // Taken for the update time, the time of extraction would make each repeat a new event.
  const columns = table.columns.filter(({ name }) => !(options.stream && isSingerMetadata(name)));
  return { table: { ...table, columns }, preamble, format, odd };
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
    if (start && fitsPreset(start.table, preset)) return { table: start.table, preamble: "", preset };
  }
  return undefined;
}

export async function readExport(open: Open, options: Options): Promise<Export> {
  const known = await findJsonPreset(open, options);
  if (known) return known;
  try {
    const { table, preamble, format, quote } = await readQuotedOrNot(open, options);
    const preset = PRESET_NAMES.find((name) => PRESETS[name].format === format && fitsPreset(table, name));
    const quirks = preset && quirksOf(preset);
    if (quirks?.mayEndEarly && !options.mayEndEarly) return await readExport(open, { ...options, ...quirks });
    return { table, preamble, preset, ...(quote && { quote }) };
  } catch (error) {
    const [stream, ...others] = error instanceof StreamNeeded ? error.streams : [];
    if (stream !== undefined && others.length === 0)
      return { ...(await readExport(open, { ...options, stream })), stream };
    if (!(error instanceof RecordsElsewhere) || options.records) throw error;
    return { ...(await readExport(open, { ...options, records: [error.path] })), records: error.path };
  }
}
