import { isRefusal, type ReadOptions, type RowChunk } from "@countonce/pipeline-core";
import {
  type Column,
  countFamiliarNames,
  fitsPreset,
  PRESET_NAMES,
  PRESETS,
  type Preset,
  type PresetName,
  sampleColumns,
} from "@countonce/pipeline-core/propose";
import { RecordsElsewhere, readRows } from "@countonce/readers";

export const SAMPLE_ROWS = 20_000;

type Open = () => AsyncIterable<Uint8Array>;
type Options = Omit<ReadOptions, "countKnownColumns">;

export interface Sample {
  columns: Column[];
  preset: PresetName | undefined;
  /** Where a JSON document turned out to hold its records. */
  records?: string;
}

async function readColumns(
  open: Open,
  options: Options,
  rows: number,
): Promise<{ columns: Column[]; isTable: boolean }> {
  const chunks: RowChunk[] = [];
  let read = 0;
  for await (const chunk of readRows(open(), { ...options, countKnownColumns: countFamiliarNames })) {
    chunks.push(chunk);
    read += chunk.rows.length;
    if (read >= rows) break;
  }
  return { columns: sampleColumns(chunks), isTable: Boolean(chunks[0]?.header) };
}

/** Each preset keeps its records in places of its own, so each gets a look at the start of the file. */
async function findJsonPreset(open: Open, options: Options): Promise<PresetName | undefined> {
  for (const name of PRESET_NAMES) {
    const { settings }: Preset = PRESETS[name];
    try {
      if (
        fitsPreset(
          (await readColumns(open, { ...options, records: settings.records ?? ["."] }, 1)).columns,
          name,
        )
      )
        return name;
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  return undefined;
}

/** The start of a file that no source describes yet. */
export async function readSample(open: Open, options: Options): Promise<Sample> {
  try {
    const { columns, isTable } = await readColumns(open, options, SAMPLE_ROWS);
    const preset = isTable
      ? PRESET_NAMES.find((name) => fitsPreset(columns, name))
      : await findJsonPreset(open, options);
    return { columns, preset };
  } catch (error) {
    if (!(error instanceof RecordsElsewhere) || options.records) throw error;
    return { ...(await readSample(open, { ...options, records: [error.path] })), records: error.path };
  }
}
