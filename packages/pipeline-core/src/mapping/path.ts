import { CountonceError } from "../errors.ts";
import { type Cell, ExactNumber } from "../row.ts";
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

/** The position of the name that a reference means, or -1. An exact name wins over a like one. */
export function findName(names: readonly string[], wanted: string): number {
  const exact = names.filter((name) => name.trim() === wanted);
  const key = columnKey(wanted);
  const matches = exact.length > 0 || key === "" ? exact : names.filter((name) => columnKey(name) === key);
  if (matches.length > 1) {
    throw new CountonceError(
      "ambiguous_column",
      `The columns ${matches.map(quote).join(" and ")} could each be ${quote(wanted)}. ` +
        "Rename or remove one, or give the exact name under `fields` in the source.",
    );
  }
  return matches[0] === undefined ? -1 : names.indexOf(matches[0]);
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
export function selectParts(cell: Cell, keep: readonly Path[] | null, drop: readonly Path[]): Cell {
  if (keep?.length === 0 || drop.some((path) => path.length === 0)) return null;
  const kept = keep?.some((path) => path.length === 0) ? null : keep;
  if (kept === null && drop.length === 0) return cell;

  const descend = (member: Cell, matches: (step: string) => boolean): Cell => {
    const below = (paths: readonly Path[]): Path[] =>
      paths.filter(([step = ""]) => matches(step)).map((path) => path.slice(1));
    return selectParts(member, kept && below(kept), below(drop));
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
