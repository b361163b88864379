import { readFileSync } from "node:fs";
import { isRefusal, type ReadingSettings } from "@countonce/pipeline-core";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { runsOf } from "../support/search.ts";
import { readingOf, shopYaml } from "../support/shop.ts";
import { COLUMNS, type Formatting, fileOf, formatting, type Order } from "../support/spellings.ts";
import { candidatesOf, hashesOf } from "../support/validate.ts";

const RUNS = { seed: 20260301, numRuns: runsOf(150) };

const SETTINGS: ReadingSettings = {
  time_zone: "UTC",
  allow_negative_amounts: true,
  fields: {
    order_id: { from: ["order_id"] },
    ordered_at: { from: ["ordered_at"] },
    channel: { from: ["channel"] },
    status: { from: ["status"] },
    amount: { from: ["total"] },
    currency: { from: ["currency"] },
  },
};

/** Day and month in digits are ambiguous, so the source says which comes first. */
function settingsFor({ times }: Formatting, more: ReadingSettings = {}): ReadingSettings {
  return { ...SETTINGS, ...more, ...((times === "dmy" || times === "mdy") && { date_order: times }) };
}

const CONTENT = {
  id: fc.stringMatching(/^(?:[Aa#]-)?\d{1,15}$/),
  time: fc.integer({ min: 1_500_000_000, max: 1_900_000_000 }),
  channel: fc.constantFrom("web", "high street", "café"),
  status: fc.constantFrom("placed", "completed", "cancelled", "refunded"),
  cents: fc.integer({ min: -1e9, max: 1e9 }),
  currency: fc.constantFrom("AUD", "USD", "EUR"),
  note: fc.string({ unit: fc.constantFrom(...'aAé€😀 ,;|\t"\n<&'), maxLength: 6 }).map((note) => note.trim()),
  weight: fc.nat(100_000),
};
const order: fc.Arbitrary<Order> = fc.record(CONTENT);
const orders = fc.array(order, { minLength: 1, maxLength: 5 });

function cleanFile(list: Order[]) {
  const records = list.map(({ id, time, channel, status, cents, currency, note, weight }) => {
    const values = [id, new Date(time * 1000), channel, status, cents / 100, currency, note, weight / 100];
    return Object.fromEntries(COLUMNS.map((name, at) => [name, values[at]]));
  });
  return JSON.stringify(records);
}

test("no change of formatting alters a hash", async () => {
  await fc.assert(
    fc.asyncProperty(orders, formatting, async (list, how) => {
      const hashes = await hashesOf(await fileOf(list, how), settingsFor(how));
      expect(hashes).toHaveLength(list.length);
      expect(hashes).toEqual(await hashesOf(cleanFile(list), SETTINGS));
    }),
    RUNS,
  );
});

test("nor does it, or the order of the lines, alter the hash of an order of several", async () => {
  await fc.assert(
    fc.asyncProperty(order, orders, formatting, async (shared, list, how) => {
      const lines = list.map(({ cents, note, weight }) => ({ ...shared, cents, note, weight }));
      const hashes = await hashesOf(
        await fileOf([...lines].reverse(), how),
        settingsFor(how, { lines: "sum" }),
      );
      expect(hashes).toHaveLength(1);
      expect(hashes).toEqual(await hashesOf(cleanFile(lines), { ...SETTINGS, lines: "sum" }));
    }),
    RUNS,
  );
});

test("any change of content alters the hash", async () => {
  const key = fc.constantFrom(...(Object.keys(CONTENT) as (keyof Order)[]));
  await fc.assert(
    fc.asyncProperty(
      order,
      order,
      key,
      fc.boolean(),
      formatting,
      async (before, other, key, slightly, how) => {
        const value = before[key];
        const after = { ...before, [key]: slightly && typeof value === "number" ? value + 1 : other[key] };
        fc.pre(after[key] !== value);
        const hashes = await hashesOf(await fileOf([before, after], how), settingsFor(how));
        expect(new Set(hashes).size).toBe(2);
      },
    ),
    RUNS,
  );
});

const PIECES = ['"', ",", "\n", "\0", "{", "]", "<", "</row>", "&#", "9e999", "-", "\\u", "ÿ"];
const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    remove: fc.constantFrom(0, 1, 1, 8, Infinity),
    insert: fc.oneof(
      fc.uint8Array({ maxLength: 2 }),
      fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);
type Edits = typeof edits extends fc.Arbitrary<infer Value> ? Value : never;

function edited(file: Uint8Array, changes: Edits) {
  return changes.reduce((bytes, { at, remove, insert }) => {
    const place = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, place), insert, bytes.subarray(place + remove)]);
  }, file);
}

/** A hang fails by the test's time limit. */
async function expectReadOrRefused(bytes: Uint8Array, settings: ReadingSettings) {
  const outcome = await candidatesOf(bytes, settings).catch((error: unknown) => error);
  if (!isRefusal(outcome)) expect(outcome).toBeInstanceOf(Array);
}

test("a damaged file of any format is read or refused", async () => {
  await fc.assert(
    fc.asyncProperty(orders, formatting, edits, fc.boolean(), async (list, how, changes, sums) => {
      const file = edited(await fileOf(list, how), changes);
      await expectReadOrRefused(file, settingsFor(how, sums ? { lines: "sum" } : {}));
    }),
    { ...RUNS, numRuns: runsOf(300) },
  );
});

test("a damaged sample is read or refused", async () => {
  const sample = readFileSync(new URL("../../examples/sample/2-follow-up.csv", import.meta.url));
  await fc.assert(
    fc.asyncProperty(edits, (changes) => expectReadOrRefused(edited(sample, changes), {})),
    RUNS,
  );
});

test("a workbook with damaged XML in a sound archive is read or refused", async () => {
  await fc.assert(
    fc.asyncProperty(orders, formatting, fc.nat(), edits, async (list, how, pick, changes) => {
      const parts = Object.entries(unzipSync(await fileOf(list, { ...how, format: "xlsx", gzip: false })));
      const damaged = parts.map(([name, xml], at) => [
        name,
        at === pick % parts.length ? edited(xml, changes) : xml,
      ]);
      await expectReadOrRefused(zipSync(Object.fromEntries(damaged)), settingsFor(how));
    }),
    RUNS,
  );
});

test("twin columns load while they agree, and can be named apart", async () => {
  const file = "Receipt,When,Total,Total\n1,2026-03-01,5.00,5.00\n";
  const amounts = async (content: string, amount: string) =>
    (await candidatesOf(content, readingOf(shopYaml("", { amount })))).map((row) => row.fields.amount_cents);
  expect(await amounts(file, "Total")).toEqual(["500"]);
  const differing = `${file}2,2026-03-01,5.00,7.00\n`;
  await expect(amounts(differing, "Total")).rejects.toThrow('"Total#2" for the second');
  expect(await amounts(differing, "Total#2")).toEqual(["500", "700"]);
});

test.each(["Currency Code", "curency", "order_status"])(
  "a standard file with %s does not fall back on the default",
  async (name) => {
    const file = `event_id,order_id,ordered_at,channel,amount_cents,${name}\ne,o,2026-03-01,web,1,x`;
    await expect(candidatesOf(file)).rejects.toThrow(`but has "${name}"`);
    expect(await candidatesOf(file, { ignore: [name] })).toMatchObject([{ kind: "valid" }]);
  },
);
