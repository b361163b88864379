import { asErased } from "../erasure/payload.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { sha256 } from "../payload/hash.ts";
import type { MalformedRow } from "../rows/row.ts";
import type { Candidate } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { validateOrder } from "./order.ts";
import { validateRow } from "./row.ts";
import { validateAlone } from "./webhook-row.ts";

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
