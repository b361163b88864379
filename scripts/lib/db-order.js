// The subjects of packages/db are in one order, and each imports only those before it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Lowest first. "." is the loose files: the connection, and how statements are written and sent. */
const ORDER = [
  "schema",
  ".",
  "audit",
  "people",
  "sources",
  "filters",
  "staging",
  "runs",
  "files",
  "ledger",
  "money",
  "rates",
  "quarantine",
  "reconcile",
  "payouts",
  "webhooks",
  "inboxes",
  "alerts",
  "reports",
  "books",
  "trace",
  "lists",
  "attention",
  "health",
  "erasure",
  "source-changes",
];

/** These may import any subject: the package's entry points, and the SQL views, which publish the subjects' queries. */
const ABOVE_ALL = ["index.ts", "reads.ts", "writes.ts", "migrate.ts", "schema/views.ts"];

/**
 * One sentence for each import that points the wrong way.
 * @param {string} folder The source folder of packages/db.
 */
export function findWrongImports(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith(".ts") && !ABOVE_ALL.includes(file))
    .flatMap((file) => {
      const rank = ORDER.indexOf(dirname(file));
      if (rank < 0) return [`${file}: give ${dirname(file)} a place in scripts/lib/db-order.js.`];
      return [...readFileSync(join(folder, file), "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g)]
        .map(([, path = ""]) => join(dirname(file), path))
        .filter((target) => ORDER.indexOf(dirname(target)) > rank || (rank > 0 && ABOVE_ALL.includes(target)))
        .map((target) => `${file} may not import ${target}, which comes later in scripts/lib/db-order.js.`);
    });
}
