import { readSizes } from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import type { Column } from "@countonce/pipeline/lists";
import { verifyAndRecord } from "@countonce/pipeline/operations";
import {
  adviceOn,
  formatCount,
  printable,
  VERIFICATIONS,
  type Verification,
} from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { EXIT, raiseExitStatus } from "../exit-status.ts";
import { Progress } from "../output/progress.ts";
import { printRows } from "../output/rows.ts";
import { type Format, notice, paint, print } from "../output/terminal.ts";

const COLUMNS: Column<Verification>[] = [
  { key: "check", label: "Check", kind: "text" },
  { key: "checked", label: "Checked", kind: "count" },
  { key: "differing", label: "Differing", kind: "count" },
  { key: "examples", label: "Examples", kind: "text" },
];

function render({ check, checked, differing, examples }: Verification): string {
  if (differing === 0)
    return `${paint("green", "ok    ")}  ${VERIFICATIONS[check]} (${formatCount(checked)} checked)\n`;
  const more = differing > examples.length ? [`and ${formatCount(differing - examples.length)} more`] : [];
  const details = [...examples, ...more].map((line) => `          ${printable(line)}\n`).join("");
  return `${paint("red", "FAILED")}  ${VERIFICATIONS[check]} (${formatCount(differing)} of ${formatCount(checked)} differ)\n${details}`;
}

export const verify = connected(async (db, { format }: { format: Format }) => {
  const { events } = await readSizes(db);
  const progress = new Progress();
  const results = await verifyAndRecord(db, ACTOR, (checked) => {
    progress.update(
      (0.8 * checked) / Math.max(events, checked),
      checked < events ? "checking hashes" : "checking totals",
    );
  }).finally(() => progress.clear());

  if (format === "table") await print(results.map(render).join(""));
  else await printRows(format, COLUMNS, [results]);
  for (const { kind, title, message, command } of await readConcerns(db, ACTOR))
    if (kind === "outdated_reading") notice(`${title}. ${message} See: countonce ${command}`);
  const advice = adviceOn(results);
  if (!advice) return;
  notice(advice);
  raiseExitStatus(EXIT.failed);
});
