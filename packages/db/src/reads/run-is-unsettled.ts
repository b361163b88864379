import type { Database } from "../database.ts";
import { isUnsettled } from "../lists/runs.ts";

export async function readRunIsUnsettled({ $client: sql }: Database, runId: number): Promise<boolean> {
  return (await sql`select from countonce.runs where id = ${runId} and ${isUnsettled(sql)}`).count > 0;
}
