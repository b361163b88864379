import { InvalidArgumentError, Option } from "commander";

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  countonce ${command}\n`).join("")}`;
}

export function formatOption(): Option {
  return new Option("--format <format>", "how to print the result")
    .choices(["table", "json", "csv"])
    .default("table");
}

/** For a filter that takes one value. Dropping the first of two would give a total that looks right. */
export function once(value: string, before: string | undefined): string {
  if (before === undefined || before === value) return value;
  throw new InvalidArgumentError(`It is given more than once, and was '${before}' already. Give it once.`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function limitOption(): Option {
  return new Option("--limit <rows>", "at most this many (default: 50 in a table, else all)").argParser(
    wholeNumber(1, 1_000_000),
  );
}

/** The number of a run, a line, a problem or a finding. */
export const positive = wholeNumber(1, 2 ** 31 - 1);

/** For an argument or an option that takes several numbers. */
export const positives = (text: string, earlier: number[] = []): number[] => [...earlier, positive(text)];
