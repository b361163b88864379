// Makes the erased copy of one file. Each of its rows must give what it gave, which is proved by reading the copy.

import { type Spool, type SpooledFile, spoolFile } from "@countonce/db";
import { StagingWriter, type Transaction } from "@countonce/db/writes";
import {
  type BatchReading,
  type Candidate,
  CountonceError,
  ERASED,
  eraseMalformedRow,
  eraseRow,
  type Finder,
  isRefusal,
  Mapper,
  type Row,
  type RowChunk,
  type Seal,
  sealOf,
  sha256,
} from "@countonce/pipeline-core";
import { type CopySection, readRows, writeErasedCopy } from "@countonce/readers";
import { validateFile } from "../steps/validate-file.ts";
import { type Bytes, groupByRows } from "./search.ts";

export interface FileErasing {
  tx: Transaction;
  file: Bytes;
  finder: Finder;
  /** Is told of each order that has a value, and may throw to stop the work. A bad row may have no order id. */
  onOrder?: (source: string, orderId: string | null, line: number) => void;
}

/** What was erased of the file as one source reads it. */
export interface ErasedSection extends CopySection {
  sourceName: string;
  lines: number[];
  hashes: string[];
  /** Whether the name of a column `is` a value, or `holds` one. It stays, since other rows' hashes cover it. */
  header: "clear" | "holds" | "is";
  /** An erased row still has a value, in a cell that it needs. */
  valueStays: boolean;
}

interface FoundLine {
  kind: Candidate["kind"];
  seals: Seal[];
}

const NOT_KEPT =
  "None of the file is kept, since it may hold someone who was erased: once that is mended, deliver it again rather than replay it.";
const KINDS = ["filtered", "invalid", "valid"] as const;
/** Nothing is staged, so the writer only sorts the lines of orders, and its table need not exist. */
const NO_TABLE = "staging_0_0";

const linesOf = (candidate: Candidate): { line: number; text: string }[] => candidate.lines ?? [candidate];
const outcomeOf = (candidate: Candidate): string =>
  "hash" in candidate ? candidate.kind + candidate.hash : "";

async function eachCandidate(
  tx: Transaction,
  file: Bytes,
  reading: BatchReading,
  take: (candidate: Candidate) => void,
): Promise<void> {
  const sorter = new StagingWriter(tx, NO_TABLE, false);
  await validateFile(
    { ...file, reading },
    {
      addCandidates: async (candidates) => candidates.forEach(take),
      addLines: (lines) => sorter.addLines(lines),
      linesByOrder: () => sorter.linesByOrder(),
    },
  ).finally(() => sorter.flush());
}

/** The lines that one reading must erase: those with a value, and the other lines of their orders. */
async function findRowsWithValues(
  { tx, file, finder, onOrder }: FileErasing,
  reading: BatchReading,
): Promise<Candidate[]> {
  const holders: Candidate[] = [];
  await eachCandidate(tx, file, reading, (candidate) => {
    if (!linesOf(candidate).some(({ text }) => finder.isIn(text))) return;
    holders.push(candidate);
    const orderId = candidate.kind === "valid" ? candidate.fields.order_id : candidate.orderId;
    // A row that was erased before holds a value only where that stays.
    if (!candidate.textKeys) onOrder?.(reading.sourceName, orderId ?? null, candidate.line);
  });
  return holders;
}

function foundLines(found: Map<BatchReading, Candidate[]>): Map<number, FoundLine> {
  const held = new Map<number, FoundLine>();
  for (const [reading, holders] of found) {
    for (const candidate of holders) {
      const seal = candidate.kind === "filtered" ? [] : [sealOf(candidate, reading)];
      for (const { line } of linesOf(candidate)) {
        const { kind, seals } = held.get(line) ?? { kind: "filtered", seals: [] };
        const most = KINDS.findLast((one) => one === kind || one === candidate.kind) ?? kind;
        held.set(line, { kind: most, seals: [...seals, ...seal] });
      }
    }
  }
  return held;
}

/** Whether each reading makes the same of the erased lines as it did, and finds no other line erased. */
async function givesSame(
  tx: Transaction,
  section: CopySection,
  size: number,
  found: Map<BatchReading, Candidate[]>,
  held: Map<number, FoundLine>,
): Promise<boolean> {
  const copy = { size, open: () => writeErasedCopy([section]) };
  for (const [reading, holders] of found) {
    const expected = new Map(
      holders.flatMap((candidate) =>
        linesOf(candidate).map(({ line }) => [line, outcomeOf(candidate)] as const),
      ),
    );
    let isSame = true;
    await eachCandidate(tx, copy, reading, (candidate) => {
      for (const { line } of linesOf(candidate))
        if (held.has(line) && (expected.get(line) ?? "") !== outcomeOf(candidate)) isSame = false;
    }).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      isSame = false;
    });
    if (!isSame) return false;
  }
  return true;
}

function withoutRows(blank: ErasedSection, error: CountonceError, finder: Finder): ErasedSection {
  // An earlier copy with no rows ends its refusal so already.
  const cause = finder.maskMessage(error.message.replace(` ${NOT_KEPT}`, ""), "cut");
  return { ...blank, refusal: { code: error.code, message: `${cause} ${NOT_KEPT}` } };
}

/** `readings` are of one source, and agree on what the file's rows are. */
async function eraseSection(erasing: FileErasing, readings: BatchReading[]): Promise<ErasedSection> {
  const { tx, file, finder } = erasing;
  const found = new Map<BatchReading, Candidate[]>();
  let refusal = new CountonceError(
    "unreadable_file",
    "Its rows would not count as before once they were erased.",
  );
  for (const reading of readings) {
    await findRowsWithValues(erasing, reading).then(
      (holders) => found.set(reading, holders),
      (error: unknown) => {
        if (!isRefusal(error)) throw error;
        refusal = error;
      },
    );
  }
  const mappers = [...found.keys()].map((reading) => new Mapper(reading));
  const options = (mappers[0] ?? new Mapper(readings[0] as BatchReading)).readOptions;
  const sourceName = options.sourceName ?? "";
  const blank: ErasedSection = {
    ...options,
    sourceName,
    lines: [],
    hashes: [],
    header: "clear",
    valueStays: false,
  };
  if (found.size === 0) return withoutRows(blank, refusal, finder);
  const held = foundLines(found);

  // Taking a value from the bad field of an invalid order may make that order valid. Then the field must stay.
  for (const erasesBadFields of [true, false]) {
    const erasedRows = new Map<number, Row>();
    const section: ErasedSection = {
      ...blank,
      lines: [...held.keys()],
      hashes: [...found.values()].flat().flatMap((candidate) => ("hash" in candidate ? candidate.hash : [])),
      chunks,
    };

    function erase(row: Row, isTable: boolean): Row {
      const line = held.get(row.line);
      if (!line) return row;
      let erased = erasedRows.get(row.line);
      if (!erased) {
        const how = {
          mappers,
          isTable,
          finder,
          kind: erasesBadFields || "malformed" in row ? line.kind : "valid",
        } as const;
        const marked = { ...row, erased: row.erased ?? { textKey: sha256(row.text), seals: line.seals } };
        erased = "malformed" in marked ? eraseMalformedRow(marked, how) : eraseRow(marked, how);
        erasedRows.set(row.line, erased);
        section.valueStays ||= finder.isIn(erased.text);
      }
      return erased;
    }

    async function* chunks(): AsyncGenerator<RowChunk> {
      let seen: RowChunk["header"] = null;
      for await (const { header, rows, periods } of readRows(file.open(), options)) {
        const named = header === seen ? [] : (header ?? []).filter((name) => finder.isIn(name));
        if (named.length > 0)
          section.header = named.some((name) => finder.mask(name.trim()) === ERASED) ? "is" : "holds";
        seen = header;
        yield { header, rows: rows.map((row) => erase(row, header !== null)), ...(periods && { periods }) };
      }
    }

    if (await givesSame(tx, section, file.size, found, held)) return section;
  }
  return withoutRows(blank, refusal, finder);
}

export interface ErasedCopy {
  copy: SpooledFile;
  sections: ErasedSection[];
}

/** `readings` are all the ways in which the file must still be read. With none, its copy is empty. */
export async function makeErasedCopy(
  erasing: FileErasing,
  readings: readonly BatchReading[],
  spool: Spool,
): Promise<ErasedCopy> {
  const sections: ErasedSection[] = [];
  for (const group of groupByRows(readings)) sections.push(await eraseSection(erasing, group));
  const copy = await spoolFile(spool, writeErasedCopy(sections));
  // The rows are in the spool now, and an erasure may have many files.
  return { copy, sections: sections.map(({ chunks: _, ...section }) => section) };
}
