/**
 * Every fault that has a message for people. `refused` and `usage` are the input's fault and are never
 * retried; an `outage` may pass; `failed` needs someone to look.
 */
export const ERROR_KINDS = {
  usage: "usage",
  not_found: "usage",
  invalid_source: "usage",
  source_change_refused: "usage",
  role_needed: "usage",
  posts_needed: "usage",
  missing_rate: "usage",
  books_needed: "usage",
  unmapped_account: "usage",
  unverified: "usage",
  too_many_to_trace: "usage",
  forbidden: "usage",
  too_many_attempts: "usage",

  unreadable_file: "refused",
  bad_encoding: "refused",
  past_limit: "refused",
  missing_column: "refused",
  ambiguous_column: "refused",
  ambiguous_value: "refused",
  missing_setting: "refused",
  line_without_order: "refused",
  total_disagrees: "refused",
  settings_changed: "refused",
  file_pruned: "refused",
  already_decided: "refused",
  counted_elsewhere: "refused",
  invalid_rates: "refused",
  rate_closed: "refused",
  preview_changed: "refused",

  database_unreachable: "outage",
  temporal_unreachable: "outage",
  inbox_unreachable: "outage",
  webhook_unreachable: "outage",

  database_unusable: "failed",
  setup_failed: "failed",
  check_failed: "failed",
  staging_lost: "failed",
  owner_lost: "failed",
  file_replaced: "failed",
  cancelled: "failed",
  inbox_stalled: "failed",
  inbox_unusable: "failed",
  unexpected: "failed",
} as const;

export type ErrorCode = keyof typeof ERROR_KINDS;
export type ErrorKind = (typeof ERROR_KINDS)[ErrorCode];

export class CountonceError extends Error {
  override readonly name = "CountonceError";
  readonly code: ErrorCode;

  /** The message names the cause and what mends it. */
  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  get kind(): ErrorKind {
    return ERROR_KINDS[this.code];
  }
}

/** Whether a workflow tries the step again: after an outage, a worker that stopped, an erasure, or a fault of unknown cause. */
export function isRetried(code: ErrorCode): boolean {
  return ERROR_KINDS[code] === "outage" || ["owner_lost", "file_replaced", "unexpected"].includes(code);
}

export function isRefusal(error: unknown): error is CountonceError {
  return error instanceof CountonceError && error.kind === "refused";
}

/** A refusal that one setting mends, and that nothing in the file can settle. */
export class SettingNeeded extends CountonceError {
  readonly setting: "time_zone" | "date_order" | "decimal_mark";

  constructor(setting: SettingNeeded["setting"], message: string) {
    super(setting === "time_zone" ? "missing_setting" : "ambiguous_value", message);
    this.setting = setting;
  }
}
