import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { type Batch, readPickedProblems, type Source } from "@countonce/db/reads";
import {
  type Actor,
  CountonceError,
  describeDecision,
  escapeFixCell,
  isRefusal,
  requireRight,
} from "@countonce/pipeline-core";
import { stringify } from "csv-stringify/sync";
import { type Preview, previewFile } from "../sources/preview.ts";
import { receiveFile } from "./receive.ts";

/** A row with too many or too few cells is its `text`, as CSV, since nobody can tell which cell is which. */
export type FixRow = string[] | { text: string; added: string[] };

/** A table where the rows are flat, for a spreadsheet; else the text of each JSON record. */
export type FixContent = { columns: string[]; rows: FixRow[] } | { records: string[] };

export function csvLine(cells: readonly string[]): string {
  return stringify([cells.map(escapeFixCell)], { eof: false, quoted_match: /[;|\t\r]/ });
}

export function fixFile(content: FixContent): { extension: "csv" | "json"; text: string } {
  if ("records" in content) return { extension: "json", text: `[\n${content.records.join(",\n")}\n]\n` };
  const lines = [content.columns, ...content.rows].map((row) =>
    Array.isArray(row) ? csvLine(row) : `${row.text},${csvLine(row.added)}`,
  );
  // The byte-order mark tells Excel that this is UTF-8, and overrules the source's `encoding`.
  return { extension: "csv", text: `\ufeff${lines.join("\n")}\n` };
}

/** Stores one problem's fix as a file of its own. If the problem is no longer open, says who decided on it. */
export async function receiveFix(
  db: Database,
  source: Source,
  problem: number,
  content: FixContent,
  snapshotAt: string | undefined,
  actor: Actor,
): Promise<Batch> {
  requireRight(actor, "decide");
  const [now] = await readPickedProblems(db, { problem: String(problem) });
  if (now?.state !== "open") {
    const fate = now?.decision ? `was ${describeDecision(now.decision)}` : `is ${now?.state ?? "gone"}`;
    throw new CountonceError("already_decided", `Problem ${problem} ${fate}, so this fix was not loaded.`);
  }
  const { extension, text } = fixFile(content);
  return receiveFile(db, {
    source,
    actor,
    fileName: `fix-${problem}.${extension}`,
    bytes: Readable.from([Buffer.from(text)]),
    snapshotAt,
  });
}

/** Validates a fix as it is typed. It does not look at the ledger. A string is why the file would be refused. */
export async function validateFix(
  source: Source,
  content: FixContent,
  snapshotAt: string | null,
  actor: Actor,
): Promise<Preview | string> {
  requireRight(actor, "decide");
  const bytes = Buffer.from(fixFile(content).text);
  try {
    return await previewFile(
      {
        sourceName: source.name,
        settings: source.settings.reading,
        snapshotAt,
        receivedAt: new Date().toISOString(),
      },
      () => Readable.from([bytes]),
    );
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}
