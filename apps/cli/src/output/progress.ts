import { printable } from "@countonce/pipeline-core/printable";
import { SingleBar } from "cli-progress";

const QUIET_MS = 400;
const LOG_EVERY_MS = 10_000;
const STEPS = 1000;

/** A bar on a terminal, a line now and then in a log, and nothing at all for quick work. */
export class Progress {
  readonly #startedAt = performance.now();
  #bar: SingleBar | null = null;

  update(share: number, label: string): void {
    const isTerminal = process.stderr.isTTY;
    if (performance.now() - this.#startedAt < (isTerminal ? QUIET_MS : LOG_EVERY_MS)) return;
    const value = Math.min(share, 1) * STEPS;
    const payload = { label: printable(label) };
    if (this.#bar) {
      this.#bar.update(value, payload);
      return;
    }
    this.#bar = new SingleBar({
      format: (_options, { progress }, { label }: typeof payload) => {
        const filled = Math.round(progress * 24);
        const bar = isTerminal ? `${"█".repeat(filled)}${"░".repeat(24 - filled)} ` : "";
        return `${bar}${Math.floor(progress * 100)}% ${label}`;
      },
      stream: process.stderr,
      clearOnComplete: true,
      gracefulExit: false,
      // Cut to the terminal's width, so that no terminal mode is left to restore after Ctrl-C.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_EVERY_MS,
    });
    this.#bar.start(STEPS, value, payload);
  }

  /** Call before printing anything else. The next update brings the bar back. */
  clear(): void {
    this.#bar?.stop();
    this.#bar = null;
  }
}
