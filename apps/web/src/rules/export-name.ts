import { nameOfDays } from "@countonce/pipeline-core/display";
import type { Query } from "../data/parameters.ts";

const LONGEST_NAME = 150;

/** Says what the file covers, as `countonce-orders-2026-03-source-shop.csv`. */
export function nameOfExport(list: { name: string; filters: { shape: object } }, filters: Query): string {
  const { from = "", to = "" } = filters;
  const hasDays = [from, to].every((day) => /^\d{4}-\d\d-\d\d$/.test(day));
  const others = Object.keys(list.filters.shape)
    .filter((name) => filters[name] && !(hasDays && ["from", "to"].includes(name)))
    .map((name) => (filters[name] === "true" ? name : `${name} ${filters[name]}`));
  const name = ["countonce", list.name, ...(hasDays ? [nameOfDays({ from, to })] : []), ...others].join(" ");
  return `${name.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, LONGEST_NAME)}.csv`;
}
