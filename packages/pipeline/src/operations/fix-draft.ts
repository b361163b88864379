import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import {
  type Batch,
  type ProblemToFix,
  readFileBytes,
  readProblemsToFix,
  requireBatch,
} from "@countonce/db/reads";
import {
  type Actor,
  type Cell,
  type CountedRow,
  CountonceError,
  columnKey,
  ExactNumber,
  FIX_COLUMNS,
  type FixMark,
  isFixColumn,
  Mapper,
  Repeats,
  type Row,
  rankOfFix,
  readFixMark,
  requireRight,
  TWIN_LINES,
  unescapeFixCell,
  type ValidationContext,
  validationContext,
  writeFixMark,
} from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { readRows } from "@countonce/readers";
import { csvLine, type FixContent } from "./fix-file.ts";

const MOST_PROBLEMS = 20_000;

export interface FixDraft {
  source: string;
  content: FixContent;
  /** The fix must be delivered with this, to rank where the rows did. */
  snapshotAt: string | null;
  problems: number;
  /** Open problems that had to wait for another draft. */
  left: number;
  /** Open problems that cannot be mended until their files are delivered again. */
  pruned: number;
}

interface FoundRow {
  row: Row;
  /** Null for JSON. */
  header: readonly string[] | null;
  mark: string;
  message: string;
}

/** The mark of a problem that is itself an earlier fix. */
function earlierMark({ records }: ProblemToFix): FixMark | null {
  return readFixMark(records[0]?.original ?? "");
}

/** Two versions of one order in one file would be summed together, or conflict. And one file has one snapshot time. */
function chooseProblems(open: ProblemToFix[], hasLines: boolean): ProblemToFix[] {
  const seen = new Set<string>();
  const lacksLines = (problem: ProblemToFix): number =>
    Number((earlierMark(problem)?.lines ?? 0) > problem.records.length);
  return open
    .toSorted((a, b) => lacksLines(a) - lacksLines(b))
    .filter(({ order_id, event_id, snapshot_at }) => {
      const id = hasLines || snapshot_at ? order_id : event_id;
      if (snapshot_at !== open[0]?.snapshot_at || (id !== null && seen.has(id))) return false;
      if (id !== null) seen.add(id);
      return true;
    });
}

/** Under `repeats: count`, the rows near these lines, by line. The file must have been surveyed. */
async function countRowsNear(
  db: Database,
  batch: Batch,
  context: ValidationContext,
  lines: number[],
): Promise<Map<number, CountedRow> | undefined> {
  if (!context.mapping.repeats) return undefined;
  const mapper = new Mapper(batch, context.conventions.findMark);
  const repeats = new Repeats(context.mapping.repeats, context);
  const ahead = lines.toSorted((a, b) => b - a);
  const counted = new Map<number, CountedRow>();
  for await (const chunk of readRows(readFileBytes(db, batch), mapper.readOptions)) {
    const keys = repeats.identify(mapper.mapChunk(chunk));
    for (const [i, { line }] of chunk.rows.entries()) {
      while (line - TWIN_LINES > (ahead.at(-1) ?? Infinity)) ahead.pop();
      if (keys[i] && line + TWIN_LINES >= (ahead.at(-1) ?? Infinity)) counted.set(line, keys[i]);
    }
  }
  return counted;
}

/** Reads the whole file, because it takes all of it to show how its dates and numbers are written. */
async function findRows(db: Database, batch: Batch, problems: ProblemToFix[]): Promise<FoundRow[]> {
  const wanted = new Map(
    problems.flatMap((problem) =>
      problem.records.map((record) => [record.line, { problem, record }] as const),
    ),
  );
  const context = validationContext(batch);
  const { conventions, fixLines } = context;
  const mapper = new Mapper(batch, conventions.observeMark);
  const found: { row: Row; header: FoundRow["header"] }[] = [];
  for await (const chunk of readRows(readFileBytes(db, batch), mapper.readOptions)) {
    const mapped = mapper.mapChunk(chunk);
    conventions.survey(mapped);
    fixLines.add(mapped);
    for (const row of chunk.rows) if (wanted.has(row.line)) found.push({ row, header: chunk.header });
  }
  conventions.endSurvey();
  const counted = await countRowsNear(db, batch, context, [...wanted.keys()]);
  const proofs: Pick<FixMark, "dateOrder" | "decimalMark"> = {
    dateOrder: conventions.dateOrder.proved,
    decimalMark: conventions.decimalMark.proved,
  };
  return found.flatMap(({ row, header }) => {
    const { problem, record } = wanted.get(row.line) ?? {};
    if (!problem || !record) return [];
    const earlier = earlierMark(problem);
    const mark = writeFixMark({
      hash: problem.hash,
      lines: batch.settings.lines ? problem.records.length + (earlier ? fixLines.missing(earlier) : 0) : 1,
      snapshotAt: problem.snapshot_at,
      rank: counted && (readFixMark(row.text)?.rank ?? rankOfFix(row.line, counted)),
      ...proofs,
    });
    return {
      row,
      header,
      mark,
      message: "malformed" in row ? `${record.message} It was: ${row.text}` : record.message,
    };
  });
}

function cellText(cell: Cell | undefined): string | null {
  if (cell instanceof ExactNumber) return cell.text;
  return typeof cell === "object" && cell !== null ? null : String(cell ?? "");
}

function asTable(found: FoundRow[], required: readonly string[]): FixContent {
  const columns = new Map<string, string>();
  const records = found.map(({ row, header }) => {
    const names = "malformed" in row ? (header ?? []) : row.columns;
    const isFix = names.some(isFixColumn);
    const cells = new Map<string, string>();
    for (const [i, name] of names.entries()) {
      if (isFixColumn(name)) continue;
      // Files may spell a column differently, and one file may have two of a name.
      let key = columnKey(name);
      while (cells.has(key)) key += "+";
      const text = "malformed" in row ? "" : (cellText(row.cells[i]) ?? "");
      cells.set(key, isFix && header ? unescapeFixCell(text) : text);
      if (!columns.has(key)) columns.set(key, name);
    }
    return cells;
  });
  for (const name of required) if (!columns.has(columnKey(name))) columns.set(columnKey(name), name);
  return {
    columns: [...columns.values(), FIX_COLUMNS.problem, FIX_COLUMNS.mark],
    rows: found.map(({ row, header, message, mark }, i) => {
      // Its cells are of use only under their own header. They stay too many or too few until someone mends them.
      if ("malformed" in row && row.fields && header?.map(columnKey).join() === [...columns.keys()].join())
        return { text: csvLine(row.fields), added: [message, mark] };
      return [...[...columns.keys()].map((key) => records[i]?.get(key) ?? ""), message, mark];
    }),
  };
}

/** The record's own text is kept, so that its numbers keep every digit. */
function asJson({ row, mark, message }: FoundRow): string {
  const added = JSON.stringify({ [FIX_COLUMNS.problem]: message, [FIX_COLUMNS.mark]: mark });
  if ("malformed" in row || row.columns.length === 0) return added;
  const earlier = new RegExp(
    `,\\s*"(?:${Object.values(FIX_COLUMNS).join("|")})"\\s*:\\s*"(?:[^"\\\\]|\\\\.)*"`,
    "g",
  );
  return row.text
    .trim()
    .replace(earlier, "")
    .replace(/\s*\}$/, () => `,${added.slice(1)}`);
}

/** The open rows that the filters pick, in their source's own layout, ready to be mended and delivered as a batch. */
export async function draftFix(db: Database, filters: FilterValues, actor: Actor): Promise<FixDraft> {
  requireRight(actor, "see_rows");
  const all = await readProblemsToFix(db, filters, MOST_PROBLEMS);
  const open = all.filter((problem) => !problem.is_pruned);
  const [first] = open;
  if (!first) {
    const cause = all[0]
      ? `The file that has problem ${all[0].id} was pruned. Deliver it again to mend the row.`
      : "No open quarantine problem matches.";
    throw new CountonceError("not_found", cause);
  }
  const sources = [...new Set(open.map((problem) => problem.source))];
  if (sources.length > 1)
    throw new CountonceError(
      "usage",
      `A fix is a file for one source. ${ADVICE.chooseOneSource} ${sources.join(", ")}.`,
    );

  const newest = await requireBatch(db, first.batch_id);
  const problems = chooseProblems(open, Boolean(newest.settings.lines));
  const found: FoundRow[] = [];
  for (const id of new Set(problems.toReversed().map((problem) => problem.batch_id))) {
    const ofBatch = problems.filter((problem) => problem.batch_id === id);
    for (const row of await findRows(db, await requireBatch(db, id), ofBatch)) found.push(row);
  }
  const isFlat = found.every(
    ({ row }) => "malformed" in row || row.cells.every((cell) => cellText(cell) !== null),
  );
  const { required } = new Mapper(newest).mapping;
  const fitsTable =
    isFlat && (found.some(({ header }) => header) || !required.some((name) => /[.[]/.test(name)));
  const content = fitsTable ? asTable(found, required) : { records: found.map(asJson) };
  return {
    source: first.source,
    content,
    snapshotAt: first.snapshot_at,
    problems: problems.length,
    left: open.length - problems.length,
    pruned: all.length - open.length,
  };
}
