import { type Database, onlyRow } from "../database.ts";

/** Whether the sample has events and no other source does. */
export async function readOnlySampleIsLoaded({ $client: sql }: Database): Promise<boolean> {
  const { only_sample } = onlyRow(
    await sql<{ only_sample: boolean }[]>`
      select coalesce(bool_and(is_sample), false) as only_sample from countonce.sources
      where exists (select from countonce.runs where source_id = sources.id and "new" > 0)`,
  );
  return only_sample;
}
