import { CountonceError } from "../errors.ts";
import { type Cell, ExactNumber } from "../rows/row.ts";
import { columnKey } from "../values/text.ts";
import { quote } from "../values/value.ts";

/** Steps into nested JSON: keys, array positions, `[]` for every item, or `[kind=a|b]` and `[kind!=a|b]` for some. */
export type Path = readonly string[];

const ITEMS = /^\[(?:([^!=\]]+)(!?)=([^\]]*))?\]$/;

export function parsePath(reference: string): Path {
  return reference.match(/\[[^\]]*\]|[^.[]+/g) ?? [];
}

function selectsItem(step: string, item: Cell, position: number): boolean {
  const [items, key, negated, values = ""] = ITEMS.exec(step) ?? [];
  if (!items) return step === String(position);
  if (!key) return true;
  const [value] = cellsAt(item, [key]);
  const text = value instanceof ExactNumber ? value.text : String(value);
  return values.toLowerCase().split("|").includes(text.toLowerCase()) !== Boolean(negated);
}

/** `Currency#2` is the second column called Currency. */
export function twinOf(reference: string): { name: string; nth: number | null } {
  const [, name, nth] = /^(.+)#([1-9]\d*)$/s.exec(reference) ?? [];
  return name ? { name, nth: Number(nth) } : { name: reference, nth: null };
}

function positionsOf(names: readonly string[], fits: (name: string) => boolean): number[] {
  return names.flatMap((name, at) => (fits(name) ? at : []));
}

/** The positions of the columns that a reference means: none, one, or twins of one name. An exact name wins over a like one. */
export function findNames(names: readonly string[], wanted: string): number[] {
  const exact = positionsOf(names, (name) => name.trim() === wanted);
  if (exact.length > 0) return exact;
  const twin = twinOf(wanted);
  const twins = twin.nth ? positionsOf(names, (name) => columnKey(name) === columnKey(twin.name)) : [];
  if (twin.nth && twins.length > 1) return twins.slice(twin.nth - 1, twin.nth);
  const key = columnKey(wanted);
  const alike = key === "" ? [] : positionsOf(names, (name) => columnKey(name) === key);
  const spellings = [...new Set(alike.map((at) => names[at]?.trim() ?? ""))];
  if (spellings.length <= 1) return alike;
  throw new CountonceError(
    "ambiguous_column",
    `The columns ${spellings.map(quote).join(" and ")} could each be ${quote(wanted)}. ` +
      "Rename or remove one, or give the exact name under `fields` in the source.",
  );
}

/** The first of them, or -1. */
export function findName(names: readonly string[], wanted: string): number {
  return findNames(names, wanted)[0] ?? -1;
}

function isObject(cell: Cell): cell is { [key: string]: Cell } {
  return typeof cell === "object" && cell !== null && !Array.isArray(cell) && !(cell instanceof ExactNumber);
}

function findKey(object: { [key: string]: Cell }, step: string): string | undefined {
  if (Object.hasOwn(object, step)) return step;
  const keys = Object.keys(object);
  return keys[findName(keys, step)];
}

/** Every cell at the end of a path. */
export function cellsAt(cell: Cell | undefined, path: Path): Cell[] {
  if (cell === undefined) return [];
  const [step, ...rest] = path;
  if (step === undefined) return [cell];
  // A null on the way says that the value is empty, not that the file lacks it.
  if (cell === null) return [null];
  if (Array.isArray(cell))
    return cell.flatMap((item, i) => (selectsItem(step, item, i) ? cellsAt(item, rest) : []));
  if (!isObject(cell)) return [];
  const key = findKey(cell, step);
  return key === undefined ? [] : cellsAt(cell[key], rest);
}

/** A cell with only the parts under `keep` (all, if that is null), less the parts under `drop`. */
export function selectMembers(cell: Cell, keep: readonly Path[] | null, drop: readonly Path[]): Cell {
  if (keep?.length === 0 || drop.some((path) => path.length === 0)) return null;
  const kept = keep?.some((path) => path.length === 0) ? null : keep;
  if (kept === null && drop.length === 0) return cell;

  const descend = (member: Cell, matches: (step: string) => boolean): Cell => {
    const below = (paths: readonly Path[]): Path[] =>
      paths.filter(([step = ""]) => matches(step)).map((path) => path.slice(1));
    return selectMembers(member, kept && below(kept), below(drop));
  };
  if (Array.isArray(cell)) {
    return cell.map((item, i) => descend(item, (step) => selectsItem(step, item, i)));
  }
  if (!isObject(cell)) return kept ? null : cell;
  return Object.fromEntries(
    Object.entries(cell).map(([key, member]) => [
      key,
      descend(member, (step) => findKey(cell, step) === key),
    ]),
  );
}

/** For a path that leads nowhere: the step that could not be taken, and the keys that were there instead. */
export function keysWherePathEnds(
  cell: Cell | undefined,
  path: Path,
): [step: string, keys: readonly string[]] {
  for (let length = path.length - 1; length >= 0; length--) {
    const reached = cellsAt(cell, path.slice(0, length));
    if (reached.length > 0) return [path[length] ?? "", reached.filter(isObject).flatMap(Object.keys)];
  }
  return ["", []];
}
