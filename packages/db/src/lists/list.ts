import {
  type Actor,
  CountonceError,
  type DimensionFilter,
  type ErrorCode,
  type Right,
  requireRight,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Database, Queryable, Transaction } from "../database.ts";
import { query } from "../query.ts";
import { inEveryCase } from "../reports/spellings.ts";
import { commitNumberAt, lastCommitNumber } from "../runs/moment.ts";
import { requireSummable } from "../sources/overlaps.ts";
import { requireSource } from "../sources/sources.ts";
import { readUncompiled } from "../transaction.ts";
import { readAhead } from "./read-ahead.ts";

/** How a value is shown. `money` is in the minor units of the row's `currency`. */
export type ColumnKind = "text" | "number" | "count" | "money" | "time" | "hash";

export interface Column<Row> {
  key: keyof Row & string;
  label: string;
  kind: ColumnKind;
  /** Left out of tables, to keep them narrow. Exports have it. */
  detail?: true;
  /** Left out of a table in which it is blank or zero throughout. */
  isRare?: true;
}

/** The values that a list is sorted by, for one row. */
export type Position = (string | number)[];

/** A list's filters and columns, defined once for the CLI, the console and exports. */
export interface List<Row, Filters extends z.ZodObject = z.ZodObject> {
  name: string;
  /** What to say when it has no rows and no filter is set. */
  whenEmpty: string;
  /** Each takes text, as from a flag or a URL, and has a description. */
  filters: Filters;
  columns: readonly Column<Row>[];
  /** Its rows add sources together, unless the filter `source` names one. */
  sumsSources?: true;
  /** Its plan is costed so high that Postgres would compile it, which takes seconds. */
  skipsCompiling?: true;
  /** Only a reader who is named, and has this right, is given its rows. */
  needs?: Right;
  /** Checks a position that comes back from a URL. */
  position: z.ZodType<Position>;
  positionOf(row: Row): Position;
  /** The rows after a position, in order; all of them if `limit` is null. */
  select(filters: z.output<Filters>, after: Position | null, limit: number | null): SQL;
  /** Narrower filters whose rows follow one another, and together are the list's. A page reads only those that it needs. */
  steps?(filters: z.output<Filters>, after: Position | null): z.output<Filters>[];
  /** For a list that does not show its rows just as they are selected. */
  toRow?(selected: object, reader: Actor | undefined): Row;
}

export type FilterValues = Record<string, string | boolean | undefined>;

export interface Page<Row> {
  rows: Row[];
  /** Pass it as `after` for the next page. */
  next: string | null;
}

/** A position as an SQL row, to compare with the columns that the list is sorted by. */
export function tuple(position: Position): SQL {
  return sql`(${position.map((value) => sql`${value}`).reduce((all, value) => sql`${all}, ${value}`)})`;
}

export class WrongFilters extends CountonceError {
  /** By filter, what is wrong with it. */
  readonly mistakes: Record<string, string>;

  constructor(code: ErrorCode, mistakes: Record<string, string>) {
    super(code, Object.values(mistakes).join(" "));
    this.mistakes = mistakes;
  }
}

/** Throws a user's mistake again as that filter's. */
export function blame(filter: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof CountonceError && error.kind === "usage"
      ? new WrongFilters(error.code, { [filter]: error.message })
      : error;
  };
}

export async function parseFilters<Filters extends z.ZodObject>(
  db: Database,
  filters: Filters,
  values: FilterValues,
): Promise<z.output<Filters>> {
  // A form sends a filter that is not set as empty text.
  const parsed = filters.safeParse(
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")),
  );
  if (!parsed.success) {
    throw new WrongFilters(
      "usage",
      Object.fromEntries(
        parsed.error.issues.map(({ path, message }) => [
          path[0],
          `The filter \`${path.join(".")}\` ${message}.`,
        ]),
      ),
    );
  }
  // A misspelt source must not look like one with no orders.
  if (typeof parsed.data.source === "string")
    await requireSource(db, parsed.data.source).catch(blame("source"));
  const resolved: Record<string, unknown> = parsed.data;
  // An order may have the year 9999, as a placeholder, and its own days can be asked for.
  if (String(resolved.to).startsWith("9999") && !String(resolved.from).startsWith("9999"))
    throw new WrongFilters("usage", {
      to: "The filter `to` must be a date before the year 9999. For no last day, leave it out.",
    });
  for (const name of ["as_of", "since", "until"]) {
    if (typeof resolved[name] !== "string") continue;
    resolved[name] = await commitNumberAt(db, resolved[name]).then(String, blame(name));
  }
  if (resolved.where && !resolved.match_case)
    resolved.where = await inEveryCase(
      db,
      resolved.where as DimensionFilter,
      resolved.as_of ? Number(resolved.as_of) : undefined,
    );
  return parsed.data;
}

/**
 * The console ends a position with `~` and the number of pages before it. A position only leads forward, so the way
 * back has that number alone, as `~3`, and those pages are skipped.
 */
export function readPlace(after = ""): { position: string; pagesBefore: number } {
  const [, position = after, pages] = /^(.*)~(\d{1,4})$/.exec(after) ?? [];
  return { position, pagesBefore: Number(pages ?? (after ? 1 : 0)) };
}

function parsePosition<Row>(list: List<Row>, after: string): Position {
  try {
    return list.position.parse(JSON.parse(Buffer.from(after, "base64url").toString()));
  } catch {
    throw new CountonceError(
      "usage",
      "This link's page position is damaged. Start again from the first page.",
    );
  }
}

function toRows<Row>({ toRow }: List<Row>, selected: object[], reader?: Actor): Row[] {
  return toRow ? selected.map((row) => toRow(row, reader)) : (selected as Row[]);
}

interface Paging {
  after?: string | undefined;
  limit?: number;
  reader?: Actor;
}

function requireReader({ name, needs }: Pick<List<unknown>, "name" | "needs">, reader?: Actor): void {
  if (!needs) return;
  if (!reader) throw new Error(`The list ${name} was read with no reader named.`);
  requireRight(reader, needs);
}

async function selectPage<Row, Filters extends z.ZodObject>(
  db: Database,
  list: List<Row, Filters>,
  filters: z.output<Filters>,
  { after, limit = 50, reader }: Paging,
): Promise<Page<Row>> {
  requireReader(list, reader);
  if (list.sumsSources) await requireSummable(db, filters.source as string | undefined);
  const place = readPlace(after);
  const position = place.position ? parsePosition(list, place.position) : null;
  const skipped = position ? 0 : place.pagesBefore * limit;
  const found: object[] = [];
  async function read(on: Queryable): Promise<void> {
    // Skipped rows are counted in one statement, so they cannot be read in steps.
    for (const step of (skipped === 0 && list.steps?.(filters, position)) || [filters]) {
      if (found.length > limit) break;
      const first = list.select(step, position, skipped + limit + 1 - found.length);
      found.push(
        ...(await query(on, skipped > 0 ? sql`select * from (${first}) first offset ${skipped}` : first)),
      );
    }
  }
  await (list.skipsCompiling ? readUncompiled(db, read) : read(db));
  const rows = toRows(list, found.slice(0, limit), reader);
  const last = found.length > limit ? rows.at(-1) : undefined;
  return {
    rows,
    next: last ? Buffer.from(JSON.stringify(list.positionOf(last))).toString("base64url") : null,
  };
}

export async function readPage<Row, Filters extends z.ZodObject>(
  db: Database,
  list: List<Row, Filters>,
  values: FilterValues,
  paging: Paging = {},
): Promise<Page<Row>> {
  return selectPage(db, list, await parseFilters(db, list.filters, values), paging);
}

/**
 * As `readPage`, for a reader that adds pages up. If the list can be read as of a commit, `next` holds the first
 * page's commit number, so an order that moves between two pages is neither missed nor counted twice.
 */
export async function readSteadyPage<Row, Filters extends z.ZodObject>(
  db: Database,
  list: List<Row, Filters>,
  values: FilterValues,
  paging: Paging,
): Promise<Page<Row>> {
  const filters = await parseFilters(db, list.filters, values);
  if (!("as_of" in list.filters.shape)) return selectPage(db, list, filters, paging);
  const { after } = paging;
  const [, pinned, position = after] = /^(\d{1,9})\.(.+)$/.exec(after ?? "") ?? [];
  if (!pinned) {
    // Most answers are one page, which need not be worked out from history.
    const page = await selectPage(db, list, filters, paging);
    if (!page.next) return page;
  }
  const as_of = pinned ?? filters.as_of ?? String(await lastCommitNumber(db));
  const { rows, next } = await selectPage(db, list, { ...filters, as_of }, { ...paging, after: position });
  return { rows, next: next && `${as_of}.${next}` };
}

/** Every row, a chunk at a time. It is one statement, so it shows the state between two commits. */
export async function readAll<Row, Filters extends z.ZodObject>(
  db: Database,
  list: List<Row, Filters>,
  values: FilterValues,
  { limit, reader }: Omit<Paging, "after"> = {},
): Promise<AsyncIterable<Row[]>> {
  requireReader(list, reader);
  const filters = await parseFilters(db, list.filters, values);
  if (list.sumsSources) await requireSummable(db, filters.source as string | undefined);
  // The filters are checked before this returns, so that a mistake is reported before any output.
  return (async function* () {
    for await (const selected of readAhead(
      db,
      list.select(filters, null, limit ?? null),
      list.skipsCompiling,
    ))
      yield toRows(list, selected, reader);
  })();
}

/** For a transaction that shows its own effect. */
export async function readRowsIn<Row, Filters extends z.ZodObject>(
  tx: Transaction,
  list: List<Row, Filters>,
  filters: z.output<Filters>,
  limit: number | null,
): Promise<Row[]> {
  return toRows(list, [...(await query(tx, list.select(filters, null, limit)))]);
}
