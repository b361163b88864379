import { PRESETS, type Start } from "@countonce/pipeline/set-up";
import { SENDERS } from "@countonce/pipeline-core/display";

/** The list that takes the place of the file, for a source that starts without one. */
export interface Starts {
  label: string;
  description: string;
  choices: { value: Start; label: string }[];
}

const STANDARD_COLUMNS = "event_id, order_id, ordered_at, channel, status, amount_cents and currency";

export const FROM_WEBHOOKS: Starts = {
  label: "Who sends the webhooks",
  description: `Once it is saved, you get the address to enter there, and set the secret. Another sender must give ${STANDARD_COLUMNS}.`,
  choices: Object.entries(SENDERS).map(([value, { name, preset }]) => ({
    value: value as Start,
    label: preset ? name : `Another, which signs by ${name}`,
  })),
};

export const WITHOUT_FILE: Starts = {
  label: "What its files will be",
  description: `The standard columns are ${STANDARD_COLUMNS}. For any other file, start from an export.`,
  choices: [
    ...Object.entries(PRESETS)
      .map(([value, { description }]) => ({
        value: value as Start,
        label: description.replace(/^./, (first) => first.toUpperCase()),
      }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    { value: "columns", label: "Files in the standard columns" },
  ],
};
