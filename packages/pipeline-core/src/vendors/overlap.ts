// Which sources may state the same money, and how one of them can then check the other.

import type { Against, SourceSettings } from "../source/settings.ts";
import { quote } from "../values/value.ts";
import { ADVICE } from "../words/advice.ts";
import { PRESET_NAMES, PRESETS, vendorOf } from "./presets.ts";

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

/** Its rows are payments, which another source may state as orders. */
export function statesPayments({ preset, reading }: SourceSettings): boolean {
  return Boolean(reading.settles || (preset && PRESETS[preset].statesPayments));
}

const areOfOneVendor = (a: SourceSettings, b: SourceSettings): boolean =>
  a.preset !== undefined && b.preset !== undefined && vendorOf(a.preset) === vendorOf(b.preset);

/** A payment goes through one provider, so two providers' statements never share one. A till's, with its other tenders, may. */
function areOtherProviders(a: SourceSettings, b: SourceSettings): boolean {
  const isProvider = ({ preset, reading }: SourceSettings): boolean =>
    Boolean(preset && PRESETS[preset].settings.settles && !reading.tenders && !reading.fields?.tender);
  return isProvider(a) && isProvider(b) && !areOfOneVendor(a, b);
}

/** By order only where the references are sure to be the orders' ids: they were mapped by hand, or both are one vendor's. */
function grainFor(own: SourceSettings, sales: SourceSettings): "order" | "day" {
  const isOwnShop = areOfOneVendor(own, sales) && !statesPayments(sales);
  return isOwnShop || (!own.preset && own.reading.fields?.reference) ? "order" : "day";
}

/** For a proposal, which knows no other source: a vendor that has shops is taken to pay for its own shop's orders. */
export function usualGrain(own: SourceSettings): "order" | "day" {
  const shops = PRESET_NAMES.map(
    (preset) => ({ preset, reading: PRESETS[preset].settings }) as SourceSettings,
  );
  return shops.some((shop) => grainFor(own, shop) === "order") ? "order" : "day";
}

/** The ways in which a provider's statement could check these sources of sales. The best comes first. */
export function checksFor(
  own: SourceSettings,
  sales: readonly SourceInSum[],
): Pick<Against, "source" | "by">[] {
  const fit = ({ settings }: SourceInSum): number =>
    2 * Number(areOfOneVendor(own, settings)) + Number(!statesPayments(settings));
  return sales
    .filter(({ settings }) => !areOtherProviders(own, settings))
    .toSorted((a, b) => fit(b) - fit(a))
    .flatMap(({ name, settings }) =>
      [...new Set([grainFor(own, settings), "day", "order"] as const)].map((by) => ({ source: name, by })),
    );
}

/** `unstored` is a source that is only now being applied, so that nothing can be a check against it yet. */
function askRole({ name, settings }: SourceInSum, other: SourceInSum, unstored?: string): string {
  const [own, theirs] = [quote(name), quote(other.name)];
  const hasPayments = statesPayments(settings);
  const why = hasPayments
    ? `Source ${own} has payments, which may be for the orders of source ${theirs}`
    : `Sources ${own} and ${theirs} may be two exports of one shop`;
  const against = `\`against: { source: ${other.name}, by: ${grainFor(settings, other.settings)} }\``;
  const isLater = other.name === unstored;
  return (
    `${why}, so a sum of the two could count the same money twice. In the file of source ${own}, set ` +
    `\`role: check\`${hasPayments && !isLater ? ` and ${against}` : ""} if it repeats what ${theirs} states, or \`role: sales\` ${ADVICE.applyRole}` +
    (hasPayments && isLater ? ` Once ${theirs} is stored too, add ${against} to compare them.` : "")
  );
}

/** Give it every source but the sample. Each overlap lasts until a source says its role. */
export function findOverlaps(sources: readonly SourceInSum[], unstored?: string): Overlap[] {
  const sales = sources.filter(({ settings, is_used }) => settings.role !== "check" && is_used);
  return sales.flatMap((source) => {
    const { name, settings } = source;
    if (settings.role) return [];
    const mayRepeat = ({ settings: theirs }: SourceInSum): boolean =>
      statesPayments(settings)
        ? !areOtherProviders(settings, theirs)
        : areOfOneVendor(settings, theirs) &&
          theirs.preset !== settings.preset &&
          !theirs.role &&
          !statesPayments(theirs);
    const rivals = sales.filter((other) => other.name !== name && mayRepeat(other));
    const best = checksFor(settings, rivals)[0]?.source;
    return rivals
      .toSorted((a, b) => Number(b.name === best) - Number(a.name === best))
      .map((other): Overlap => ({ sources: [name, other.name], message: askRole(source, other, unstored) }));
  });
}
