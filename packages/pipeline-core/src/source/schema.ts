import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { COMPONENTS, PLAIN_COMPONENTS } from "../entries/accounts.ts";
import { ROW_TYPES } from "../entries/statement.ts";
import { CONFLICT_POLICIES } from "../runs/summary.ts";
import { isLanguage } from "../values/language.ts";
import { DATE_ORDERS } from "../values/time-spelling.ts";
import { zoneId } from "../values/zone.ts";
import { ADAPTER_NAMES } from "../vendors/adapters.ts";
import { PRESET_NAMES } from "../vendors/presets.ts";
import { inbox, oneOrMore, period, variable } from "./inbox-schema.ts";
import { reconcileSettings } from "./reconcile-schema.ts";
import { SOURCE_NAME, SOURCE_ROLES, TAX_RATE, WEBHOOK_SCHEMES } from "./settings.ts";
import { isSnapshotPattern } from "./snapshot-time.ts";

const text = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());
const column = text.pipe(z.string().min(1, "must name a column"));
const columns = oneOrMore(column);
const zone = z
  .string()
  .refine((name) => zoneId(name) !== null, "is not a time zone. Use a name such as Australia/Sydney or UTC");

const values = oneOrMore(text);

const origin = {
  from: columns
    .optional()
    .describe("A column, a dotted path into JSON, or a list of them joined with a space."),
  value: text.optional().describe("A constant for every row."),
  map: z
    .record(z.string(), text)
    .optional()
    .describe("Replaces the listed values, compared in any case. Others pass unchanged."),
  default: text.optional().describe("Used where the column is missing or empty."),
};

function field<Options extends z.ZodRawShape>(description: string, options: Options) {
  const shorthand = columns.transform((from) => ({ from }));
  return z.union([shorthand, z.strictObject({ ...origin, ...options })]).describe(description);
}

const timeOptions = {
  format: z
    .enum(["unix", "unix_ms", "utc"])
    .optional()
    .describe("The values are Unix seconds or milliseconds, or are in UTC whatever time_zone says."),
  zone: z
    .union([
      column.transform((from) => ({ from })),
      z.strictObject({ from: column, map: z.record(z.string(), zone).optional() }),
    ])
    .optional()
    .describe(
      "A column that names the zone of each row's time; `map` translates its values. It may say Europe/Paris, Sydney, PDT or GMT+10.",
    ),
};
const sum = z
  .array(column)
  .min(1)
  .optional()
  .describe("Columns to add; a leading minus subtracts. A blank is 0, unless all are blank.");
const multiply = z
  .array(column)
  .min(2)
  .optional()
  .describe("Columns to multiply, such as quantity and unit price.");

const prefer = column.optional().describe("A column that, where it has a value, takes the place of the sum.");
const sign = z
  .strictObject({ from: column, plus: values, minus: values })
  .optional()
  .describe(
    "A column whose value says whether the amount is taken (plus) or paid back (minus). A row with a value in neither list is invalid.",
  );
const decimals = z
  .record(
    z.string().regex(/^[A-Z]{3}$/),
    text.pipe(z.string().regex(/^[0-4]$/, "must be from 0 to 4")).transform(Number),
  )
  .optional()
  .describe("By currency, the decimal places of the file's minor unit, where that is not ISO's.");

const optional = z
  .boolean()
  .optional()
  .describe("Reads it where a file has its columns, and refuses none for lacking them.");
const included = z
  .string()
  .regex(TAX_RATE, "must be a rate, such as 10%")
  .optional()
  .describe("The rate of tax that every amount includes, such as 10%.");

/** A field that a source may leave out, or mark as one whose columns a file may lack. */
function optionalField<Options extends z.ZodRawShape>(description: string, options: Options) {
  return field(description, { ...options, optional }).optional();
}

const dimensions = z.record(z.string(), field("Where the dimension's value comes from.", { optional }));

const when = z
  .record(z.string(), values)
  .optional()
  .describe("Only the rows whose columns have one of the listed values have it.");
const sumOptions = { sum, multiply, prefer, sign, when };

const components = z
  .strictObject(
    Object.fromEntries(
      PLAIN_COMPONENTS.map((name) => [name, optionalField(`${COMPONENTS[name].is}.`, sumOptions)]),
    ),
  )
  .optional()
  .describe(
    "What the amount is made of besides goods and tax, in the unit of the order's amount. A blank is 0. They follow the amount's `sign` column. Under `lines: sum`, a line below zero reverses its own discount.",
  );
const tender = optionalField("Names the one way in which the amount was paid.", {});
const tenderName = z.string().trim().min(1).max(64);
const tenders = z
  .record(tenderName, field("What was paid this way.", { ...sumOptions, optional }))
  .optional()
  .describe("By name, what each way of paying took, in the unit of the order's amount.");
const payments = z
  .strictObject({
    from: column.optional().describe("The path to a list in JSON. Without it, the payments are rows."),
    when: when.describe("Which of them are payments. A row that it picks is no line of its order."),
    tender: field("Names the way of paying.", {}),
    amount: field("What was paid, in the unit of the order's amount.", { sum, multiply, sign }),
    optional,
  })
  .optional()
  .describe("Payments that each name their tender.");

const refunds = z
  .strictObject({
    from: column.describe("The path to the list."),
    at: field("When one refund was paid.", { format: timeOptions.format }),
    amount: field("What it paid back, in the unit of the order's amount.", { sum, multiply }),
    tax: field("The part of that which is tax.", { sum, multiply }).optional(),
    components,
    tender,
    tenders,
    payments,
    items: column
      .optional()
      .describe("The path to the items that it is for. They are read as the order's items are."),
    optional,
  })
  .describe(
    "A list of refunds in JSON, each with its own time. The amount is then the one before refunds. Its paths start at one refund. With `refunded` too, what the list does not explain has no time.",
  );

const items = z.strictObject({
  from: column
    .optional()
    .describe("The path to a list in JSON. Without it, each of the order's lines is an item."),
  amount: field("What one item comes to, in the unit of the order's amount.", { sum, multiply }).optional(),
  tax: field("The part of that which is tax.", { sum, multiply }).optional(),
  components,
  quantity: column.optional().describe("How many were sold."),
  dimensions: dimensions.optional().describe("Splits whose values belong to each item, such as its product."),
  optional,
});

const fields = z.strictObject({
  event_id: field("Identifies one statement. Left out, it is derived from the order id.", {}).optional(),
  order_id: field("Identifies the order.", {
    per: z
      .enum(["day"])
      .optional()
      .describe("For numbers that start again each day: the day becomes part of the id."),
    repeats: z
      .enum(["count"])
      .optional()
      .describe(
        "For rows with no id: `from` lists what makes rows equal, and a file's second equal row is a second payment. A row that repeats one above a second header is quarantined. It does not go with `lines`, `event_id` or `webhook`.",
      ),
  }),
  ordered_at: field("When the order was placed; decides its day.", timeOptions),
  updated_at: field("When the source made this statement.", timeOptions).optional(),
  version: field("A whole number; the highest wins.", {}).optional(),
  channel: field("What daily totals are split by.", {}),
  status: field("placed, completed, cancelled or refunded.", {
    cancelled_if_set: columns
      .optional()
      .describe(
        "The order is cancelled where this column, or one of these, is set. false, no, 0, NULL and the like are not set.",
      ),
    refunded_if_set: columns
      .optional()
      .describe("The order is refunded where this column, or one of these, is set."),
  }),
  currency: field("An ISO 4217 code.", {}),
  amount: field("Decimal major units, such as dollars.", { sum, multiply, prefer, sign }).optional(),
  amount_cents: field("Whole minor units, such as cents.", { sum, prefer, sign, decimals }).optional(),
  tax: optionalField("The part of the amount that is tax. It follows the amount's `sign` column.", {
    sum,
    multiply,
    prefer,
    sign,
    included,
    when,
  }),
  tax_cents: optionalField("The tax, in minor units.", { sum, prefer, sign, decimals, when }),
  tender,
  refunded: optionalField(
    "The sum paid back so far. The amount is then the one before refunds. If the file writes it below zero, use { sum: [-Refunded] }.",
    {
      sum,
      multiply,
      prefer,
    },
  ),
  refunded_cents: optionalField("The sum paid back so far, in minor units.", { sum, prefer, decimals }),
  refunded_at: optionalField("When the sum paid back last grew.", { format: timeOptions.format }),
  refunded_tax: optionalField("The tax within the sum paid back, in the unit of the amount.", { sum }),
  refunds: refunds.optional(),
  never_paid: optionalField(
    "A part of the amount that was not paid and is no longer due, in the amount's unit. A figure below zero changes nothing.",
    { sum },
  ),
  reference: optionalField(
    "In a check: the order that a payment is for. In a source of sales: the name that payments know an order by.",
    {},
  ),
  sequence: optionalField(
    "A receipt number that goes up by one within a channel, so that a gap shows. The number is the last digits, or those before the year in 7/2026.",
    {},
  ),
  type: optionalField(`In a provider's statement: ${ROW_TYPES.join(", ")}. A blank is a sale.`, {}),
  fee: optionalField("What the provider kept of this row, in the unit of the amount.", sumOptions),
  withheld_tax: optionalField("Marketplace tax that the provider kept of this row.", sumOptions),
  balance: optionalField(
    "The balance after each row. A file whose rows do not lead from one to the next is refused. Rows may be oldest or newest first, and may leave it blank. A row such as Opening balance is filtered.",
    { sum, sign },
  ),
  payout: optionalField("The id of the payout that this row is in. A blank is pending.", {}),
  payout_at: optionalField("The day of that payout.", { format: timeOptions.format }),
});

const webhook = z.strictObject({
  verify: z.enum(WEBHOOK_SCHEMES).describe("Whose signatures to check."),
  secret_env: oneOrMore(variable)
    .optional()
    .describe(
      "The environment variable that has the signing secret, or a list of them while one is rotated. Without it, an admin sets the secret in the console.",
    ),
});

export const sourceFileSchema = z.strictObject({
  name: z
    .string()
    .regex(SOURCE_NAME, "must be up to 64 letters, digits, dots, dashes or underscores")
    .describe("Event ids and order ids are unique within a source."),
  extends: z.enum(PRESET_NAMES).optional().describe("A preset, whose settings this file may replace."),
  role: z
    .enum(SOURCE_ROLES)
    .optional()
    .describe("`check` if another source states the same money; it then stays out of sums. Default: sales."),
  ...reconcileSettings,
  settles: tenderName.optional().describe("The tender whose money this source states, such as card."),
  posts: z
    .boolean()
    .optional()
    .describe("`false` if another source states the same fees and payouts. Default: true."),
  carries_forward: z
    .boolean()
    .optional()
    .describe("A payout below zero comes off the next one, and is not expected at the bank."),
  adapter: z
    .enum(ADAPTER_NAMES)
    .optional()
    .describe("Set by a preset: works out from a vendor's record what no single column states."),
  time_zone: zone
    .optional()
    .describe("The zone of times that have no offset. Without it, a file with such times is refused."),
  day_zone: zone
    .optional()
    .describe("The zone whose dates are the source's days. Default: time_zone, else UTC."),
  day_ends: z
    .string()
    .regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, "must be a time of day, such as 04:00")
    .optional()
    .describe(
      "When a day ends by the clock, such as 04:00 for a bar. A time before noon is in the next morning, and any other in the same evening. A date with no time stays on its date. Default: midnight.",
    ),
  fields: fields.optional().describe("Where each field of the event comes from."),
  components,
  tenders,
  payments,
  dimensions: dimensions
    .optional()
    .describe("Further splits for reports, by name, such as store or category."),
  items: items
    .optional()
    .describe(
      "What an order is made of, so that reports can split it by product. Under `lines: sum` it takes only `quantity` and `dimensions`.",
    ),
  snapshot: z
    .boolean()
    .optional()
    .describe(
      "The files list current state with no update time; each delivery has a snapshot time. `fields` may then name neither `updated_at` nor `event_id`.",
    ),
  amount_changes: z
    .enum(["corrections", "edits"])
    .optional()
    .describe("`edits` reports a later change of an order's amount on its own day. Default: corrections."),
  snapshot_time_from: z
    .string()
    .refine(
      (from) => from === "modified" || isSnapshotPattern(from),
      "must be `modified`, or a file-name pattern such as orders-{YYYY}-{MM}-{DD}*.csv",
    )
    .optional()
    .describe(
      "`modified`, or a file-name pattern with {YYYY}, {MM}, {DD} and optionally {HH}, {mm}, {ss} and *. A name's time is in time_zone. Under `modified`, bytes that came before keep their first time. --snapshot-at overrides both.",
    ),
  lines: z.enum(["sum", "first"]).optional().describe("All rows of one order id in a file are one event."),
  line_id: column.optional().describe("A column that shows a repeated line to be a duplicate."),
  where: z
    .record(z.string(), values)
    .optional()
    .describe("Keeps only orders whose column has one of the listed values."),
  skip: z
    .record(z.string(), values)
    .optional()
    .describe('Leaves out each row whose column has one of the listed values. "" is an empty cell.'),
  tie_break: z
    .enum(["progress", "none"])
    .optional()
    .describe(
      "`progress` orders statements of one second by their status, then by the sum paid back. A status that maps to `unpaid` does not count, and comes before all others.",
    ),
  unclear: z
    .enum(["hold", "count"])
    .optional()
    .describe("What becomes of a vendor's record that allows two readings. Default: hold, in quarantine."),
  total_row: z
    .enum(["optional", "required", "payout"])
    .optional()
    .describe(
      "`required` refuses a file unless a row of totals shows it to be whole. With `payout`, each payout's own row is the total of its other rows.",
    ),
  ignore: z
    .array(column)
    .optional()
    .describe("Unmapped columns to leave out of hash and ledger. Not with `keep`, which every preset sets."),
  keep: z.array(column).optional().describe("The only unmapped columns to put in hash and ledger."),
  inbox: inbox.optional().describe("A folder, bucket or SFTP server to sweep on a schedule."),
  webhook: webhook.optional().describe("Takes signed deliveries at /hooks/NAME."),
  expect_every: period.optional().describe("Raises an alert when no new file has come for this long."),
  keep_files: period
    .optional()
    .describe("How long delivered files are stored, such as 90d. Default: for good."),
  max_quarantine_rate: z
    .string()
    .regex(/^(?:100|\d\d?(?:\.\d+)?)%$/, "must be a percentage, such as 2.5%")
    .optional()
    .describe("Raises an alert when more of a file's rows are quarantined. Default: 5%."),
  on_conflict: z
    .enum(CONFLICT_POLICIES)
    .optional()
    .describe("What a reused event id does. Default: reject-batch."),
  allow_negative_amounts: z.boolean().optional().describe("Accepts orders below zero, such as credit notes."),
  date_order: z.enum(DATE_ORDERS).optional().describe("How to read a date such as 03/04/2026."),
  decimal_mark: z.enum([".", ","]).optional().describe("How to read a number such as 1,234."),
  language: z
    .string()
    .refine(isLanguage, "is not a language. Use its code, such as de, fr or nl")
    .optional()
    .describe("The language of months' names, such as de. English always works."),
  quote: z
    .enum(["double", "none"])
    .optional()
    .describe("`none` if quote marks in delimited text are only text."),
  columns: z
    .array(column)
    .min(2)
    .optional()
    .describe(
      "The names of the columns, in order, for a table that has no header. A file that has them as its header loads too.",
    ),
  records: columns
    .optional()
    .describe("The dotted path to the records in JSON, or several to try; `.` is the object itself."),
  stream: text
    .pipe(z.string().min(1, "must name a stream"))
    .optional()
    .describe("The stream of a Singer tap's output that has the orders."),
  sheet: column.optional().describe("The workbook sheet to read."),
  encoding: z
    .string()
    .refine(
      (label) => ![null, "replacement"].includes(normalizeEncoding(label)),
      "is not an encoding. Use a name such as windows-1252 or utf-16le",
    )
    .optional()
    .describe("Such as windows-1252. Default: the byte-order mark, else UTF-8."),
});

/** The fields that a Z report may leave out. */
export const NOT_IN_Z_REPORTS = { order_id: true, status: true } as const;

/** A check by day or channel, whose rows are no orders. */
export const zReportFileSchema = sourceFileSchema.extend({
  fields: fields.partial(NOT_IN_Z_REPORTS).optional(),
});

export type SourceFile = z.output<typeof zReportFileSchema>;
