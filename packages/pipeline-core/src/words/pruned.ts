import { plural } from "./counts.ts";

/** What a reload does for a source that takes its corrected preset, but no longer has all its files. */
export function describePruned(files: number): string {
  return (
    `${plural(files, "of its files is", "of its files are")} pruned, so the orders that are loaded stay as they were read, ` +
    "and the corrected preset reads what arrives from now on. To correct earlier orders, load a new export of them, and take its side of any conflict."
  );
}
