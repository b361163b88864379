import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { CountonceError } from "@countonce/pipeline-core";
import { and, eq } from "drizzle-orm";
import type { Database } from "../database.ts";
import { fileChunks } from "../schema/tables.ts";
import type { Batch } from "./batches.ts";

const decompress = promisify(gunzip);

/** The bytes as they were delivered, a chunk at a time. */
export async function* readFileBytes(
  db: Database,
  { fileId, fileSize, fileName }: Batch,
): AsyncGenerator<Buffer> {
  for (let position = 0, size = 0; size < fileSize; position++) {
    const [chunk] = await db
      .select({ gzip: fileChunks.gzip })
      .from(fileChunks)
      .where(and(eq(fileChunks.file_id, fileId), eq(fileChunks.position, position)));
    if (!chunk) {
      throw new CountonceError(
        "database_unusable",
        `Part of the stored file ${fileName} is missing. Restore the database from a backup.`,
      );
    }
    const bytes = await decompress(chunk.gzip, { chunkSize: 256 * 1024 });
    size += bytes.length;
    yield bytes;
  }
}
