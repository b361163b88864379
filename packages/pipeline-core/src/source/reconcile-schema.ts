import { z } from "zod";
import { EVERY_CHANNEL, SHUT_DAYS, type Shut } from "../reconcile/shut.ts";
import { duration } from "./inbox-schema.ts";

/** As the ledger spells one. */
const spellChannel = (name: string): string => name.trim().toLowerCase().normalize("NFC");

const shutDays = z.array(
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      SHUT_DAYS,
      "must be a weekday such as sun, a date such as 12-25 or 2026-04-03, or days such as 2026-06-01..2026-06-14",
    ),
);

function byChannel(shut: string[] | Shut): Shut {
  return Array.isArray(shut)
    ? { [EVERY_CHANNEL]: shut }
    : Object.fromEntries(Object.entries(shut).map(([name, days]) => [spellChannel(name), days]));
}

export const reconcileSettings = {
  against: z
    .strictObject({
      source: z
        .string()
        .optional()
        .describe(
          "The source of sales that this one describes. By payout: the source whose payouts it receives. Default there: all.",
        ),
      by: z
        .enum(["day", "channel", "order", "payout"])
        .describe(
          "Compares whole days, each channel's days, each order with its payments, or each payout with this bank's lines.",
        ),
      channels: z
        .array(z.string().transform(spellChannel))
        .min(1)
        .optional()
        .describe("The channels of that source that it describes. Default: all."),
      tolerance: z
        .union([z.string(), z.number()])
        .transform(String)
        .pipe(z.string().regex(/^\d{1,9}(?:\.\d{1,4})?$/, "must be an amount in major units, such as 0.05"))
        .optional()
        .describe("The largest difference that is no finding, in major units. Default: 0."),
      days_to_pay: z
        .union([z.string(), z.number()])
        .transform(String)
        .pipe(z.string().regex(/^\d{1,3}$/, "must be a whole number of days"))
        .transform(Number)
        .optional()
        .describe(
          "By order: for how many days an order or a payment may lack the other (default 3). By payout: how many days a payout may take to arrive (default 5).",
        ),
    })
    .optional()
    .describe("Makes this a check on another source, as Z reports, payments or a bank's statements are."),
  expect_channels: z
    .array(z.string().transform(spellChannel))
    .optional()
    .describe(
      "The channels that should have sales every day. Default: those that usually do. [] expects none.",
    ),
  shut: z
    .union([shutDays, z.record(z.string(), shutDays)])
    .transform(byChannel)
    .optional()
    .describe(
      'Days with no sales to expect: for every channel, or by channel with "*" for all. Each is a weekday (sun), a yearly date (12-25), a date, or a range (2026-06-01..2026-06-14) whose start or end may be left out.',
    ),
  alert_grace: duration
    .optional()
    .describe("How long a finding is open before it raises an alert. Default: 6h."),
};
