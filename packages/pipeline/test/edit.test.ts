import type { Source } from "@countonce/db/reads";
import { optionsIn, parseSourceFile, withOptions } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { definitionFromBrowser, readInboxRoot } from "../src/sources/edit.ts";

const withInbox = (path: string) => `name: shop\ninbox: { path: "${path}", every: 1h }`;

test.each([
  ["/srv/in", "/srv/in/shop", ["/srv/in", "/srv/inner", "/srv/in/../secret", "shop", "s3://srv/in/shop"]],
  ["s3://files/in", "s3://files/in/shop/", ["s3://files/inner/", "s3://files/in/../x", "/files/in/shop"]],
])("a browser's inbox must lie within %s", (setting, within, outside) => {
  const root = readInboxRoot({ COUNTONCE_INBOX_ROOT: setting });
  expect(definitionFromBrowser(withInbox(within), undefined, root).settings.inbox?.path).toBe(within);
  for (const path of outside)
    expect(() => definitionFromBrowser(withInbox(path), undefined, root), path).toThrow("must lie within");
  expect(() => definitionFromBrowser(withInbox(within), undefined, null)).toThrow("COUNTONCE_INBOX_ROOT");
});

test("a browser may edit a source that has an SFTP inbox, but not where or how it signs in", () => {
  const inbox = {
    path: "sftp://till@host/out",
    host_key: `SHA256:${"a".repeat(43)}`,
    password_env: "TILL",
    every: "1h",
  };
  const yamlWith = (changes: object) => `name: shop\ninbox: ${JSON.stringify({ ...inbox, ...changes })}`;
  const stored = { ...parseSourceFile(yamlWith({}), "shop.yaml"), yaml: yamlWith({}) } as Source;

  const edited = withOptions(yamlWith({ pattern: "*.csv" }), {
    zone: "Europe/London",
    inbox: { path: inbox.path, every: "5m" },
  });
  expect(definitionFromBrowser(edited, stored, null).settings).toEqual({
    reading: { time_zone: "Europe/London" },
    inbox: { ...stored.settings.inbox, every: "5m", pattern: "*.csv" },
  });
  for (const changes of [
    { path: "sftp://till@other/out" },
    { path: "sftp://till@host/payroll" },
    { host_key: [inbox.host_key, `SHA256:${"b".repeat(43)}`] },
    { password_env: "DATABASE_URL" },
    { key_env: "DEPLOY_KEY" },
    { key_file: "/etc/key" },
  ]) {
    const refusal = `cannot set \`inbox.${Object.keys(changes)[0]}\``;
    expect(() => definitionFromBrowser(yamlWith(changes), stored, "/srv/in/")).toThrow(refusal);
  }
  for (const setting of ["/", "sftp://till@host"]) {
    const root = readInboxRoot({ COUNTONCE_INBOX_ROOT: setting });
    expect(() => definitionFromBrowser(yamlWith({}), undefined, root)).toThrow("cannot set `inbox.path`");
  }
});

test("a form changes its own settings in a source file, and leaves the rest as it was written", () => {
  const yaml =
    'name: z # ours\nfields:\n  order_id: 007\nagainst: { source: shop, by: day, tolerance: 0.10 }\ninbox: { path: in, cron: "0 2 * * *", pattern: "*.csv" }\n';
  expect(withOptions(yaml, {})).toBe(yaml);
  const changes = {
    zone: "Europe/London",
    role: { source: "shop", by: "channel" },
    tax_rate: "20%",
    inbox: { path: "in", every: "1h" },
  };
  const changed = withOptions(yaml, changes);
  expect(optionsIn(changed)).toMatchObject(changes);
  expect(changed).toMatch(/# ours.*order_id: 007.*tolerance: 0\.1.*pattern: "\*\.csv"/s);
  expect(changed).not.toContain("cron");
});

test("a browser may keep or drop a webhook's variables, and name no other", () => {
  const hooked = (more: string) => `name: shop\nwebhook: { verify: shopify${more} }`;
  const yaml = hooked(", secret_env: [NEW, OLD]");
  const stored = { ...parseSourceFile(yaml, "shop.yaml"), yaml } as Source;
  for (const kept of [yaml, hooked(", secret_env: NEW"), hooked("")])
    expect(definitionFromBrowser(kept, stored, null).settings.webhook?.verify).toBe("shopify");
  for (const source of [stored, undefined])
    expect(() => definitionFromBrowser(hooked(", secret_env: [NEW, OTHER]"), source, null)).toThrow(
      "cannot name an environment variable",
    );
});
