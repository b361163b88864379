import type { Database } from "@countonce/db";
import { readBooks } from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import { CountonceError, nameOfClose } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { readChangedExports } from "../attention/books.ts";
import { readNextExport } from "../books/export.ts";
import { readStandingExports } from "../books/journals.ts";
import { mendOfRefusal } from "../books/refusals.ts";
import type { MonthEnd } from "./read.ts";
import { type Step, stepOf, type Task, tasksOf } from "./step.ts";

type ExportStep = Pick<MonthEnd, "export" | "canExport"> & { step: Step };

/** What an export would hold is worked out only once the month is closed, since that takes long with many shops. */
export async function readExportStep(
  db: Database,
  through: string,
  ofSample: boolean,
  isClosed: boolean,
): Promise<ExportStep> {
  const [period, flag] = [nameOfClose(through), ofSample ? " --sample" : ""];
  const [stored, exports] = await Promise.all([readBooks(db, ofSample), readStandingExports(db, ofSample)]);
  const starts = stored?.books.starts ?? "";
  const own = starts > through ? undefined : exports.findLast((one) => one.through >= through);
  const result = (tasks: Task[], otherwise: [Step["state"], string] = ["left", ""], canExport = false) => ({
    step: stepOf("export", { tasks }, otherwise),
    export: own?.export ?? null,
    canExport,
  });
  if (own) {
    const all = await inSnapshot(db, (tx) => readChangedExports({ tx, db }, ofSample));
    const changed = all.filter(({ from }) => (from ?? "") <= through);
    return result(changed.flatMap(tasksOf), ["done", `It is in export ${own.export}.`]);
  }
  if (starts > through) return result([], ["skipped", `The map of accounts starts later, on ${starts}.`]);
  const title = `${period} is in no export`;
  if (stored && !isClosed)
    return result([
      { title, message: "Close the month first, so that its figures are final.", path: null, command: null },
    ]);
  try {
    const { export: number, lines } = await readNextExport(db, through, ofSample);
    if (number === null) return result([], ["done", "It has nothing to export."]);
    const message = `Export ${number} would have ${plural(lines.length, "line")}.`;
    return result(
      [{ title, message, path: null, command: `journal export --to ${period}${flag}` }],
      undefined,
      true,
    );
  } catch (error) {
    if (!(error instanceof CountonceError && error.kind === "usage")) throw error;
    return result([
      { title, path: null, command: null, ...mendOfRefusal(error, ofSample), message: error.message },
    ]);
  }
}
