/**
 * Runs `cleanUp` if the process exits first. Returns the undo. Signals are left to the caller: one that
 * wants this to run on Ctrl-C handles the signal and exits.
 */
export function onExit(cleanUp: () => void): () => void {
  process.once("exit", cleanUp);
  return () => void process.off("exit", cleanUp);
}
