import { CountonceError, quote, withoutOpenEnds } from "@countonce/pipeline-core";
import { z } from "zod";
import { givenTwice, JOINED_BY, readQuery } from "../data/parameters.ts";

/** A parameter that is a whole number, with its default. */
export function numberParameter(least: number, most: number, usual: number): z.ZodType<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(message).int(message).min(least, message).max(most, message).default(usual);
}

/** Nothing is passed over: a filter that was dropped would give a total that looks right. */
export function parseQuery<Schema extends z.ZodObject>(
  schema: Schema,
  parameters: URLSearchParams,
): z.output<Schema> {
  const known = Object.keys(schema.shape);
  for (const [name, value] of parameters) {
    if (!known.includes(name)) {
      const choice = known.length > 0 ? known.join(", ") : "none";
      throw new CountonceError("usage", `There is no parameter ${quote(name)}. This route takes: ${choice}.`);
    }
    if (parameters.getAll(name).length > 1 && !JOINED_BY.has(name)) throw givenTwice([name]);
    if (value.trim() === "") {
      throw new CountonceError(
        "usage",
        `The parameter \`${name}\` is empty. Give it a value, or leave it out.`,
      );
    }
  }
  const parsed = schema.safeParse(withoutOpenEnds(readQuery(parameters).query));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `The parameter \`${path.join(".")}\` ${message}.`,
  );
  throw new CountonceError("usage", faults.join(" "));
}
