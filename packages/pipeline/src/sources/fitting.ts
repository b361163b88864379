import type { Source } from "@countonce/db/reads";
import { type Actor, areAllSkipped, isRefusal, Mapper, requireRight } from "@countonce/pipeline-core";
import { readRows } from "@countonce/readers";

export async function fits(
  { name, settings }: Pick<Source, "name" | "settings">,
  open: () => AsyncIterable<Uint8Array>,
): Promise<boolean> {
  const mapper = new Mapper({ sourceName: name, settings: settings.reading });
  try {
    for await (const chunk of readRows(open(), mapper.readOptions)) {
      if (areAllSkipped(chunk.rows)) continue;
      mapper.mapChunk(chunk);
      mapper.requireKeysSeen(true);
      return Boolean(chunk.header) || chunk.rows.some((row) => !("malformed" in row));
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return false;
}

/** The names of the sources whose columns a file's first rows have. The sample's are never among them. */
export async function findFittingSources(
  sources: readonly Source[],
  open: () => AsyncIterable<Uint8Array>,
  actor: Actor,
): Promise<string[]> {
  requireRight(actor, "deliver");
  const verdicts = new Map<string, boolean>();
  const fitting: string[] = [];
  for (const source of sources.filter(({ is_sample }) => !is_sample)) {
    // A chain may have a source for each shop, all read alike.
    const reading = JSON.stringify(source.settings.reading);
    if (!verdicts.has(reading)) verdicts.set(reading, await fits(source, open));
    if (verdicts.get(reading)) fitting.push(source.name);
  }
  return fitting;
}
