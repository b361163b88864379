import { type Cell, ExactNumber } from "../rows/row.ts";

export type Members = Record<string, Cell>;

/** So many cells at one path, such as the prices of an order's items, are all tried. */
const FEW_CELLS = 50;
/** Of more, the rest stay once this many have proved needed. Each trial reads the whole row, so trying them all would be quadratic. */
const ENOUGH_NEEDED = 4;

interface Place {
  parent: Members;
  key: string;
  cell: Cell;
}

interface Trial {
  /** Undefined for a cell that is to stay. */
  standIn(cell: Cell): Cell | undefined;
  isHarmless(): boolean;
}

export function isNested(cell: Cell): cell is Cell[] | Members {
  return typeof cell === "object" && cell !== null && !(cell instanceof ExactNumber);
}

function placesIn(parent: Cell[] | Members): Place[] {
  return Object.entries(parent).map(([key, cell]) => ({ parent: parent as Members, key, cell }));
}

/** Tries the cells at one path together, and then half by half. Then it goes into those that stay. */
function replaceAtPath(places: Place[], trial: Trial): void {
  const changes = places.flatMap((place) => {
    const standIn = trial.standIn(place.cell);
    return standIn === undefined || standIn === place.cell ? [] : [{ ...place, standIn }];
  });
  let needed = 0;
  function attempt(some: typeof changes): void {
    if (some.length === 0 || (changes.length > FEW_CELLS && needed >= ENOUGH_NEEDED)) return;
    for (const { parent, key, standIn } of some) parent[key] = standIn;
    if (trial.isHarmless()) return;
    for (const { parent, key, cell } of some) parent[key] = cell;
    if (some.length === 1) needed++;
    else for (const half of [some.slice(0, some.length / 2), some.slice(some.length / 2)]) attempt(half);
  }
  attempt(changes);

  // The items of a list share a path.
  const paths = new Map<string | null, Place[]>();
  for (const { parent, key, cell } of places) {
    if (parent[key] !== cell || !isNested(cell)) continue;
    for (const part of placesIn(cell)) {
      const step = Array.isArray(cell) ? null : part.key;
      if (!paths.has(step)) paths.set(step, []);
      paths.get(step)?.push(part);
    }
  }
  for (const parts of paths.values()) replaceAtPath(parts, trial);
}

/** Puts a stand-in in the place of each cell, or else of each member of it, for as long as that is harmless. */
export function replaceMembers(cells: Cell[], trial: Trial): void {
  for (const place of placesIn(cells)) replaceAtPath([place], trial);
}
