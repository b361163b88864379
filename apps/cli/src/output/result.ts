import { csvLines, exactJson } from "@countonce/pipeline/lists";
import { type Format, print, printData } from "./terminal.ts";

/** Prints one result: in words, as a line of JSON, or its plain values as CSV. */
export function printResult(format: Format, result: object, words: string): Promise<boolean> {
  if (format === "table") return print(words);
  if (format === "json") return printData(`${exactJson(result)}\n`);
  const plain = Object.entries(result).filter(([, value]) => typeof value !== "object");
  return printData(csvLines([plain.map(([key]) => key), plain.map(([, value]) => value)]));
}
