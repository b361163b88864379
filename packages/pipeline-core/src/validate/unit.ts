import { asErased } from "../erasure/payload.ts";
import { isRefusal } from "../errors.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { sha256 } from "../payload/hash.ts";
import type { MalformedRow } from "../rows/row.ts";
import type { Candidate } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { Conventions } from "./conventions.ts";
import { validateOrder } from "./order.ts";
import { validateRow } from "./row.ts";

/** What one candidate is made from: a row, or the lines of an order. */
export type Unit = MappedRow | MalformedRow | MappedRow[];

export function validateUnit(unit: Unit, context: ValidationContext): Candidate {
  if (!Array.isArray(unit)) {
    const candidate = (context.isGathered ? validateAlone : validateRow)(unit, context);
    return unit.erased ? asErased(candidate, [unit.erased], context) : candidate;
  }
  const candidate = validateOrder(unit, context);
  if (!unit.some((line) => line.erased)) return candidate;
  // Later settings may join erased lines with others.
  const erased = unit.map(({ erased, text }) => erased ?? { textKey: sha256(text), seals: [] });
  return asErased(candidate, erased, context);
}

/** Validates a webhook's row as if it were a whole file. What would refuse that file quarantines the row, and it mends no other. */
function validateAlone(row: MappedRow | MalformedRow, context: ValidationContext): Candidate {
  const { snapshot, lines } = context.settings;
  const ofFiles = lines
    ? "lines"
    : context.mapping.repeats
      ? "repeats"
      : snapshot && !context.snapshotAt && "snapshot";
  if (!("malformed" in row) && ofFiles) {
    const malformed = `This is a webhook, and a source with \`${ofFiles}\` takes none. Load an export that has its order, and dismiss this.`;
    return validateRow({ line: row.line, text: row.text, malformed }, context);
  }
  const conventions = new Conventions(context.settings, context.receivedAt);
  try {
    conventions.survey([row]);
    conventions.endSurvey();
    return { ...validateRow(row, { ...context, conventions }), fixes: undefined };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return validateAlone({ line: row.line, text: row.text, malformed: error.message }, context);
  }
}
