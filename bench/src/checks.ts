// Sources with checks against them: a chain of shops with Z reports, and orders with their payments.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { applySource, countonce } from "./bench.ts";
import { seconds, timeIngest } from "./measure.ts";

type Env = Record<string, string>;

const SHOPS = 200;

export const dayOf = (number: number): string =>
  new Date(Date.UTC(2025, 0, 1 + number)).toISOString().slice(0, 10);

function sourceOf(name: string, fields: string, more = "", currency = "{ value: AUD }"): string {
  return `name: ${name}\ntime_zone: UTC\nfields: { order_id: Id, ordered_at: Day, channel: Shop, status: { value: completed }, currency: ${currency}, amount: Total${fields} }\n${more}`;
}

async function loadRows(
  folder: string,
  source: string,
  rows: string[],
  env: Env,
  moreColumns = "",
): Promise<number> {
  const path = join(folder, `${source}.csv`);
  await writeFile(path, `Id,Day,Shop,Total,Order${moreColumns}\n${rows.join("\n")}\n`);
  return (await timeIngest([path, "--source", source], env, { new: rows.length })).seconds;
}

const MAKEUP_COLUMNS = ",Currency,Tax,Off,Post,Tip,Cards,Tender";
/** Those columns but the first, for a shop's five receipts of a day, so that it posts to nine accounts. */
const MAKEUPS = ["0.91,1,,,,card", "0.91,,2,,,cash", "0.82,,,1,,card", "0,,,,10,card", "0.91,,,,,gift card"];
const COMPONENTS = "components: { discount: Off, shipping: Post, tip: Tip, gift_card: Cards }";

/** A year of shops with five numbered receipts a day. One shop-day in 200 lacks its last, and so differs from its Z report. */
export async function fillShops(
  folder: string,
  env: Env,
  currencyOf = (_shop: number): string => "AUD",
): Promise<void> {
  console.error(`Loading ${SHOPS} shops and their Z reports.`);
  const [receipts, reports]: [string[], string[]] = [[], []];
  for (let day = 0; day < 365; day++) {
    for (let shop = 0; shop < SHOPS; shop++) {
      const place = `${dayOf(day)},shop ${shop}`;
      for (let n = 0; n < ((day * 7 + shop) % 200 === 0 ? 4 : 5); n++)
        receipts.push(`${shop}-${day * 5 + n},${place},10,,${currencyOf(shop)},${MAKEUPS[n]}`);
      reports.push(`${shop}-${day},${place},50,,${currencyOf(shop)}`);
    }
  }
  await applySource(
    folder,
    sourceOf("shops", ", sequence: Id, tax: Tax, tender: Tender", COMPONENTS, "Currency"),
    env,
  );
  await applySource(folder, sourceOf("z", "", "against: { source: shops, by: channel }", "Currency"), env);
  await loadRows(folder, "shops", receipts, env, MAKEUP_COLUMNS);
  await loadRows(folder, "z", reports, env, ",Currency");
}

/** Loads orders and their payments, of which one in a hundred is short, and then makes the payments a check. */
export async function timeMatching(
  folder: string,
  orders: number,
  env: Env,
): Promise<{ loading: number; matching: number }> {
  const rows = (row: (id: string, place: string, i: number) => string): string[] =>
    Array.from({ length: orders }, (_, i) =>
      row(((i * 2_654_435_761) % 2 ** 32).toString(16), `${dayOf(i % 365)},web`, i),
    );
  const payments = (role: string): string => sourceOf("pay", ", reference: Order", role);
  await applySource(folder, sourceOf("orders", ""), env);
  await applySource(folder, payments("role: check"), env);
  await loadRows(
    folder,
    "orders",
    rows((id, place) => `o${id},${place},10,`),
    env,
  );
  const loading = await loadRows(
    folder,
    "pay",
    rows((id, place, i) => `p${id},${place},${i % 100 === 0 ? 9 : 10},o${id}`),
    env,
  );
  const matching = await seconds(() =>
    applySource(folder, payments("against: { source: orders, by: order }"), env),
  );
  const found = JSON.parse(
    (await countonce(["reconcile", "--kind", "differs", "--format", "json"], env)).stdout,
  ).length;
  if (found !== Math.ceil(orders / 100)) throw new Error(`Matching gave ${found} findings.`);
  return { loading, matching };
}
