import type { Database } from "@countonce/db";
import { changingBooks, inSnapshot, markVoid, recordAction } from "@countonce/db/writes";
import { CountonceError, type JournalExport, ofWhom, requireRight } from "@countonce/pipeline-core";
import { type Confirmable, type ConfirmOptions, confirming } from "../operations/confirm.ts";
import { requireNote } from "../operations/note.ts";
import { readStandingExports, requireExport, shownExport } from "./journals.ts";
import type { BooksOptions } from "./map.ts";

/** Takes back the latest export, which was never imported. The next one then has its amounts. */
export async function voidExport(
  db: Database,
  number: number,
  options: BooksOptions & ConfirmOptions & { note?: string | undefined },
): Promise<Confirmable<JournalExport>> {
  const { actor, ofSample = false } = options;
  requireRight(actor, "export");
  const note = options.preview ? "" : requireNote(options.note);
  return confirming("voiding", options, ({ preview, covers }) =>
    (preview ? inSnapshot : changingBooks)(db, async (tx) => {
      const { id, voided_at } = await requireExport(tx, number, ofSample);
      if (voided_at) throw new CountonceError("usage", `Export ${number} is void already.`);
      const [latest] = await readStandingExports(tx, ofSample);
      if (latest?.id !== id)
        throw new CountonceError(
          "usage",
          `Only the latest export can be voided, and that is ${latest?.export}. It holds only what export ${number} does not.`,
        );
      covers(id);
      if (!preview) {
        await markVoid(tx, id, actor.name, note);
        await recordAction(tx, { actor, description: `voided export ${number}${ofWhom(ofSample)}`, note });
      }
      return shownExport(await requireExport(tx, number, ofSample));
    }),
  );
}
