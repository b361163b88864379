import { tenderNamed, UNKNOWN_TENDER } from "../entries/accounts.ts";
import { ROW_TYPES } from "../entries/statement.ts";
import { LIMITS } from "../limits.ts";
import { RESERVED_NAMES } from "../report/figures.ts";
import { isWorkedOut } from "../vendors/worked-out.ts";
import type { SettingProblem } from "./rules.ts";
import { dimensionNames, type MakeupMapping, type ReadingSettings } from "./settings.ts";

function* dimensionProblems(settings: ReadingSettings): Generator<SettingProblem> {
  const { dimensions = {}, items } = settings;
  for (const name of dimensionNames(settings)) {
    const ofItems = Object.hasOwn(items?.dimensions ?? {}, name);
    const path = ofItems ? ["items", "dimensions", name] : ["dimensions", name];
    if (!/^[a-z][a-z0-9_]{0,31}$/.test(name))
      yield {
        path,
        message: "needs a name of up to 32 small letters, digits and underscores, such as store",
      };
    else if (RESERVED_NAMES.includes(name))
      yield { path, message: "has a name that reports use for something else. Choose another" };
    else if (ofItems && Object.hasOwn(dimensions, name))
      yield { path, message: "is also a dimension of the whole order. Keep one of the two" };
  }
  if (dimensionNames(settings).length > LIMITS.dimensions)
    yield { path: ["dimensions"], message: `may have at most ${LIMITS.dimensions}, with those of the items` };
}

function* itemProblems({ items, lines }: ReadingSettings): Generator<SettingProblem> {
  if (!items) return;
  if (lines === "sum") {
    for (const key of ["from", "amount", "tax", "components"] as const)
      if (items[key])
        yield {
          path: ["items", key],
          message: "cannot be set under `lines: sum`, where each line is an item with its own amount and tax",
        };
    return;
  }
  if (!items.from === !lines && !isWorkedOut(items))
    yield {
      path: ["items"],
      message: "needs either `from`, the path to a list in JSON, or `lines` in the source",
    };
  if (!items.amount) yield { path: ["items", "amount"], message: "is missing" };
}

/** Two ways of stating the tenders would count each payment twice. */
function* tenderProblems(path: string[], makeup: MakeupMapping): Generator<SettingProblem> {
  const [first, second] = (["tender", "tenders", "payments"] as const).filter((way) => makeup[way]);
  if (second)
    yield {
      path: [...path, second],
      message: `cannot be set together with \`${first}\`. Keep one way of stating the tenders`,
    };
}

function* makeupProblems(settings: ReadingSettings): Generator<SettingProblem> {
  const { fields = {}, payments, lines } = settings;
  yield* tenderProblems([], { ...settings, tender: fields.tender });
  yield* tenderProblems(["fields", "refunds"], fields.refunds ?? {});
  if (payments?.when && !payments.from && !lines)
    yield {
      path: ["payments", "when"],
      message: "needs `lines: sum` or `lines: first`, which join a payment's row to its order",
    };
}

function* statementProblems({ fields, settles }: ReadingSettings): Generator<SettingProblem> {
  if (settles && !fields) yield { path: ["settles"], message: "needs `fields`" };
  if (settles && tenderNamed(settles) === UNKNOWN_TENDER)
    yield { path: ["settles"], message: "must name a way of paying, such as card" };
  const { map = {}, value, default: blank } = fields?.type ?? {};
  for (const type of [...Object.values(map), value ?? "sale", blank ?? "sale"])
    if (!(ROW_TYPES as string[]).includes(type))
      yield {
        path: ["fields", "type"],
        message: `cannot give \`${type}\`. Choose from: ${ROW_TYPES.join(", ")}`,
      };
}

/** What is wrong with the settings for tax, components, tenders, refunds, dimensions, items and statements. */
export function* optionalFieldProblems(settings: ReadingSettings): Generator<SettingProblem> {
  const { fields = {}, lines, items } = settings;
  for (const name of ["tax", "refunded"] as const)
    if (fields[name] && fields[`${name}_cents`])
      yield { path: ["fields", name], message: `cannot be set together with ${name}_cents` };
  if (fields.refunds && lines)
    yield { path: ["fields", "refunds"], message: "cannot be set together with `lines`. Use `refunded`" };
  if (fields.refunds?.items && !items)
    yield {
      path: ["fields", "refunds", "items"],
      message: "needs `items` in the source, which says how to read each",
    };
  if (fields.refunded_tax && !fields.refunded && !fields.refunded_cents)
    yield {
      path: ["fields", "refunded_tax"],
      message: "needs the sum that it is a part of, under `refunded`",
    };
  if (items?.tax && !fields.tax_cents && (!fields.tax || fields.tax.included))
    yield { path: ["items", "tax"], message: "needs the order's own tax, from a column, under `fields.tax`" };
  yield* makeupProblems(settings);
  yield* dimensionProblems(settings);
  yield* itemProblems(settings);
  yield* statementProblems(settings);
}
