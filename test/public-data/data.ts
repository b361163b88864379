import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** A path in the folder of public data sets, which are other people's and so are kept outside the project. */
export function publicData(...parts: string[]) {
  const folder = process.env.COUNTONCE_PUBLIC_DATA;
  if (!folder) throw new Error("Set COUNTONCE_PUBLIC_DATA to the folder that holds the public data sets.");
  return join(resolve(folder), ...parts);
}

export function expectedTotals(dataSet: string) {
  return JSON.parse(readFileSync(publicData(dataSet, "expected-totals.json"), "utf8"));
}
