import { createHash, randomUUID } from "node:crypto";
import { CountonceError } from "@countonce/pipeline-core";
import { type Database, onlyRow } from "../database.ts";
import { sqlState } from "../errors.ts";
import { inTransaction } from "./transaction.ts";
import { writeChunks } from "./write-chunks.ts";

const UNIQUE_VIOLATION = "23505";

export interface StoredId {
  id: number;
  sha256: string;
}

/** Notes that a file has come again. Nothing unless its bytes are there. */
async function markDelivered({ $client: sql }: Database, sha256: string): Promise<StoredId | undefined> {
  const [file] = await sql<StoredId[]>`
    update countonce.files set stored_at = now() where sha256 = ${sha256} and pruned_at is null returning id, sha256`;
  return file;
}

/** The stored file with these bytes, if there is one. They are read only if some file has their size. */
export async function findStoredFile(
  db: Database,
  size: number,
  bytes: AsyncIterable<Uint8Array>,
): Promise<StoredId | undefined> {
  const alike = await db.$client`select from countonce.files where size = ${size} limit 1`;
  if (alike.count === 0) return undefined;
  const hash = createHash("sha256");
  for await (const piece of bytes) hash.update(piece);
  return markDelivered(db, hash.digest("hex"));
}

class AlreadyStored extends Error {}

/** Stores delivered bytes, compressed and once for each hash. */
export async function storeFile(db: Database, bytes: AsyncIterable<Uint8Array>): Promise<StoredId> {
  let sha256 = "";
  try {
    await inTransaction(db, async (tx) => {
      // The hash is known only at the end of the stream, so the row starts under a stand-in.
      const { id } = onlyRow(
        await tx<
          { id: number }[]
        >`insert into countonce.files (sha256, size) values (${randomUUID()}, 0) returning id`,
      );
      const file = await writeChunks(tx, id, bytes);
      sha256 = file.sha256;
      const [known] = await tx<{ id: number; pruned_at: string | null }[]>`
        select id, pruned_at from countonce.files where sha256 = ${sha256} for no key update`;
      if (!known) return void (await tx`update countonce.files set ${tx(file)} where id = ${id}`);
      if (!known.pruned_at) throw new AlreadyStored();
      // Delivering a pruned file again brings its bytes back.
      await tx`update countonce.file_chunks set file_id = ${known.id} where file_id = ${id}`;
      await tx`delete from countonce.files where id = ${id}`;
      await tx`update countonce.files set pruned_at = null, stored_at = now() where id = ${known.id}`;
    });
  } catch (error) {
    if (!(error instanceof AlreadyStored || sqlState(error) === UNIQUE_VIOLATION)) throw error;
  }
  const file = await markDelivered(db, sha256);
  if (file) return file;
  throw new CountonceError(
    "file_pruned",
    "The file was pruned while it was being delivered. Deliver it again.",
  );
}
