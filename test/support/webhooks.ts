import { createHmac } from "node:crypto";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { built, REPO } from "./cli.ts";

export const SECRET = "the secret, of this shop";
export const SHOPIFY =
  "name: shop\nextends: shopify-json\nwebhook: { verify: shopify, secret_env: SHOP_SECRET }\n";

export const hmacOf = (body: string | Uint8Array, secret = SECRET) =>
  createHmac("sha256", secret).update(body).digest("base64");

export function shopifyOrder(id: number, more: object = {}) {
  const at = "2026-03-02T10:00:00Z";
  return {
    id,
    name: `#${id}`,
    created_at: at,
    updated_at: at,
    financial_status: "paid",
    currency: "AUD",
    total_price: "100.00",
    source_name: "web",
    ...more,
  };
}

const bodyOf = (content: object | string | Uint8Array) =>
  typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content, null, 1);

export async function post(url: string, body: string | Uint8Array, headers: Record<string, string>) {
  const answer = await fetch(url, { method: "POST", body, headers });
  return { status: answer.status, text: await answer.text() };
}

/** Sends as Shopify does, and gives the status. */
export async function sendAsShopify(
  url: string,
  content: object | string | Uint8Array,
  topic = "orders/updated",
  secret = SECRET,
) {
  const body = bodyOf(content);
  return (
    await post(`${url}/hooks/shop`, body, {
      "x-shopify-topic": topic,
      "x-shopify-hmac-sha256": hmacOf(body, secret),
    })
  ).status;
}

/** `countonce hooks` as a process, for one test. It is given no Temporal. */
export async function startHooks(
  databaseUrl: string,
  settings: Record<string, string> = { SHOP_SECRET: SECRET },
) {
  const server = execa(process.execPath, [built("cli/main.js"), "hooks", "--port", "0"], {
    reject: false,
    all: true,
    extendEnv: false,
    env: { DATABASE_URL: databaseUrl, COUNTONCE_HOME: join(REPO, "no-such-home"), ...settings },
  });
  let log = "";
  server.all.on("data", (text) => {
    log += text;
  });
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await server;
  });
  await expect.poll(() => log).toMatch(/The hooks are at http/);
  return { url: /http:\/\/[^/]+/.exec(log.split("The hooks are at")[1])?.[0] ?? "", server, log: () => log };
}
