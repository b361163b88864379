// Searches for a person as an outsider would, with none of the product's own readers.

import { brotliDecompressSync } from "node:zlib";
import type { WorkflowHandle } from "@temporalio/client";
import { gunzipSync, unzipSync } from "fflate";
import { dumpOf } from "../upgrade/support.ts";
import type { TestDatabase } from "./database.ts";

/** All that Temporal holds of a workflow, with its payloads decoded. */
export async function heldOf(workflow: WorkflowHandle): Promise<string> {
  const held = [await workflow.fetchHistory(), (await workflow.describe()).raw];
  return JSON.stringify(held, (key, value) =>
    key === "data" && typeof value === "string" ? Buffer.from(value, "base64").toString() : value,
  );
}

/** The bytes under every packing and encoding that they may have. */
function readingsOf(bytes: Uint8Array): string[] {
  const text = Buffer.from(bytes).toString("latin1");
  const inner = text.startsWith("\x1f\x8b")
    ? [gunzipSync(bytes)]
    : text.startsWith("PK\x03\x04")
      ? Object.values(unzipSync(bytes))
      : [];
  return [text, text.replaceAll("\0", ""), Buffer.from(bytes).toString(), ...inner.flatMap(readingsOf)];
}

/** The tables of a dump, the planner's statistics, and the stored files by their first names, in which a pattern is found. */
export async function tracesOf({ url, sql }: Pick<TestDatabase, "url" | "sql">, pattern: RegExp) {
  const places = new Set<string>();
  const [{ statistics }] = await sql`
    select concat('COPY countonce.statistics ', string_agg(concat(most_common_vals, histogram_bounds), '')) as statistics
    from pg_stats where schemaname = 'countonce'`;
  for (const part of [...(await dumpOf(url)).split(/^(?=COPY )/m), statistics]) {
    const binary = [...part.matchAll(/\\\\x([0-9a-f]+)/g)].flatMap(([, hex]) =>
      readingsOf(Buffer.from(hex, "hex")),
    );
    if ([part, ...binary].some((text) => pattern.test(text)))
      places.add(/^COPY countonce\.(\w+?)(?:_\d+)? /.exec(part)?.[1] ?? "schema");
  }
  const files = await sql`
    select (select min(file_name) from countonce.batches where file_id = chunk.file_id) as name,
      json_agg(encode(packed, 'hex') order by position) as chunks
    from countonce.file_chunks chunk group by file_id`;
  for (const { name, chunks } of files) {
    const bytes = Buffer.concat(chunks.map((hex: string) => brotliDecompressSync(Buffer.from(hex, "hex"))));
    if (readingsOf(bytes).some((text) => pattern.test(text))) places.add(`file ${name}`);
  }
  return [...places].sort();
}
