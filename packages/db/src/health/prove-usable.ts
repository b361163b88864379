import { CountonceError } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import { inSnapshot } from "../transaction.ts";
import { readInstallationId } from "./installation.ts";

const PATIENCE_SECONDS = 5;

/** For probes. Throws unless both a statement and a transaction get a connection, and an answer, in good time. */
export async function proveUsable(db: Database): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise((_, reject) => {
    const message = `Postgres gave no answer in ${PATIENCE_SECONDS} seconds, or every connection to it is busy.`;
    timer = setTimeout(
      () => reject(new CountonceError("database_unreachable", message)),
      PATIENCE_SECONDS * 1000,
    );
  });
  const answers = Promise.all([readInstallationId(db), inSnapshot(db, async () => {})]);
  await Promise.race([answers, silence]).finally(() => clearTimeout(timer));
}
