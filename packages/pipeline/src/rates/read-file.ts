import {
  CountonceError,
  countRateColumns,
  type FileRate,
  isRefusal,
  RatesFile,
  type RowChunk,
} from "@countonce/pipeline-core";
import { readRows } from "@countonce/readers";

/** The readers' advice is for a source's files. Rates have no source, so only the cause is kept. */
async function* chunksOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<RowChunk> {
  try {
    yield* readRows(bytes, { countKnownColumns: countRateColumns });
  } catch (error) {
    if (!isRefusal(error) || !/\b(?:source|orders|batch)\b/.test(error.message)) throw error;
    const cause = error.message
      .replace(/(?:, and a batch is one)?\. [A-Z].*/s, ".")
      .replace(/\b(The|of) orders\b/, "$1 rates");
    throw new CountonceError(
      error.code,
      `${cause} Save the rates by themselves, as CSV in UTF-8 or as a workbook of one sheet.`,
    );
  }
}

export async function readRatesFile(
  bytes: AsyncIterable<Uint8Array>,
): Promise<{ rates: FileRate[]; skipped: string[] }> {
  const file = new RatesFile(new Date().toISOString());
  for await (const chunk of chunksOf(bytes)) file.add(chunk);
  return { rates: file.rates(), skipped: [...file.skipped].sort() };
}
