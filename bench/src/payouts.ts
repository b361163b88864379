// A year of daily payouts for 200 shops, and the bank's lines for them.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import postgres from "postgres";
import { applySource, countonce } from "./bench.ts";
import { dayOf } from "./checks.ts";
import { timeCommand, timeIngest } from "./measure.ts";

const DAYS = 365;
const FIELDS =
  "order_id: Id, ordered_at: Day, channel: Shop, status: { value: completed }, currency: { value: AUD }, amount_cents: Cents";
const PROVIDER = `name: pay\ntime_zone: UTC\nsettles: card\nrole: sales\nfields: { ${FIELDS}, fee: Fee, payout: Payout, payout_at: Paid }`;
const BANK = `name: bank\ntime_zone: UTC\nagainst: { by: payout }\nfields: { ${FIELDS} }`;

export interface PayoutTimes {
  /** Matching them all again, over what the same command takes with nothing to match. */
  year: number;
  /** The whole `ingest` of the next day's lines. */
  day: number;
}

type Ingest = (source: "pay" | "bank", from: number, to: number) => Promise<number>;

/** Each payout is banked two days later, but for one. With `areEqual`, all have one amount. Returns how to load more days. */
export async function fillPayouts(
  folder: string,
  shops: number,
  areEqual: boolean,
  env: Record<string, string>,
): Promise<Ingest> {
  const centsOf = (day: number, shop: number): number =>
    areEqual ? 50_000 : 10_000 + (((day * shops + shop) * 7919) % 500_000);
  async function ingest(source: "pay" | "bank", from: number, to: number): Promise<number> {
    const rows = Array.from({ length: (to - from) * shops }, (_, i) => {
      const [day, shop] = [from + Math.floor(i / shops), i % shops];
      const [id, cents] = [`${day}-${shop}`, centsOf(day, shop)];
      return source === "pay"
        ? `s${id},${dayOf(day - 1)},shop ${shop},${cents + 100},100,p${id},${dayOf(day)}`
        : `l${id},${dayOf(day + 2)},account,${id === "2-0" ? 1 : cents}`;
    });
    const path = join(folder, `${source}.csv`);
    await writeFile(
      path,
      `Id,Day,Shop,Cents${source === "pay" ? ",Fee,Payout,Paid" : ""}\n${rows.join("\n")}\n`,
    );
    return (await timeIngest([path, "--source", source], env, { new: rows.length })).seconds;
  }
  for (const yaml of [PROVIDER, BANK]) await applySource(folder, yaml, env);
  await ingest("pay", 0, DAYS);
  await ingest("bank", 0, DAYS);
  return ingest;
}

export async function timePayouts(
  folder: string,
  shops: number,
  areEqual: boolean,
  url: string,
): Promise<PayoutTimes> {
  const env = { DATABASE_URL: url };
  const ingest = await fillPayouts(folder, shops, areEqual, env);
  const timeList = async (): Promise<number> => (await timeCommand(["payouts", "--limit", "1"], env)).seconds;
  const sql = postgres(url, { max: 1 });
  await sql`update countonce.payout_review set terms = ''`.finally(() => sql.end());
  const year = (await timeList()) - (await timeList());

  await ingest("pay", DAYS, DAYS + 1);
  const day = await ingest("bank", DAYS, DAYS + 1);
  const banked = JSON.parse(
    (await countonce(["payouts", "--state", "banked", "--format", "json"], env)).stdout,
  ).length;
  if (banked !== (DAYS + 1) * shops - 1) throw new Error(`Matching banked ${banked} payouts.`);
  return { year, day };
}
