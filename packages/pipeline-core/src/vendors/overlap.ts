import type { SourceSettings } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import { ADVICE } from "../words/advice.ts";
import { PRESETS, vendorOf } from "./presets.ts";

export interface SourceInSum {
  name: string;
  settings: SourceSettings;
  /** False only for a `default` that nobody uses. */
  is_used: boolean;
}

/** Two sources that may state the same money. */
export interface Overlap {
  sources: [string, string];
  /** Names them, and the setting that settles it. */
  message: string;
}

function askRole(source: string, why: string, other: string): string {
  return (
    `${why}, so a sum of the two could count the same money twice. In the file of source ${quote(source)}, set ` +
    `\`role: check\` if it repeats what ${quote(other)} states, or \`role: sales\` ${ADVICE.applyRole}`
  );
}

/** Give it every source but the sample. Each overlap lasts until a source says its role. */
export function findOverlaps(sources: readonly SourceInSum[]): Overlap[] {
  const sales = sources.filter(({ settings, is_used }) => settings.role !== "check" && is_used);
  return sales.flatMap(({ name, settings: { preset, role } }) => {
    if (!preset || role) return [];
    return sales.flatMap((other): Overlap[] => {
      if (other.name === name) return [];
      const theirs = other.settings.preset;
      const isOtherForm =
        theirs && theirs !== preset && vendorOf(theirs) === vendorOf(preset) && !other.settings.role;
      const why = PRESETS[preset].statesPayments
        ? `Source ${quote(name)} has payments, which may be for the orders of source ${quote(other.name)}`
        : isOtherForm && `Sources ${quote(name)} and ${quote(other.name)} may be two exports of one shop`;
      return why ? [{ sources: [name, other.name], message: askRole(name, why, other.name) }] : [];
    });
  });
}
