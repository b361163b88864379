import type { ErrorKind, Summary } from "@countonce/pipeline-core";

export const EXIT = { ok: 0, failed: 1, usage: 2, rejected: 3, quarantined: 4 } as const;

export function exitStatusOfError(kind: ErrorKind): number {
  return kind === "usage" || kind === "refused" ? EXIT.usage : EXIT.failed;
}

export function exitStatusOfRun(
  { status, quarantined }: Pick<Summary, "status" | "quarantined">,
  strict: boolean,
): number {
  if (status === "committed") return strict && quarantined > 0 ? EXIT.quarantined : EXIT.ok;
  if (status === "rejected") return EXIT.rejected;
  return status === "refused" ? EXIT.usage : EXIT.failed;
}

/** With several files, the highest status is returned. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}
