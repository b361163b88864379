import { styleText } from "node:util";
import { printable } from "@countonce/pipeline-core/printable";

export type Format = "table" | "json" | "csv";
export type Style = "bold" | "dim" | "green" | "yellow" | "red";

/** Plain where the stream is not a terminal, or NO_COLOR is set. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

/** A message may quote a file, so only its own line breaks reach the terminal as control characters. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** Progress and notices go to stderr, so that stdout holds only results. */
export function notice(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

export function problem(text: string): void {
  process.stderr.write(`${paint("red", printableLines(text), process.stderr)}\n`);
}

/** Writes a result, and waits if the reader is slow. False once nobody is reading. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** JSON and CSV stay exact in a pipe, and cannot steer a terminal. */
export function printData(text: string): Promise<boolean> {
  return print(process.stdout.isTTY ? printableLines(text) : text);
}
