import { readSources, type Source } from "@countonce/db/reads";
import { searchStatistics } from "@countonce/db/writes";
import type { ErasedFile, Erasure, Finder } from "@countonce/pipeline-core";
import { eraseFromConflicts, eraseFromEvents, eraseFromRecords, type RowErasing } from "./rows.ts";
import type { FileToErase } from "./stored-files.ts";
import { eraseFromTexts } from "./texts.ts";

function describeFile({ fileName, sections }: FileToErase, finder: Finder): ErasedFile {
  return {
    file_name: finder.mask(fileName),
    source: [...new Set(sections.map(({ sourceName }) => sourceName))].join(", ") || null,
    rows: new Set(sections.flatMap(({ lines }) => lines)).size,
    dropped: sections.every(({ refusal }) => refusal),
  };
}

function linesOf(files: FileToErase[], sources: Source[]): RowErasing["lines"] {
  return files.flatMap(({ id: file_id, sections }) =>
    sections.flatMap(({ sourceName, lines }) => {
      const source_id = sources.find(({ name }) => name === sourceName)?.id ?? 0;
      return lines.map((line) => ({ source_id, file_id, line }));
    }),
  );
}

/** Erases from every table the rows that hold a value or come from the erased lines of `files`, and says what it found. */
export async function eraseFromTables(
  given: Pick<RowErasing, "tx" | "finder" | "preview" | "orders">,
  files: FileToErase[],
): Promise<Omit<Erasure, "values_found">> {
  const { tx, finder, orders } = given;
  const sections = files.flatMap((file) => file.sections);
  if (sections.some(({ header }) => header === "is")) orders.refuseAsCommon("it is the name of a column");
  const sources = await readSources(tx);
  const staying = new Set<string>();
  const erasing: RowErasing = {
    ...given,
    sources,
    lines: linesOf(files, sources),
    hashes: new Set(sections.flatMap(({ hashes }) => hashes)),
    onStaying: (field) => staying.add(field === "parts" ? "dimensions" : field),
  };
  const quarantine_records = await eraseFromRecords(erasing);
  const events = await eraseFromEvents(erasing);
  await orders.requireMinority(tx);
  const conflicts = await eraseFromConflicts(erasing);
  const texts = await eraseFromTexts(erasing, files);
  if (sections.some(({ header }) => header !== "clear")) staying.add("the name of a column");
  if (staying.size === 0 && sections.some(({ valueStays }) => valueStays))
    staying.add("a column that a source maps");
  // An id or a dimension is in the statistics too, which goes without saying.
  for (const { name, text } of staying.size === 0 ? await searchStatistics(tx) : [])
    if (finder.isIn(text)) staying.add(`Postgres's statistics of ${name}`);
  return {
    orders: await orders.list(tx, finder),
    files: files.filter(({ isChanged }) => isChanged).map((file) => describeFile(file, finder)),
    events,
    quarantine_records,
    conflicts,
    texts,
    stays_in: [...staying].sort(),
  };
}
