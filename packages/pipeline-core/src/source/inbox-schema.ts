import { z } from "zod";
import { isCron } from "../time/cron.ts";
import { DAY_MS, DURATION, durationMs } from "../time/duration.ts";
import { SFTP_FORM } from "./inbox-path.ts";

/** Far below the 292 years that Temporal's durations hold. */
const LONGEST_INTERVAL_DAYS = 3650;

export const duration = z
  .string("must be a duration, such as 90s, 15m, 26h or 7d")
  .regex(DURATION, "must be a duration, such as 90s, 15m, 26h or 7d");
export const period = duration.refine((text) => durationMs(text) !== 0, "must be more than 0");

// Capitals only, so that most secrets that are pasted here by mistake are refused and not stored.
export const variable = z
  .string()
  .regex(
    /^[A-Z_][A-Z\d_]{0,62}$/,
    "must name an environment variable, in capitals, such as SHOP_SECRET. The secret itself does not go here",
  );

export function oneOrMore<Input>(item: z.ZodType<string, Input>): z.ZodType<string[], Input | Input[]> {
  return z.union([item.transform((one) => [one]), z.array(item).min(1)]);
}

const fingerprint = z
  .string()
  .regex(
    /^SHA256:[A-Za-z0-9+/]{43}$/,
    "must be a fingerprint as `ssh-keygen -l` prints it: SHA256: and 43 characters",
  );

export const inbox = z
  .strictObject({
    path: z
      .string()
      .regex(
        /^(?:(?:s3|sftp):\/\/[^/]|(?!\w+:\/\/|~).)/,
        `must be a folder, with ~ spelled out, s3://BUCKET/PREFIX or ${SFTP_FORM}`,
      )
      .describe(
        `A folder, s3://BUCKET/PREFIX or ${SFTP_FORM}. A relative path starts at the source file. Over SFTP, /~/ is the account's home.`,
      ),
    every: period
      .refine(
        (text) => !(durationMs(text) > LONGEST_INTERVAL_DAYS * DAY_MS),
        `must be at most ${LONGEST_INTERVAL_DAYS}d`,
      )
      .optional()
      .describe("How often to sweep, such as 15m."),
    cron: z
      .string()
      .refine(isCron, 'must be five cron fields, such as "30 2 * * *"')
      .optional()
      .describe(
        "When to sweep, as five cron fields in time_zone. A day must fit both the day of the month and the day of the week. A time that the clocks skip is swept after the gap, and one that they repeat is swept once, unless the cron ticks in every hour.",
      ),
    pattern: z.string().min(1, "is empty").optional().describe("Only names that match this glob."),
    settle: duration.optional().describe("How long a file must be unchanged. Default: 60s."),
    host_key: oneOrMore(fingerprint)
      .optional()
      .describe("The fingerprint of the SFTP server's key, or a list of those that it may have."),
    key_file: z
      .string()
      .regex(/^\/.+$/, "must be the whole path of a file on the workers, such as /run/secrets/till_key")
      .optional()
      .describe("The file on the workers that has the private key for SFTP."),
    key_env: variable.optional().describe("The workers' variable that holds the private key for SFTP."),
    passphrase_env: variable.optional().describe("The workers' variable that holds that key's passphrase."),
    password_env: variable.optional().describe("The workers' variable that holds the password for SFTP."),
  })
  .refine(({ every, cron }) => !every !== !cron, "needs either `every` or `cron`");
