import { createInterface } from "node:readline/promises";
import { CountonceError } from "@countonce/pipeline-core/errors";

/** Call it after showing the effect. Anything but a yes leaves everything as it was. */
export async function confirm(question: string): Promise<void> {
  if (!process.stdin.isTTY)
    throw new CountonceError(
      "usage",
      "Nothing was changed. There is no terminal to ask in: add --yes to go ahead.",
    );
  // Without terminal handling, Ctrl-C stays a signal, and Ctrl-D ends the input.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${question} [y/N] `);
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(?:es)?$/i.test(value.trim())) throw new CountonceError("cancelled", "Nothing was changed.");
}
