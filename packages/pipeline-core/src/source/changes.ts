import { settingsJson } from "./batch-id.ts";
import type { ReadingSettings } from "./settings.ts";

type SettingName = keyof ReadingSettings;

/** These decide whether a file or a row can be read at all, not which event a row becomes. */
const ADMISSION_SETTINGS: readonly SettingName[] = [
  "allow_negative_amounts",
  "allow_overpayment",
  "records",
  "sheet",
  "encoding",
  "total_row",
];

export function changedSettings(before: ReadingSettings, after: ReadingSettings): SettingName[] {
  const names = new Set([...Object.keys(before), ...Object.keys(after)] as SettingName[]);
  return [...names].filter((name) => settingsJson(before[name]) !== settingsJson(after[name])).sort();
}

/** The changed settings that could give a row another id, hash or day. */
export function changedIdentitySettings(before: ReadingSettings, after: ReadingSettings): SettingName[] {
  return changedSettings(before, after).filter((name) => !ADMISSION_SETTINGS.includes(name));
}
