import { createHmac } from "node:crypto";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { type Child, freePort, LOOPBACK, startChild } from "@countonce/local-stack";
import { apply } from "../support/pipeline.ts";
import type { DatabaseProxy } from "./proxy.ts";
import { randomFrom } from "./random.ts";
import { unlessOutage } from "./servers.ts";
import type { Stack } from "./stack.ts";
import { eventually, Violation } from "./violation.ts";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const SECRET = "the secret of the fault harness";
const SOURCE = "name: hooked\nextends: shopify-json\nwebhook: { verify: shopify, secret_env: SECRET }";
const SENDERS = 4;
const GAP_MS = 200;

/** A process of `countonce hooks`, which comes back on its port. */
export async function startReceiver(name: string, home: string, proxy: DatabaseProxy, halt: AbortSignal) {
  const port = await freePort();
  const env = { DATABASE_URL: proxy.url, COUNTONCE_HOME: join(home, "unused"), SECRET };
  let child: Child | undefined;
  let serving = false;
  async function start() {
    await eventually(`${name} to start`, halt, async () => {
      if (!child?.isRunning())
        child = await startChild(home, {
          name,
          program: process.execPath,
          args: [CLI, "hooks", "--port", String(port)],
          env,
        });
      return child.readLog().includes("The hooks are at");
    });
    serving = true;
  }
  async function stop() {
    serving = false;
    if (child?.isRunning()) process.kill(child.pid, "SIGKILL");
    await child?.exited;
  }
  await start();
  return {
    url: `http://${LOOPBACK}:${port}/hooks/hooked`,
    proxy,
    isServing: () => serving,
    stop,
    restart: () => stop().then(start),
  };
}

/** An order's statements are numbered, and the highest stands. With no number, it is deleted. */
interface Webhook {
  order: number;
  statement?: { number: number; cents: number };
}

function requestOf({ order, statement }: Webhook) {
  const body = JSON.stringify({
    id: order,
    ...(statement && {
      created_at: "2026-03-02T10:00:00Z",
      updated_at: `2026-03-0${3 + statement.number}T10:00:00Z`,
      financial_status: "paid",
      currency: "AUD",
      total_price: (statement.cents / 100).toFixed(2),
      source_name: "web",
    }),
  });
  const headers = {
    "x-shopify-topic": statement ? "orders/updated" : "orders/delete",
    "x-shopify-hmac-sha256": createHmac("sha256", SECRET).update(body).digest("base64"),
  };
  return { method: "POST", body, headers };
}

/** Sends shuffled webhooks while `goOn` says so, each until it is acknowledged. Few are repeated, since a repeat would hide a loss. */
export async function sendWebhooks(
  { postgres: { db }, receivers }: Stack,
  seed: string,
  goOn: () => boolean,
  halt: AbortSignal,
) {
  await eventually("the source of webhooks", halt, () => apply(db, SOURCE).catch(unlessOutage));
  const random = randomFrom(`${seed} webhooks`);
  const sent = { acknowledged: [] as Webhook[], unanswered: 0 };
  const unsent: Webhook[] = [];
  let orders = 0;
  function next() {
    while (unsent.length < 40) {
      const order = ++orders;
      const statements = Array.from({ length: 1 + random.below(3) }, (_, number) => ({
        order,
        statement: { number, cents: random.below(100_000) },
      }));
      for (const webhook of [...statements, ...(random.oneIn(8) ? [{ order }] : [])])
        unsent.push(...Array(random.oneIn(5) ? 2 : 1).fill(webhook));
    }
    return unsent.splice(random.below(unsent.length), 1)[0];
  }
  async function sender() {
    while (goOn()) {
      const webhook = next();
      for (;;) {
        await delay(GAP_MS, undefined, { signal: halt });
        const answer = await fetch(random.pick(receivers).url, requestOf(webhook)).catch(() => null);
        await answer?.body?.cancel();
        if (answer?.status === 200) break;
        if (answer && answer.status !== 503)
          throw new Violation(`A webhook was answered with ${answer.status}.`);
        sent.unanswered++;
      }
      sent.acknowledged.push(webhook);
    }
  }
  await Promise.all(Array.from({ length: SENDERS }, sender));
  return sent;
}

/** Each acknowledged statement is one event, and each order counts by its last unless it was deleted. Returns their total. */
export async function checkWebhooks({ postgres: { db } }: Stack, acknowledged: Webhook[]) {
  const events = new Set(
    acknowledged.map(
      ({ order, statement }) =>
        `${order} ${statement ? `${statement.number} ${statement.cents}` : "deleted"}`,
    ),
  );
  const standing = new Map<number, Webhook["statement"]>();
  for (const { order, statement } of acknowledged.toSorted(
    (a, b) => (a.statement?.number ?? 9) - (b.statement?.number ?? 9),
  ))
    standing.set(order, statement);
  const counted = [...standing.values()].flatMap((statement) => statement?.cents ?? []);

  const sql = db.$client;
  const ledger = await sql`
    select order_id || ' ' || (extract(day from updated_at at time zone 'UTC') - 3) || ' ' || amount_cents as line
    from countonce.ledger where channel = 'web' and source_id = (select id from countonce.sources where name = 'hooked')
    union all select distinct order_id || ' deleted' from countonce.ledger where channel = 'deleted'`;
  const lines = ledger.map(({ line }) => line);
  const lost = [...events].filter((event) => !lines.includes(event));
  if (lost.length > 0 || lines.length !== events.size)
    throw new Violation(
      `${events.size} webhooks were acknowledged, and the ledger has ${lines.length}. It lacks [${lost.slice(0, 3)}].`,
    );
  const groups =
    await sql`select orders::int, amount_cents::float8 from countonce.daily_groups where source = 'hooked'`;
  const expected = [{ orders: counted.length, amount_cents: counted.reduce((sum, cents) => sum + cents, 0) }];
  if (!isDeepStrictEqual([...groups], expected))
    throw new Violation(
      `The webhooks come to ${JSON.stringify(expected)}, and their groups to ${JSON.stringify(groups)}.`,
    );
  return expected[0].amount_cents;
}
