import { createInterface } from "node:readline";
import { type Confirmable, type ConfirmOptions, PreviewChanged } from "@countonce/pipeline/operations";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { type Format, notice } from "./output/terminal.ts";

/** The flags of a command that asks first. */
export interface ConfirmFlags {
  yes?: boolean;
  format: Format;
}

interface Asking<Result> {
  /** Acts at once, on things as they are. */
  yes: boolean | undefined;
  operate(options: ConfirmOptions): Promise<Confirmable<Result>>;
  /** What it would do. It may throw, to refuse without asking. */
  describe(preview: Result): string;
  question: string;
  /** Such a preview is returned as the result, and nobody is asked. */
  isEmpty?(preview: Result): boolean;
}

/** Anything but a yes throws. */
async function ask(question: string): Promise<void> {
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

/** Shows a preview, asks, and does what it showed. If that has changed by the time of the answer, it shows and asks again. */
export async function confirm<Result>({
  yes,
  operate,
  describe,
  question,
  isEmpty,
}: Asking<Result>): Promise<Result> {
  if (yes) return operate({ preview: false });
  let { token, ...shown } = await operate({ preview: true });
  while (!isEmpty?.(shown as Result)) {
    notice(describe(shown as Result));
    await ask(question);
    try {
      return await operate({ preview: false, token });
    } catch (error) {
      if (!(error instanceof PreviewChanged)) throw error;
      notice(`\n${error.message} This is the new one.\n`);
      ({ token, ...shown } = error.preview as Confirmable<Result>);
    }
  }
  return shown as Result;
}
