import type { AnyList, FilterValues } from "@countonce/pipeline/lists";
import { withoutOpenEnds } from "@countonce/pipeline-core/display";
import { type Command, Option } from "commander";
import { once } from "./options.ts";

const VALUE_NAMES: Record<string, string> = {
  from: "day",
  to: "day",
  as_of: "moment",
  since: "moment",
  until: "moment",
  resolved_by: "run",
  by: "period",
  in: "currency",
  per: "names",
  where: "name=value",
  year_starts: "month",
};

/** `--where` may be repeated, and its values are plain text, so they are joined as a URL would have them. */
function addPair(pair: string, pairs: string | undefined): string {
  const encoded = pair.replace(/(?<==).*/s, encodeURIComponent);
  return pairs ? `${pairs}&${encoded}` : encoded;
}

/** The filters that take several values. */
const REPEATED: Record<string, (value: string, before: string | undefined) => string> = {
  where: addPair,
  per: (names, before) => (before ? `${before},${names}` : names),
};

/** Adds a flag for each filter, and returns how to read the filters that were given. */
export function addFilters(command: Command, filters: AnyList["filters"]): () => FilterValues {
  const options = Object.entries(filters.shape).map(([name, filter]) => {
    const value = filter.safeParse(true).success ? "" : ` <${VALUE_NAMES[name] ?? name}>`;
    const option = new Option(`--${name.replaceAll("_", "-")}${value}`, filter.description);
    command.addOption(value ? option.argParser(REPEATED[name] ?? once) : option);
    return [name, option.attributeName()] as const;
  });
  return () => {
    const given = command.opts();
    return withoutOpenEnds(
      Object.fromEntries(options.flatMap(([name, key]) => (key in given ? [[name, given[key]]] : []))),
    );
  };
}

const forShell = (word: string): string =>
  /^[\w=,.:+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The flags that give these filters again, for a command that a message suggests. */
export function flagsOf(filters: FilterValues): string {
  return Object.entries(filters)
    .flatMap(([name, given]) => {
      const flag = `--${name.replaceAll("_", "-")}`;
      if (typeof given !== "string") return given ? flag : [];
      const values =
        name === "where" ? [...new URLSearchParams(given)].map((pair) => pair.join("=")) : [given];
      return values.map((value) => `${flag} ${forShell(value)}`);
    })
    .join(" ");
}
