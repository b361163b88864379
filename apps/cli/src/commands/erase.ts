import { erase as eraseValues, hashForErasure } from "@countonce/pipeline/operations";
import {
  BEYOND_ERASURE,
  describeAmount,
  describeFate,
  describeFound,
  describeOutcome,
  describeStaying,
  describeUnfound,
  ERASURE_EFFECT,
  type Erasure,
  NOTHING_TO_ERASE,
  plural,
  printable,
} from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { firstLines } from "../output/table.ts";
import { notice } from "../output/terminal.ts";

const MOST_SHOWN = 20;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function describe(erasure: Erasure): string {
  const found = describeFound(erasure);
  const files = firstLines(
    erasure.files,
    MOST_SHOWN,
    "file",
    (file) => `${printable(file.file_name)}${file.source ? ` (${file.source})` : ""}: ${describeFate(file)}`,
  );
  const orders = firstLines(erasure.orders, MOST_SHOWN, "order", (order) => {
    const figures = order.day ? `: ${order.day}, ${describeAmount(order)}` : "";
    return `${printable(order.order_id)} (${order.source})${figures}`;
  });
  // The files come first among what was found.
  const places = indented(found.toSpliced(1, 0, ...indented(files)));
  return [
    orders.length > 0 ? [`Found in ${plural(erasure.orders.length, "order")}:`, ...indented(orders)] : [],
    found.length > 0 ? ["Stored in:", ...places, ERASURE_EFFECT] : NOTHING_TO_ERASE,
    describeUnfound(erasure) ?? [],
    describeStaying(erasure) ?? [],
    "An erasure cannot reach:",
    ...indented(BEYOND_ERASURE),
  ]
    .flat()
    .join("\n");
}

export const erase = connected(async (db, given: string[], { yes, format }: ConfirmFlags) => {
  const values = await hashForErasure(db, given, ACTOR);
  const erasure = await confirm({
    yes,
    operate: (options) => eraseValues(db, values, { ...options, actor: ACTOR }),
    describe,
    question: "Go ahead? This cannot be undone.",
  });
  if (yes) notice(describe(erasure));
  await printResult(format, erasure, `${describeOutcome(erasure)}\n`);
});
