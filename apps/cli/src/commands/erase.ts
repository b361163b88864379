import { erase as eraseValues, hashForErasure } from "@countonce/pipeline/operations";
import {
  BEYOND_ERASURE,
  describeFate,
  describeFound,
  describeStaying,
  ERASURE_EFFECT,
  type Erasure,
  NOTHING_TO_ERASE,
  plural,
  printable,
} from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { confirm } from "../confirm.ts";
import { withConnection } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { type Format, notice } from "../output/terminal.ts";

const FILES_SHOWN = 20;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function describe(erasure: Erasure): string {
  const found = describeFound(erasure);
  const { files } = erasure;
  const named = files
    .slice(0, FILES_SHOWN)
    .map(
      (file) =>
        `${printable(file.file_name)}${file.source ? ` (${file.source})` : ""}: ${describeFate(file)}`,
    );
  if (files.length > FILES_SHOWN) named.push(`and ${plural(files.length - FILES_SHOWN, "more file")}`);
  // The files come first among what was found.
  const lines = found.toSpliced(1, 0, ...indented(named));
  return [
    ...(found.length > 0 ? ["Found:", ...indented(lines), ERASURE_EFFECT] : [NOTHING_TO_ERASE]),
    describeStaying(erasure) ?? [],
    "An erasure cannot reach:",
    ...indented(BEYOND_ERASURE),
  ]
    .flat()
    .join("\n");
}

export function erase(given: string[], { yes, format }: { yes?: boolean; format: Format }): Promise<void> {
  return withConnection(async ({ db }) => {
    const values = await hashForErasure(db, given, ACTOR);
    const erasure = await confirm({
      yes,
      operate: (options) => eraseValues(db, values, { ...options, actor: ACTOR }),
      describe,
      question: "Erase them? This cannot be undone.",
    });
    if (yes) notice(describe(erasure));
    await printResult(
      format,
      erasure,
      `Erased ${plural(values.length, "value")}. The totals are unchanged.\n`,
    );
  });
}
