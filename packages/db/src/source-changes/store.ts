import {
  CountonceError,
  isBank,
  roleIsClosed,
  type SourceSettings,
  type Who,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { recordAction } from "../audit/actions.ts";
import type { Database, Transaction } from "../database.ts";
import { markErasuresIncomplete } from "../files/erased-values.ts";
import { requireNoRowsCounted } from "../files/shared-rows.ts";
import { findClosedEntries } from "../money/closes.ts";
import { IS_POSTED_BY_PROVIDER, IS_REPORTED } from "../money/sums.ts";
import { coverStandingLines } from "../payouts/coverage.ts";
import { trimClosedProblems } from "../quarantine/keep-less.ts";
import { isTrue, query, queryOne } from "../query.ts";
import { indexReferences } from "../reconcile/references.ts";
import { sharePeriodsLock } from "../runs/locks.ts";
import { standsAfter } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { cutOffIfStalled, inTransaction } from "../transaction.ts";
import { deleteSecret } from "../webhooks/secrets.ts";

export interface SourceChange {
  name: string;
  settings: SourceSettings;
  yaml: string;
  isSample?: boolean;
  /** Nobody asks for the sample's. */
  actor?: Who;
  /** The version that the change was checked against; 0 for a new source. */
  basedOn: number;
  /** The commit number up to which the loaded files were tried under it, or null if it cannot affect any. */
  triedThrough: number | null;
}

/** The caller holds the source's lock. Returns the new version's number. */
export async function insertVersion(
  tx: Transaction,
  sourceId: number,
  after: number,
  settings: SourceSettings,
  yaml: string,
): Promise<number> {
  const version = after + 1;
  const role = settings.role ?? "sales";
  const posts = settings.posts ?? true;
  const was = await queryOne<{ role: string; posts: boolean }>(
    tx,
    sql`select role, posts from ${t.sources} where id = ${sourceId}`,
  );
  const salesClosed = was.role !== role && (await findClosedEntries(tx, sourceId, IS_REPORTED));
  if (salesClosed) throw roleIsClosed(salesClosed);
  const feesClosed = was.posts !== posts && (await findClosedEntries(tx, sourceId, IS_POSTED_BY_PROVIDER));
  if (feesClosed)
    throw new CountonceError(
      "source_change_refused",
      `The source has fees or payouts in the periods that are closed, up to ${feesClosed}, so a change of \`posts\` would alter their accounts. Reopen those first.`,
    );
  // Under another encoding, a stored file may spell an erased name that it did not before.
  const changesEncoding = sql`exists (select from ${t.sourceVersions} where source_id = ${sourceId} and version = ${after}
    and settings #>> '{reading,encoding}' is distinct from ${settings.reading.encoding ?? null})`;
  if (await isTrue(tx, changesEncoding)) await markErasuresIncomplete(tx);
  await query(
    tx,
    sql`
    insert into ${t.sourceVersions} (source_id, version, settings, yaml)
    values (${sourceId}, ${version}, ${JSON.stringify(settings)}::jsonb, ${yaml})`,
  );
  await query(
    tx,
    sql`update ${t.sources} set version = ${version}, role = ${role}, posts = ${posts} where id = ${sourceId}`,
  );
  if (!settings.webhook) await deleteSecret(tx, sourceId);
  await trimClosedProblems(tx, sourceId, settings.reading);
  await indexReferences(tx, sourceId);
  if (isBank(settings)) await coverStandingLines(tx, sourceId);
  return version;
}

/** Stores the next version. Null if the source has changed, or loaded another batch, since the check. */
export function storeSource(db: Database, change: SourceChange): Promise<number | null> {
  return inTransaction(db, async (tx) => {
    await Promise.all([cutOffIfStalled(tx), sharePeriodsLock(tx)]);
    if (change.basedOn === 0) {
      await query(
        tx,
        sql`insert into ${t.sources} (name, version, is_sample) values (${change.name}, 0, ${change.isSample ?? false}) on conflict do nothing`,
      );
    }
    const source = await queryOne<{ id: number; version: number; role: string }>(
      tx,
      sql`select id, version, role from ${t.sources} where name = ${change.name} for no key update`,
    );
    const hasUntried =
      change.triedThrough !== null &&
      (await isTrue(
        tx,
        sql`exists (select from ${t.runs} where ${standsAfter(source.id, change.triedThrough)})`,
      ));
    if (source.version !== change.basedOn || hasUntried) return null;

    if (source.role === "check" && change.settings.role !== "check")
      await requireNoRowsCounted(tx, source.id);

    const description =
      change.basedOn === 0 ? "added the source" : `changed the source to version ${source.version + 1}`;
    if (change.actor) await recordAction(tx, { actor: change.actor, sourceId: source.id, description });
    return insertVersion(tx, source.id, source.version, change.settings, change.yaml);
  });
}
