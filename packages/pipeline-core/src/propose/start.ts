// Proposes a source that has no file to learn from.

import { WEBHOOK_SCHEMES, type WebhookScheme } from "../source/settings.ts";
import { PRESET_NAMES, PRESETS, type PresetName, vendorOf } from "../vendors/presets.ts";
import { SENDERS } from "../webhooks/senders.ts";
import { proposeCurrency } from "./currency.ts";
import { Draft } from "./draft.ts";

/** A sender of webhooks, a preset, or files in the standard columns. */
export const START_NAMES = [...WEBHOOK_SCHEMES, ...PRESET_NAMES, "columns"] as const;
export type Start = (typeof START_NAMES)[number];

const isSender = (start: Start): start is WebhookScheme => start in SENDERS;

export function presetOfStart(start: Start): PresetName | undefined {
  return isSender(start) ? SENDERS[start].preset : start === "columns" ? undefined : start;
}

export function proposeStart(start: Start, replies: Record<string, string> | undefined): Draft {
  const draft = new Draft(replies);
  const preset = presetOfStart(start);
  draft.set("name", preset ? vendorOf(preset) : "shop");
  if (preset) draft.set("extends", preset, PRESETS[preset].description);
  if (preset && !PRESETS[preset].settings.fields.currency)
    proposeCurrency(draft, { columns: [], rows: [] }, undefined, undefined);
  if (start === "standard") draft.set("records", ["data", "."], "the order is the body's data, or the body");
  if (isSender(start)) draft.set("webhook", { verify: start }, "its secret is set under Sources");
  return draft;
}
