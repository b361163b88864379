import {
  CONFLICT_POLICIES,
  EVENT_STATUSES,
  EXECUTORS,
  FINDING_KINDS,
  FINDING_STATES,
  JOURNAL_FORMAT_NAMES,
  PAYOUT_PARTS,
  PAYOUT_STATES,
  QUARANTINE_STATES,
  type RatesSummary,
  REASONS,
  ROW_TYPES,
  RUN_KINDS,
  RUN_STATUSES,
  type Summary,
} from "@countonce/pipeline-core";
import { z } from "zod";

export const text = z.string();
export const count = z.int().nonnegative();
export const day = text.meta({ format: "date" });
export const time = text.meta({ format: "date-time" });
const exact = z.number().meta({ type: "integer", description: "Has every digit, and may pass 2^53." });
export const amount = exact.meta({
  type: "integer",
  description: "Minor units, with every digit. May pass 2^53.",
});

const runFields = {
  run_id: count,
  batch_id: text.nullable().describe("Null for a reload or a rebuild, which is about a whole source."),
  source: text,
  status: z.enum(RUN_STATUSES),
  input_rows: count,
  filtered: count,
  merged_lines: count,
  quarantined: count,
  duplicates: count,
  accepted: count,
  new: count,
  ignored: count,
  conflicts: count,
  tied_revisions: count,
  withdrawn: count,
  groups_changed: count,
  file_name: text,
  on_conflict: z.enum(CONFLICT_POLICIES),
  executor: z.enum(EXECUTORS),
  replay: z.boolean(),
};

const runRequest = { origin: text, started_at: time, finished_at: time.nullable() };

export const summaryBody = z.object({
  ...runFields,
  reasons: z.partialRecord(z.enum(REASONS), count),
  checks: z.array(z.object({ name: text, expected: z.number(), actual: z.number() })),
  notes: z
    .array(z.looseObject({ kind: text, message: text }))
    .describe("What the run noticed, such as a row of totals."),
  error: z.object({ code: text, message: text }).nullable(),
} satisfies Record<keyof Summary, z.ZodType>);

export const runBody = summaryBody.extend(runRequest);

export const problemBody = z.object({ type: text, title: text, status: z.int(), detail: text, code: text });

/** `status` is HTTP's in a problem document, so the run's has another name. */
export const runProblemBody = problemBody.extend(
  summaryBody.omit({ status: true }).extend({ run_status: runFields.status }).partial().shape,
);

export const doubtBody = z.object({
  kind: text,
  source: text.nullable().describe("Null if it may concern any source."),
  count,
  from: text.nullable().describe("The first day that it concerns. Null if it may concern any."),
  to: text.nullable(),
  summary: text,
});

export const reportBody = z.object({
  rows: z.array(
    z
      .object({
        period: text,
        currency: text,
        orders: count,
        sales_cents: amount,
        refunds_cents: amount,
        adjustments_cents: amount,
        net_cents: amount,
        tax_cents: amount.nullable(),
        net_before_tax_cents: amount.nullable(),
        not_sales_cents: amount.describe(
          "The net of tips, gift cards sold and marketplace tax. No other figure has them.",
        ),
        closed: z.boolean(),
      })
      .catchall(text.nullable())
      .describe("Each name in `per` is a key too. It is null where a dimension has no value."),
  ),
  sources_without_tax: z.array(text).describe("Why a row's tax is null."),
  unknown_tax: z
    .array(
      z.object({
        currency: text,
        sources: z.array(text),
        known_tax_cents: amount,
        sales_cents: amount,
        refunds_cents: amount,
        adjustments_cents: amount,
      }),
    )
    .describe("For each currency with a null tax: the tax that is known, and the amounts whose tax is not."),
  notices: z.array(text).describe("What a reader should know of these figures, in words."),
  doubts: z.array(doubtBody).describe("What may yet change these figures."),
});

export const accountsBody = reportBody.pick({ notices: true, doubts: true }).extend({
  rows: z.array(
    z
      .object({
        period: text,
        account: text,
        currency: text,
        amount_cents: amount.describe("A debit is above zero."),
        balance_cents: amount.describe("Of all time, up to the end of the row's days."),
        closed: z.boolean(),
      })
      .catchall(text.nullable())
      .describe("Each name in `per` is a key too. It is null where a dimension has no value."),
  ),
});

export const periodsBody = z.object({
  rows: z.array(
    z.object({
      period: text,
      through: day,
      closed_by: text,
      closed_at: time,
      note: text.nullable(),
      doubts: z.array(text),
      reopened_by: text.nullable(),
      reopened_at: time.nullable(),
      reopened_note: text.nullable(),
    }),
  ),
});

export const exportBody = z.object({
  export: count,
  of_sample: z.boolean(),
  through: day.describe("The last day that it covers."),
  currency: text,
  line_count: count,
  format: z.enum(JOURNAL_FORMAT_NAMES).nullable().describe("The system that it was first written for."),
  exported_by: text,
  exported_at: time,
  voided_by: text.nullable(),
  voided_at: time.nullable(),
  voided_note: text.nullable(),
});

export const journalBody = exportBody.extend({
  lines: z.array(
    z.object({
      day,
      tracked_by: text.nullable(),
      track: text.nullable(),
      account: text.describe("In the books."),
      amount_cents: amount,
      accounts: z.array(text).describe("Those of ours that it adds up."),
    }),
  ),
});

const payoutBody = z.object({
  source: text,
  payout: text,
  day,
  currency: text,
  amount_cents: amount,
  fees_cents: amount,
  banked_on: day.nullable(),
  state: z.enum(PAYOUT_STATES),
  expected_by: day.nullable().describe("The last day on which a line would bank it, while none does."),
  bank: text.nullable(),
  line: text.nullable(),
  banked_cents: amount.nullable(),
  difference_cents: amount.nullable().describe("The line less its payouts. Of several, the last has it."),
  finding_id: count.nullable(),
  decided_by: text.nullable().describe("Who tied it, or accepted its finding."),
  note: text.nullable(),
});

const bankLine = z.object({
  bank: text,
  line: text,
  day,
  channel: text,
  currency: text,
  amount_cents: amount,
  tied_cents: amount.describe("What the payouts come to that are tied to it by hand."),
});

export const payoutDetailBody = payoutBody.extend({
  parts: z
    .array(z.object({ part: z.enum(Object.keys(PAYOUT_PARTS)), rows: count, amount_cents: amount }))
    .describe("From gross to deposit. They come to its amount."),
  bank_line: bankLine.nullable(),
  shares_line_with: z.array(payoutBody),
  near_lines: z.array(bankLine).describe("If it has no line: those that it might be tied to."),
});

export const untyingBody = z.object({ payouts: z.array(payoutBody) });
export const tyingBody = untyingBody.extend({
  displaced: z.array(payoutBody).describe("The payout that had the line by its amount, as it is now."),
});

export const owedBody = z.object({
  rows: z.array(
    z.object({
      source: text,
      tender: text,
      currency: text,
      owed_cents: amount.describe("The tender's balance in the accounts."),
      stated_cents: amount.describe("What the provider's own rows leave unpaid."),
      difference_cents: amount,
    }),
  ),
});

export const ROW_BODIES = {
  payouts: payoutBody,
  payout_rows: z.object({
    day,
    type: z.enum(ROW_TYPES),
    source: text,
    order_id: text,
    reference: text.nullable(),
    channel: text,
    currency: text,
    amount_cents: amount,
    fee_cents: amount,
    withheld_cents: amount,
    net_cents: amount,
  }),
  findings: z.object({
    id: count,
    kind: z.enum(FINDING_KINDS),
    source: text,
    day,
    channel: text.nullable(),
    currency: text.nullable(),
    reference: text.nullable(),
    ours_cents: amount.nullable(),
    theirs_cents: amount.nullable(),
    state: z.enum(FINDING_STATES),
    check: text.nullable(),
    orders: count.nullable(),
    usual_orders: count.nullable(),
    last_day: day.nullable().describe("Where a silence ends, or where its month does."),
    message: text,
    found_at: time,
    accepted_by: text.nullable(),
    note: text.nullable(),
    account: text.nullable().describe("`tax` or a tender, if the two figures are not the total."),
  }),
  entries: z.object({
    day,
    kind: z.enum(["sale", "refund", "adjustment"]),
    source: text,
    order_id: text,
    channel: text,
    dimensions: text,
    currency: text,
    amount_cents: amount,
    tax_cents: amount.nullable(),
    corrects_day: day.nullable(),
    run_id: count.nullable(),
    not_sales_cents: amount,
    posted_cents: amount.nullable().describe("Its debit to the account that `account` names."),
  }),
  runs: z.object({
    ...runFields,
    ...runRequest,
    kind: z.enum(RUN_KINDS),
    undone_by: z.int().nullable(),
    message: text.nullable(),
  }),
  totals: z.object({ day, channel: text, currency: text, orders: count, amount_cents: amount }),
  orders: z.object({
    source: text,
    order_id: text,
    day,
    ordered_at: time,
    channel: text,
    status: z.enum(EVENT_STATUSES),
    amount_cents: amount,
    currency: text,
    event_id: text,
    updated_at: time.nullable(),
    version: exact,
    tied: z.boolean(),
  }),
  quarantine: z.object({
    problem_id: count,
    source: text,
    run_id: count,
    batch_id: text,
    file_name: text,
    line: count,
    state: z.enum(QUARANTINE_STATES),
    reason: z.enum(REASONS),
    field: text.nullable(),
    message: text,
    event_id: text.nullable(),
    order_id: text.nullable(),
    batches: count,
    note: text.nullable(),
    resolved_run_id: count.nullable(),
    original: text,
    decided_by: text.nullable(),
    decided_at: time.nullable(),
  }),
  conflicts: z.object({
    run_id: count,
    event_id: text,
    line: count,
    standing_run_id: count.nullable(),
    standing_file_name: text,
    standing_line: count,
    fields: text,
    differences: z.array(z.object({ field: text, standing: text.nullable(), delivered: text.nullable() })),
  }),
};

const decimal = text.describe("A decimal number, as text.");

export const ratesBody = z.object({
  rows: z.array(
    z.object({
      day,
      currency: text,
      in: text,
      rate: decimal.nullable().describe("What one of `currency` buys of `in`. Null if it is missing."),
      rate_day: day.nullable(),
      through: text.nullable().describe("The currency in between, if there is one."),
    }),
  ),
});

export const storedRatesBody = z.object({
  pairs: z.array(
    z.object({ from: text, to: text, first_day: day, last_day: day, days: count, rate: decimal }),
  ),
  loads: z.array(
    z.object({ at: time, actor: text, file_name: text, rates: count, first_day: day, last_day: day }),
  ),
});

export const ratesSummaryBody = z.object({
  file_name: text,
  rates: count,
  new: count,
  new_from: day.nullable(),
  new_to: day.nullable(),
  replaced: count,
  replaced_from: day.nullable(),
  replaced_to: day.nullable(),
  same: count,
  same_from: day.nullable(),
  same_to: day.nullable(),
  opposed: count.describe(
    "Of the new and replaced, those that disagree with a stored rate of the opposite direction.",
  ),
  skipped_currencies: z.array(text).describe("The ECB's columns that are not of today's currencies."),
} satisfies Record<keyof RatesSummary, z.ZodType>);
