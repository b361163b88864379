import type { Database } from "@countonce/db";
import { readSources, readSourcesInSum } from "@countonce/db/reads";
import {
  CountonceError,
  DAY_MS,
  dayZoneOf,
  describeDayZone,
  findOverlaps,
  isBank,
  postedTender,
  quote,
  salesCheckedBy,
} from "@countonce/pipeline-core";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";

/** Refuses a source that could state the same money as another, until one of the two says its role. */
async function requireNoNewOverlap(db: Database, { name, settings }: SourceDefinition): Promise<void> {
  const sources = await readSourcesInSum(db);
  const known = findOverlaps(sources).map((overlap) => overlap.sources.join());
  const others = sources.filter((source) => source.name !== name);
  const added = findOverlaps(
    [{ name, settings, is_used: true }, ...others],
    sources.length === others.length ? name : undefined,
  ).find((overlap) => !known.includes(overlap.sources.join()));
  if (added)
    throw new CountonceError("role_needed", `Source ${quote(name)} was not stored. ${added.message}`);
}

/** Refuses a check that would check nothing, and so would pass for one that agrees. */
async function requireChecksHaveSales(db: Database, { name, settings }: SourceDefinition): Promise<void> {
  const others = (await readSourcesInSum(db)).filter((source) => source.name !== name);
  const sales = others.filter((source) => source.settings.role !== "check").map((source) => source.name);
  const check =
    settings.role === "check" &&
    (await readSources(db)).find((source) => salesCheckedBy(source.settings) === name);
  // A provider whose payouts a bank receives may be a check itself.
  const [allowed, what] = isBank(settings)
    ? [
        others.filter((source) => !isBank(source.settings)).map((source) => source.name),
        "source that can pay out",
      ]
    : [sales, "source of sales"];
  const against = settings.against?.source;
  const problem = check
    ? `Source ${quote(check.name)} is a check against it, so it cannot be a check itself.`
    : against &&
      !allowed.includes(against) &&
      `It is a check against ${quote(against)}, which is no ${what}. Apply that one first, or choose from: ${allowed.join(", ")}.`;
  if (problem) throw new CountonceError("invalid_source", `Source ${quote(name)} was not stored. ${problem}`);
}

/** Days that are cut in two zones would differ on every one. */
async function requireSameDays(
  db: Database,
  { name, settings: { against, reading } }: SourceDefinition,
): Promise<void> {
  if (against?.by !== "day" && against?.by !== "channel") return;
  const sales = (await readSources(db)).find((source) => source.name === against.source);
  if (!sales) return;
  const other = sales.settings.reading;
  const [own, theirs] = [dayZoneOf(reading), dayZoneOf(other)];
  const weeks = Array.from({ length: 53 }, (_, week) => Date.now() - week * 7 * DAY_MS);
  if (weeks.some((time) => own.startOf(time) !== theirs.startOf(time)))
    throw new CountonceError(
      "invalid_source",
      `Source ${quote(name)} was not stored. Its days are those of ${describeDayZone(reading)}, and the days of ${quote(sales.name)} are those of ${describeDayZone(other)}, so they cannot be compared. Give both the same zone and \`day_ends\`.`,
    );
}

/** The source that already posts against the tender that this one would, unless this one posts there already too. */
export async function findOtherPoster(
  db: Database,
  { name, settings }: SourceDefinition,
): Promise<string | null> {
  const tender = postedTender({ ...settings, posts: undefined });
  const sources = tender ? await readSourcesInSum(db) : [];
  const posters = sources
    .filter((source) => postedTender(source.settings) === tender)
    .map((source) => source.name);
  return posters.includes(name) ? null : (posters[0] ?? null);
}

/** Two exports of one provider state the same fees and payouts, and two accounts with it do not. Only a person knows which. */
async function requireOnePoster(db: Database, { name, settings }: SourceDefinition): Promise<void> {
  const other = settings.posts === undefined && (await findOtherPoster(db, { name, settings }));
  if (!other) return;
  throw new CountonceError(
    "posts_needed",
    `Source ${quote(name)} was not stored. Source ${quote(other)} already posts fees and payouts against ${postedTender(settings)}, and the same ones would count twice. ` +
      `In the file of ${quote(name)}, set \`posts: false\` if the two state the same ones, or \`posts: true\` if this is another account.`,
  );
}

export async function requireFitsOthers(db: Database, definition: SourceDefinition): Promise<void> {
  await requireChecksHaveSales(db, definition);
  await requireSameDays(db, definition);
  await requireNoNewOverlap(db, definition);
  await requireOnePoster(db, definition);
}
