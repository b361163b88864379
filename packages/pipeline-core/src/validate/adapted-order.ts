import { onlyMakeup, optionalValuesAt } from "../mapping/optional-values.ts";
import { remembering } from "../values/remembering.ts";
import { VendorRecord } from "../vendors/adapter.ts";
import { ADAPTERS } from "../vendors/adapters.ts";
import { isWorkedOut } from "../vendors/worked-out.ts";
import type { ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { parseOptional, type Stated } from "./optional-fields.ts";
import type { ParsedLine } from "./summed-lines.ts";

/** Records that share their array of names search only once for a name that it lacks. */
const namesIn = remembering((joined: string) => joined.split("\0"));

/** What an adapter works out from all of an order's lines, as one more line that states nothing else. */
export function adaptedOrder(
  lines: ParsedLine[],
  fields: ParsedFields,
  context: ValidationContext,
): Stated[] {
  const { settings, mapping } = context;
  const rules = mapping.optional;
  const adapter = settings.adapter && ADAPTERS[settings.adapter];
  if (!adapter?.adaptOrder || !rules || !lines[0] || settings.lines !== (adapter.lines ?? "first")) return [];
  const cells = adapter.adaptOrder(
    lines.map(
      ({ row: { facts = {} } }) =>
        new VendorRecord(namesIn(Object.keys(facts).join("\0")), Object.values(facts)),
    ),
  );
  const { tax, makeup, items } = optionalValuesAt(rules, (key) =>
    Object.hasOwn(cells, key) ? [cells[key] ?? null] : [],
  );
  // The source's own settings would give their constants and defaults once more.
  const sums =
    rules.makeup?.sums.map(({ rule }, i) => (isWorkedOut(rule.options) && makeup?.sums[i]) || null) ?? [];
  const payments = (isWorkedOut(settings.payments) && makeup?.payments) || [];
  const optional = onlyMakeup({ sums, payments }, rules.names.length);
  if (isWorkedOut(rules.tax?.options)) optional.tax = tax;
  if (isWorkedOut(settings.items)) optional.items = items;
  return [parseOptional({ ...lines[0].row, optional }, null, fields, context) as Stated];
}
