import type { ISql } from "postgres";

export interface Action {
  origin: string;
  sourceId: number | null;
  description: string;
}

/** Call it in the transaction that does the thing. */
export async function recordAction(sql: ISql, { origin, sourceId, description }: Action): Promise<void> {
  await sql`insert into countonce.actions (origin, source_id, description) values (${origin}, ${sourceId}, ${description})`;
}
