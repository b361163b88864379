// Readers of the parameters in an action's address.

import { JOURNAL_FORMAT_NAMES } from "@countonce/pipeline-core";
import { ACCESS_ROLES } from "@countonce/pipeline-core/access";
import { CONFLICT_POLICIES, type ConflictPolicy } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { requiredText, wholeNumber } from "../data/parameters.ts";

type Take<Value> = (text: string | undefined) => Value;

export const optional: Take<string | undefined> = (text) => text;
export const flag: Take<boolean> = Boolean;
export const named =
  (noun: string): Take<string> =>
  (text) =>
    requiredText(text, noun);
export const numbered =
  (noun: string): Take<number> =>
  (text) =>
    wholeNumber(text, noun);

export function oneOf<const Value>(values: readonly Value[], refusal: string): Take<Value> {
  return (text) => {
    if (values.includes(text as Value)) return text as Value;
    throw new CountonceError("usage", refusal);
  };
}

export const source = named("source");
export const email = named("person");
export const run = numbered("run");
export const role = oneOf(ACCESS_ROLES, `The role must be one of ${ACCESS_ROLES.join(", ")}.`);
export const journalFormat = oneOf(
  JOURNAL_FORMAT_NAMES,
  `The system must be one of ${JOURNAL_FORMAT_NAMES.join(", ")}.`,
);
export const policy: Take<ConflictPolicy | undefined> = oneOf(
  [...CONFLICT_POLICIES, undefined],
  `The policy must be ${CONFLICT_POLICIES.join(" or ")}.`,
);

/** The browser makes one key for each thing that a person means to do, however often it is sent. */
export const key: Take<string | null> = (text) => {
  if (text === undefined || /^[\w-]{1,64}$/.test(text)) return text ?? null;
  throw new CountonceError("usage", "The request key must be at most 64 letters, digits or dashes.");
};
