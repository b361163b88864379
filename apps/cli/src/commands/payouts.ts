import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded, readPayoutReview } from "@countonce/db/reads";
import { type Column, LISTS, type PayoutRow, type RowOfPayout, readAll } from "@countonce/pipeline/lists";
import { reviewFindings, tiePayouts, untiePayouts } from "@countonce/pipeline/operations";
import {
  type BankLineRow,
  OWED_COLUMNS,
  type PayoutDetail,
  readOwed,
  readPayout,
} from "@countonce/pipeline/payouts";
import { SAMPLE_PAYMENTS } from "@countonce/pipeline-core";
import { formatMoney, PAYOUT_EXPLANATIONS, PAYOUT_PARTS, printable } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { alignCells, renderTable } from "../output/table.ts";
import { notice, print } from "../output/terminal.ts";
import { type LookUpOptions, printList } from "./look-up.ts";

async function review(db: Database): Promise<void> {
  await reviewFindings(db);
  const failure = (await readPayoutReview(db))?.failure;
  if (failure) notice(`These payouts are out of date, because their review failed. ${failure}`);
}

export const list = connected(async (db, options: LookUpOptions) => {
  await review(db);
  const isOnlySample =
    Object.keys(options.filters).length === 0 && (await readOnlySampleIsLoaded(db, SAMPLE_PAYMENTS));
  const advice = `Only the sample is loaded. See its payouts with: countonce payouts --source ${SAMPLE_PAYMENTS}`;
  await printList(db, LISTS.payouts, options, isOnlySample ? advice : undefined);
});

const LINE_COLUMNS: Column<BankLineRow>[] = [
  { key: "day", label: "Day", kind: "text" },
  { key: "amount_cents", label: "Amount", kind: "money" },
  { key: "tied_cents", label: "Tied", kind: "money", isRare: true },
  { key: "bank", label: "Bank", kind: "text" },
  { key: "line", label: "Line", kind: "text" },
];

function describeState(row: PayoutRow): string {
  const { payout, source, day, state, currency, difference_cents, decided_by, note } = row;
  const money = (cents: bigint): string => formatMoney(cents, currency);
  const sentences = [
    `Payout ${payout} from ${source}, ${money(row.amount_cents)} on ${day}.`,
    row.banked_on
      ? `Its line in ${row.bank} is ${money(row.banked_cents ?? 0n)}, on ${row.banked_on}.`
      : PAYOUT_EXPLANATIONS[state],
    difference_cents &&
      `That is ${difference_cents < 0n ? `${money(-difference_cents)} less` : `${money(difference_cents)} more`} than its payouts.`,
    decided_by && `${state === "tied" ? "Tied" : "Accepted"} by ${decided_by}: ${note}`,
  ];
  return `${printable(sentences.filter(Boolean).join(" "))}\n`;
}

function renderDetail(payout: PayoutDetail): string {
  const { parts, currency, bank_line, shares_line_with, near_lines, finding_id } = payout;
  const steps = [
    ...parts.map(({ part, amount_cents }) => [PAYOUT_PARTS[part], formatMoney(amount_cents, currency)]),
    ["Paid out", formatMoney(payout.amount_cents, currency)],
  ];
  const sections = [
    describeState(payout),
    `${alignCells(steps, (column) => column === 1).join("\n")}\n`,
    bank_line && `Its bank line:\n${renderTable(LINE_COLUMNS, [bank_line])}`,
    shares_line_with.length > 0 &&
      `Also tied to that line:\n${renderTable(LISTS.payouts.columns, shares_line_with)}`,
    near_lines.length > 0 &&
      `Free bank lines near it. To tie it to one, use \`countonce payouts tie\` with --line.\n${renderTable(LINE_COLUMNS, near_lines)}`,
    payout.state === "unbanked" &&
      `If it is right as it is: countonce reconcile accept ${finding_id} --note "why"\n`,
  ];
  return sections.filter(Boolean).join("\n");
}

/** As CSV, it gives only the payout's rows. */
export const show = connected(async (db, id: string, { filters, format, limit }: LookUpOptions) => {
  await review(db);
  const detail = await readPayout(db, { ...filters, payout: id });
  const own = { source: detail.source, payout: detail.payout, currency: detail.currency };
  if (format === "json") {
    const rows: object[] = [];
    const shown = (row: RowOfPayout): object =>
      Object.fromEntries(LISTS.payout_rows.columns.map(({ key }) => [key, row[key]]));
    for await (const chunk of await readAll(db, LISTS.payout_rows, own, { limit }))
      rows.push(...chunk.map(shown));
    await printResult(format, { ...detail, rows }, "");
    return;
  }
  if (format === "table") await print(`${renderDetail(detail)}\nIts rows:\n`);
  await printList(db, LISTS.payout_rows, { filters: own, format, limit });
});

export const owed = connected(async (db, { filters, format }: LookUpOptions) => {
  const rows = await readOwed(db, filters);
  await printRows(format, OWED_COLUMNS, [rows]);
  if (format !== "table") return;
  if (rows.length === 0) notice(LISTS.payouts.whenEmpty);
  else if (rows.some(({ difference_cents }) => difference_cents !== 0n))
    notice(
      "A difference is orders that no statement has, payments that no order has, or orders whose tender is not stated.",
    );
});

export const tie = connected(
  async (db, ids: string[], bank: string | undefined, note: string, { filters, format }: LookUpOptions) => {
    const names = ids.map((payout) => ({ ...filters, payout }));
    const tying = await tiePayouts(db, names, { line: filters.line, bank }, note, ACTOR);
    const displaced = tying.displaced.map((one) => `Another payout had that line. ${describeState(one)}`);
    await printResult(
      format,
      { tied: tying.payouts.length, ...tying },
      [...tying.payouts.map(describeState), ...displaced].join(""),
    );
  },
);

export const untie = connected(
  async (db, ids: string[], note: string | undefined, { filters, format }: LookUpOptions) => {
    const { payouts } = await untiePayouts(
      db,
      ids.map((payout) => ({ ...filters, payout })),
      note,
      ACTOR,
    );
    await printResult(
      format,
      { untied: payouts.length, payouts },
      `Untied.\n${payouts.map(describeState).join("")}`,
    );
  },
);
