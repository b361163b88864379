import { type Database, explainError } from "@countonce/db";
import { completeErasures as complete } from "@countonce/pipeline/operations";
import { describeFound, describeStaying } from "@countonce/pipeline-core/display";
import { notice } from "./output/terminal.ts";

/** A failure does not stop the command that was asked for. The next command, or a worker, tries again. */
export async function completeErasures(db: Database): Promise<void> {
  try {
    const erasure = await complete(db, () =>
      notice("Searching again for the customers who were erased earlier. This reads every stored file once."),
    );
    if (!erasure) return;
    const places = describeFound(erasure).join("; ");
    notice(places ? `Erased what was left of them in ${places}.` : "Nothing more was found to erase.");
    const staying = describeStaying(erasure);
    if (staying) notice(staying);
  } catch (error) {
    notice(`Earlier erasures are not complete yet, and will be tried again. ${explainError(error).message}`);
  }
}
