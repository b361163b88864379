// What releases after 0.1.0 also store, for the recording, and what must still hold of it.
import { requireSource } from "@countonce/db/reads";
import { insertBodies, readSecrets } from "@countonce/db/writes";
import { gather, storeWaitingBodies } from "@countonce/pipeline/gather";
import {
  closePeriod,
  dismiss,
  dismissRuns,
  erase,
  hashForErasure,
  performJob,
  reload,
  setWebhookSecret,
  submitJob,
} from "@countonce/pipeline/operations";
import { addPerson } from "@countonce/pipeline/people";
import { Sessions } from "@countonce/pipeline/sign-in";
import { sha256 } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect } from "vitest";
import { TESTER } from "../support/actors.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { SECRET, SHOPIFY, shopifyOrder } from "../support/webhooks.ts";

const NOW = { actor: TESTER, preview: false };
const PERSON = { email: "ann@shop.example", role: "operator", password: "a recorded password" } as const;
const KEY = "countonce_recorded";
const FORGOTTEN = "forgotten@customer.example";
const HEADER = "Receipt,When,Store,Total,Tax,Refunded,Email\n";
const stores = (more = "") =>
  shopYaml(`dimensions: { store: Store }\n${more}`, {
    tax: "Tax",
    refunded: "Refunded",
    sequence: "Receipt",
  }).replace("name: shop", "name: stores");
const sessionsOn = (db) => new Sessions(() => db, { token: null, openId: null, log: console.error });

export async function storeLaterData(db) {
  const sql = db.$client;
  await apply(db, stores());
  const rows = [
    `1,2026-01-05,bondi,11,1,0,${FORGOTTEN}`,
    "2,2026-01-05,noosa,22,2,11,",
    "4,2026-01-06,bondi,33,3,0,",
    "5,2026-01-06,test,x,0,0,",
    "6,2026-01-06,bondi,-5,0,0,",
  ];
  await load(db, `${HEADER}${rows.join("\n")}\n`, { source: "stores" });
  await dismiss(db, { source: "stores" }, "Not sales", TESTER);
  const skipping = stores("skip: { Store: [test] }");
  await reload(db, parseSourceFile(skipping, "stores.yaml"), skipping, NOW);
  await apply(db, stores("skip: { Store: [test] }\nallow_negative_amounts: true"));
  await closePeriod(db, "2026-01", { ...NOW, accept: true, note: "Signed" });
  await load(db, `${HEADER}7,2026-01-07,bondi,44,4,0,\n`, { source: "stores" });
  const refused = await load(db, "not,orders\n5,6\n", { source: "stores" });
  await dismissRuns(db, [refused.run_id], "Not an export", TESTER);
  await erase(db, await hashForErasure(db, [FORGOTTEN], TESTER), NOW);
  await performJob(db, await submitJob(db, { operation: "verify", actor: TESTER }));

  await addPerson(db, PERSON, TESTER);
  await sessionsOn(db).signInWithPassword(PERSON.email, PERSON.password, "console 192.0.2.7");
  await sql`insert into countonce.keys (name, role, sha256) values ('recorded', 'viewer', ${sha256(KEY)})`;

  // One webhook is loaded, one waits in a batch, and one as a body.
  await apply(db, SHOPIFY.replace("name: shop", "name: hooked"));
  const source = await requireSource(db, "hooked");
  await setWebhookSecret(db, "hooked", SECRET, TESTER);
  const arrive = (id: number) =>
    insertBodies(
      db,
      [{ sourceId: source.id, mark: null, body: Buffer.from(JSON.stringify(shopifyOrder(id))) }],
      [FORGOTTEN].length,
    );
  await arrive(1);
  await gather(directRunner(db), "hooked", new AbortController().signal);
  await arrive(2);
  await storeWaitingBodies(db, source);
  await arrive(3);

  // Rows that only a live worker, receiver or provider leaves, or a later change of the rules.
  await sql`insert into countonce.workers values ('countonce', now())`;
  await sql`insert into countonce.webhook_tallies values (${source.id}, 'taken', 3, now(), '')`;
  await sql`insert into countonce.webhook_refusals values (${source.id}, true, 2, now(), now(), 'The body is not JSON.')`;
  await sql`insert into countonce.trash_moves values (${source.id}, '9', now(), 'trashed', false)`;
  await sql`insert into countonce.sign_in_states (id, identifier, value, expires_at) values ('a', 'b', '{}', now())`;
  await sql`insert into countonce.rereadings (batch_id, rules) select min(id), 'earlier' from countonce.batches`;
}

export async function expectLaterDataHolds(db, release: string) {
  expect([...(await readSecrets(db)).values()]).toEqual(release === "0.2.0" ? [] : [SECRET]);
  const sessions = sessionsOn(db);
  expect(
    await sessions.signInWithPassword(PERSON.email, PERSON.password, "console 192.0.2.7"),
  ).not.toBeNull();
  expect(await sessions.bearerOf(KEY, "http 192.0.2.7")).toMatchObject({ role: "viewer" });

  await gather(directRunner(db), "hooked", new AbortController().signal);
  expect(await totalsOf(db, "hooked")).toEqual(["2026-03-02 web AUD 3 30000"]);

  const again = `${HEADER}1,2026-01-05,bondi,11,1,0,${FORGOTTEN}\n8,2026-02-01,bondi,11,1,0,${FORGOTTEN}\n`;
  expect(await load(db, again, { source: "stores" })).toMatchObject({ new: 1, ignored: 1 });
  expect(await db.$client`select from countonce.ledger where details like ${`%${FORGOTTEN}%`}`).toHaveLength(
    0,
  );
}
