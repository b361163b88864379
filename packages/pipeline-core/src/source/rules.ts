import { compileMapping, PLAIN_FIELDS, statusFlags } from "../mapping/mapping.ts";
import { matchKey } from "../mapping/translate.ts";
import { settingsContext } from "../validate/context.ts";
import { faultOf, parseField } from "../validate/fields.ts";
import { plainDecimal } from "../values/decimal.ts";
import { columnKey } from "../values/text.ts";
import { vendorOf } from "../vendors/presets.ts";
import { inboxProblems } from "./inbox-rules.ts";
import { optionalFieldProblems } from "./optional-rules.ts";
import {
  type FieldMapping,
  isKnownByDay,
  type MakeupMapping,
  type ReadingSettings,
  type SourceSettings,
  UNPAID,
} from "./settings.ts";

export interface SettingProblem {
  path: PropertyKey[];
  message: string;
}

type MappingAt = [path: string[], options: FieldMapping, isAmount: boolean];

/** Every setting that says where a value comes from. */
function mappingsIn(settings: ReadingSettings): MappingAt[] {
  const { fields: { refunds, ...plain } = {}, dimensions, items = {} } = settings;
  const under = (
    path: string[],
    mappings: Record<string, FieldMapping | undefined> = {},
    areAmounts?: boolean,
  ): MappingAt[] =>
    Object.entries(mappings).flatMap(([name, options]): MappingAt[] =>
      options
        ? [
            [
              [...path, name],
              options,
              areAmounts ?? /^(?:amount|tax|refunded(?!_at)|never_paid|fee|withheld_tax|balance)/.test(name),
            ],
          ]
        : [],
    );
  const ofMakeup = (
    path: string[],
    { components, tenders, tender, payments }: MakeupMapping = {},
  ): MappingAt[] => [
    ...under([...path, "components"], components, true),
    ...under([...path, "tenders"], tenders, true),
    ...under(path, { tender }),
    ...under([...path, "payments"], { tender: payments?.tender, amount: payments?.amount }),
  ];
  return [
    ...under(["fields"], plain),
    ...ofMakeup([], settings),
    ...under(["fields", "refunds"], { at: refunds?.at, amount: refunds?.amount, tax: refunds?.tax }),
    ...ofMakeup(["fields", "refunds"], refunds),
    ...under(["dimensions"], dimensions, false),
    ...under(["items"], { amount: items.amount, tax: items.tax }),
    ...ofMakeup(["items"], items),
    ...under(["items", "dimensions"], items.dimensions, false),
  ];
}

function* originProblems([path, options, isAmount]: MappingAt): Generator<SettingProblem> {
  const origins = (["from", "value", "multiply", "sum", "included"] as const).filter(
    (key) => options[key] !== undefined,
  );
  if (origins.length !== 1) {
    const allowed = isAmount ? "from, value, multiply and sum" : "from and value";
    yield { path, message: `needs exactly one of ${allowed}` };
  } else if (!options.from && (options.map || options.default !== undefined)) {
    yield { path, message: "can have `map` or `default` only together with `from`" };
  }
  if (options.zone && options.format)
    yield { path: [...path, "zone"], message: "cannot be set together with `format`" };
  if (!isAmount) return;
  const both = options.sign?.plus.find((word) => options.sign?.minus.map(matchKey).includes(matchKey(word)));
  if (both !== undefined)
    yield { path: [...path, "sign"], message: `lists \`${both}\` under both plus and minus` };
  if (options.multiply?.some((reference) => /\[(?:\]|[^\]]*=)/.test(reference))) {
    yield {
      path: [...path, "multiply"],
      message: "cannot take every item of an array. Use `sum` on the items' totals",
    };
  }
  if (options.prefer && (!options.sum || options.sum[0]?.startsWith("-"))) {
    yield { path: [...path, "prefer"], message: "needs a `sum` that starts with an added column" };
  }
  if (options.from && options.from.length > 1) {
    yield { path, message: "cannot join columns. To add them, write `{ sum: [A, B] }`" };
  }
  for (const key of ["value", "default"] as const) {
    if (options[key] !== undefined && plainDecimal(options[key]) === null) {
      yield { path: [...path, key], message: "must be a plain number, such as 12.50" };
    }
  }
}

/** A wrong constant would quarantine every row, so it is caught here. */
function* constantProblems(sourceName: string, settings: ReadingSettings): Generator<SettingProblem> {
  const context = settingsContext(sourceName, settings);
  for (const field of PLAIN_FIELDS) {
    const options = settings.fields?.[field];
    if (!options || field === "ordered_at" || field === "updated_at") continue;
    if (field.endsWith("_id") && (options.value ?? options.default) !== undefined) {
      yield {
        path: ["fields", field],
        message: "cannot be a constant, because different orders would share it",
      };
    }
    const constants: [PropertyKey[], string | undefined][] = [
      [["value"], options.value],
      [["default"], options.default],
      ...Object.entries(options.map ?? {}).map(([from, to]): [string[], string] => [["map", from], to]),
    ];
    for (const [path, constant] of constants) {
      if (constant === undefined || (field === "status" && path[0] === "map" && constant === UNPAID))
        continue;
      const fault = faultOf(parseField(field, constant, options, 0, context));
      if (fault)
        yield {
          path: ["fields", field, ...path],
          message: `is invalid: ${fault.message.replace(/[;.][^;.]*$/, "")}`,
        };
    }
  }
}

/** With no order id, these would let a second till's Z report replace the first, with no conflict to say so. */
function* replacingProblems(settings: ReadingSettings): Generator<SettingProblem> {
  if (!isKnownByDay(settings)) return;
  const message =
    "needs `fields.order_id`, or one till's Z report could replace another's. Name what tells a day's reports apart, as in `order_id: { from: [Store, Till], per: day }`";
  for (const field of ["event_id", "updated_at"] as const)
    if (settings.fields?.[field]) yield { path: ["fields", field], message };
  if (settings.snapshot) yield { path: ["snapshot"], message };
}

function* repeatsProblems({ reading, webhook }: SourceSettings): Generator<SettingProblem> {
  const { order_id, event_id } = reading.fields ?? {};
  if (!order_id?.repeats) return;
  const clashes = [
    [reading.lines, "`lines`, since only an id can tie an order's lines together"],
    [event_id, "`fields.event_id`. If the rows have an id, name it as `order_id`"],
    [order_id.map, "`map`"],
    [webhook, "`webhook`, since a second payment could not be told from a delivery that is sent again"],
  ];
  for (const [setting, reason] of clashes)
    if (setting)
      yield { path: ["fields", "order_id", "repeats"], message: `cannot be set together with ${reason}` };
}

/** What is wrong with settings that are each well formed, but not together. */
export function* settingProblems(sourceName: string, source: SourceSettings): Generator<SettingProblem> {
  const { reading: settings, snapshot_time_from, against, role, inbox, webhook, preset } = source;
  const { fields } = settings;
  if (fields) {
    if (!fields.amount === !fields.amount_cents) {
      yield {
        path: ["fields"],
        message: "needs either amount (major units, 12.50) or amount_cents (minor units, 1250)",
      };
    }

    yield* constantProblems(sourceName, settings);
  }
  for (const mapping of mappingsIn(settings)) yield* originProblems(mapping);
  yield* optionalFieldProblems(settings);
  yield* replacingProblems(settings);
  yield* repeatsProblems(source);
  if (inbox) yield* inboxProblems(inbox);
  if (settings.snapshot && (!fields || fields.event_id || fields.updated_at)) {
    yield {
      path: ["snapshot"],
      message: "needs `fields` with neither event_id nor updated_at: the snapshot time stands for both",
    };
  }
  if (snapshot_time_from && !settings.snapshot)
    yield { path: ["snapshot_time_from"], message: "needs `snapshot: true`" };
  if (settings.tie_break && (!fields?.updated_at || fields.version || settings.lines)) {
    yield {
      path: ["tie_break"],
      message: "needs `fields.updated_at`, and neither `fields.version` nor `lines`. Set `tie_break: none`",
    };
  }
  const ofFiles = (["snapshot", "lines", "total_row"] as const).find((setting) => settings[setting]);
  if (webhook && ofFiles) {
    yield {
      path: ["webhook"],
      message: `cannot be set together with \`${ofFiles}\`, since each delivery states a whole order. For a vendor, extend its JSON preset`,
    };
  }
  if (webhook && preset && ![vendorOf(preset), "standard"].includes(webhook.verify))
    yield {
      path: ["webhook", "verify"],
      message: `names another vendor than the preset \`${preset}\` reads`,
    };
  if (against && role !== "check") yield { path: ["against"], message: "needs `role: check`" };
  if (against && against.by !== "payout" && !against.source)
    yield { path: ["against", "source"], message: "is missing" };
  for (const setting of ["channels", "tolerance"] as const)
    if (against?.by === "payout" && against[setting])
      yield { path: ["against", setting], message: "does not apply to a check by payout" };
  if (against?.source === sourceName)
    yield { path: ["against", "source"], message: "must be another source" };
  if (settings.total_row === "payout" && !(fields?.payout && fields.type))
    yield { path: ["total_row"], message: "needs `fields.payout` and `fields.type`" };
  if (fields?.balance && settings.lines === "first")
    yield { path: ["fields", "balance"], message: "cannot be set together with `lines: first`" };
  if (settings.line_id && !settings.lines)
    yield { path: ["line_id"], message: "needs `lines: sum` or `lines: first`" };
  if (settings.keep && settings.ignore)
    yield { path: ["ignore"], message: "cannot be set together with `keep`, which every preset sets" };

  const status = compileMapping(settings).fields.status;
  const statusKeys = [...(status?.from ?? []), ...statusFlags(status)].map(columnKey);
  for (const filter of ["where", "skip"] as const) {
    for (const name of Object.keys(settings[filter] ?? {})) {
      if (!statusKeys.includes(columnKey(name))) continue;
      yield {
        path: [filter, name],
        message:
          "may not name the status column: a later refund would be filtered out, and the order would go on counting. Use `map` on status",
      };
    }
  }
}
