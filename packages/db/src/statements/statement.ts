import type { Transaction } from "../database.ts";

/** SQL kept as text, so that the console can show exactly what runs. */
export interface Statement {
  name: string;
  purpose: string;
  text: string;
}

/** What a statement may refer to, as `:run`, `:source`, `:batch` and `:staging`. */
export interface Scope {
  run?: number;
  source?: number;
  batch?: string;
  staging?: string;
}

const PARAMETER_TYPES = { run: "int", source: "int", batch: "text" };

export async function execute<Row extends object>(
  tx: Transaction,
  statement: Statement,
  scope: Scope,
): Promise<readonly Row[] & { count: number }> {
  const used: (keyof typeof PARAMETER_TYPES)[] = [];
  const text = statement.text
    .replaceAll(":staging", () => stagingTable(scope.staging ?? ""))
    .replace(/(?<!:):(run|source|batch)\b/g, (_, name: keyof typeof PARAMETER_TYPES) => {
      if (!used.includes(name)) used.push(name);
      return `$${used.indexOf(name) + 1}::${PARAMETER_TYPES[name]}`;
    });
  return await tx.unsafe<Row[]>(
    text,
    // The driver refuses one that the scope lacks.
    used.map((name) => scope[name] as string | number),
  );
}

/** The name comes back through Temporal, so it is checked before it goes into SQL. */
export function stagingTable(name: string): string {
  if (!/^staging_\d+_[0-9a-f]+$/.test(name)) throw new Error(`${name} is not the name of a staging table.`);
  return `countonce.${name}`;
}
