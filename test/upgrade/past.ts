// What a database says about its money, now and at each past moment, as a text that two releases can be compared by.
import { join } from "node:path";
import type { Database } from "@countonce/db";
import { REPO } from "../support/cli.ts";

export const PAST = join(REPO, "test/upgrade/past");

/** Runs commands in turn, with `--format json`, and gives what each printed. */
export type Ask = (commands: string[]) => Promise<string[]>;

/** A recording, and what is asked of it. */
export interface Past {
  name: string;
  dump: string;
  /** The changelog's upgrade steps. */
  first?: string[];
  /** Asked now and at each moment. */
  questions: string[];
  /** Run at the end. After each, the first two questions are asked again. */
  later?: string[];
}

const PLAIN = ["totals", "report --by day --per source,channel", "report"];

export const PASTS: Past[] = [
  {
    name: "shops-0.2.0",
    dump: "past/shops-0.2.0.sql",
    questions: [
      ...PLAIN,
      "report --per channel",
      "report --per source",
      "report --per store",
      "report --per category",
      "report --by day --source tills --per store,category",
      "report --where store=Bondi",
      "report --where category=Food --per store",
      "report --where category= --source tills",
      "report --from 2026-01-10 --to 2026-02-16 --channel till --currency AUD",
      "totals --source cards",
      "report --source cards --by day",
    ],
    later: [
      "period reopen --yes --note Again",
      "ingest tills-7.csv --source tills",
      "period close 2026-03 --yes --accept --note Signed",
      "ingest tills-8.csv --source tills",
    ],
  },
  {
    name: "refunds-0.1.0",
    dump: "past/refunds-0.1.0.sql",
    questions: [...PLAIN, "report --per channel"],
    later: ["period close 2026-02 --yes --accept --note Signed", "ingest standard-6.csv"],
  },
  { name: "dumps-0.1.0", dump: "dumps/0.1.0.sql", first: ["source apply pay.yaml"], questions: PLAIN },
  { name: "dumps-0.2.0", dump: "dumps/0.2.0.sql", questions: [...PLAIN, "report --per store"] },
];

/** A later release may add columns, so only these are compared. */
const COLUMNS =
  `period day source order_id kind channel store category dimensions currency orders quantity amount_cents
  sales_cents refunds_cents adjustments_cents net_cents tax_cents closed corrects_day run_id`.split(/\s+/);

function linesOf(rows: Record<string, unknown>[]) {
  const columns = COLUMNS.filter((column) => rows.some((row) => column in row));
  const cell = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  return { header: columns.join(" "), lines: rows.map((row) => columns.map((c) => cell(row[c])).join(" ")) };
}

export async function transcriptOf(db: Database, past: Past, moments: string[], ask: Ask) {
  const text = [`moments ${moments.join(" ")}`];
  const answersTo = async (commands: string[]) =>
    (await ask(commands)).map((json) => linesOf(JSON.parse(json)));
  const addWhole = (title: string, { header, lines }) => text.push("", `$ ${title}`, header, ...lines);

  for (const question of past.questions) {
    const [now, ...before] = await answersTo([question, ...moments.map((at) => `${question} --as-of ${at}`)]);
    addWhole(question, now);
    // Each moment has only the rows that it took away and added, and is left out if there are none.
    before.forEach(({ lines }, index) => {
      const earlier = before[index - 1]?.lines ?? [];
      const changes = [
        ...earlier.filter((line) => !lines.includes(line)).map((line) => `- ${line}`),
        ...lines.filter((line) => !earlier.includes(line)).map((line) => `+ ${line}`),
      ];
      if (changes.length > 0) text.push(`$ ${question} --as-of ${moments[index]}`, ...changes);
    });
  }

  addWhole("entries", (await answersTo(["entries"]))[0]);
  for (const view of ["daily_groups", "entries", "order_lines"]) {
    // In 0.2.0, only the groups had a column `orders`.
    const row = view === "daily_groups" ? "to_jsonb(v)" : "to_jsonb(v) - 'orders'";
    const rows = await db.$client.unsafe(`select ${row} as row from countonce.${view} v`);
    const { header, lines } = linesOf(rows.map(({ row }) => row));
    addWhole(`view ${view}`, { header, lines: lines.sort() });
  }

  for (const command of past.later ?? []) {
    await ask([command]);
    const questions = past.questions.slice(0, 2);
    for (const [index, answer] of (await answersTo(questions)).entries())
      addWhole(`${command}; ${questions[index]}`, answer);
  }
  return `${text.join("\n")}\n`;
}
