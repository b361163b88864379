// The workbook's sheets that list rows. Each is read as it is written, a chunk at a time.

import { type Column, LISTS, listNamed, type PayoutRow } from "@countonce/db/lists";
import {
  type AdjustmentRow,
  type FileOfMonth,
  type Month,
  readAdjustments,
  readFilesOfMonth,
  readPayoutsOfMonth,
  readRowsLeftOut,
  readStandingFindings,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { formatMoney, PAYOUT_STATE_NAMES } from "@countonce/pipeline-core/display";
import { sheetOfList } from "../lists/sheet.ts";
import type { Sheet } from "../report/xlsx.ts";

/** `about` is for the first sheet. */
export type DescribedSheet = Sheet & { about: string };

type Loose = Record<string, unknown>;

/** Some of a list's own columns, in this order. */
function pick<Row>(columns: readonly Column<Row>[], keys: (keyof Row & string)[]): Column<Row>[] {
  return keys.flatMap((wanted) => columns.filter(({ key }) => key === wanted));
}

async function* mapChunks<Row, Shown>(
  chunks: AsyncIterable<Row[]>,
  show: (row: Row) => Shown | [],
): AsyncGenerator<Shown[]> {
  for await (const rows of chunks) yield rows.flatMap(show);
}

const ADJUSTMENT_COLUMNS: Column<AdjustmentRow>[] = [
  { key: "day", label: "Reported on", kind: "text" },
  ...pick<AdjustmentRow>(LISTS.entries.columns, [
    ...(["corrects_day", "source", "order_id", "channel", "currency"] as const),
    ...(["amount_cents", "tax_cents", "not_sales_cents", "run_id"] as const),
  ]),
  { key: "cause", label: "Cause", kind: "text" },
  { key: "made_by", label: "By", kind: "text" },
  { key: "made_at", label: "When", kind: "time" },
];

function adjustments(tx: Transaction, month: Month, name: string, reported: "within" | "later"): Sheet {
  const summed = ["amount_cents", "tax_cents", "not_sales_cents"] as const;
  return sheetOfList(name, ADJUSTMENT_COLUMNS, readAdjustments(tx, month, reported), summed);
}

const FINDING_COLUMNS = [
  ...pick(LISTS.findings.columns, ["id", "state", "source", "day", "channel", "message", "currency"]),
  { key: "ours_cents", label: "Loaded", kind: "money" },
  { key: "theirs_cents", label: "Check or bank", kind: "money" },
  { key: "accepted_by", label: "Decided by", kind: "text" },
  { key: "accepted_at", label: "Decided", kind: "time" },
  { key: "note", label: "Note", kind: "text" },
] as Column<Loose>[];

function tieAsFinding(tie: PayoutRow & { tied_at: string | null }): Loose {
  const { payout, bank, line, banked_on, difference_cents, currency } = tie;
  const difference = difference_cents ? ` The difference is ${formatMoney(difference_cents, currency)}.` : "";
  return {
    ...tie,
    state: PAYOUT_STATE_NAMES.tied,
    message: `Payout ${payout} is tied to line ${line} of ${bank}, on ${banked_on}.${difference}`,
    ours_cents: tie.amount_cents,
    theirs_cents: tie.banked_cents,
    accepted_by: tie.decided_by,
    accepted_at: tie.tied_at,
  };
}

async function* findingsAndTies(tx: Transaction, month: Month): AsyncGenerator<Loose[]> {
  yield* mapChunks(readStandingFindings(tx, month), (finding): Loose => ({ ...finding }));
  yield* mapChunks(readPayoutsOfMonth(tx, month), (row) => (row.state === "tied" ? tieAsFinding(row) : []));
}

/** Without the row's own text, which may name a customer. */
const LEFT_OUT_COLUMNS = pick(LISTS.quarantine.columns, [
  ...(["problem_id", "state", "source", "file_name", "line", "order_id"] as const),
  ...(["message", "decided_by", "decided_at", "note"] as const),
]);

const FILE_COLUMNS: Column<FileOfMonth & { stored: string }>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "file_name", label: "File", kind: "text" },
  { key: "state", label: "State", kind: "text" },
  { key: "sha256", label: "SHA-256", kind: "hash" },
  { key: "size", label: "Bytes", kind: "count" },
  { key: "input_rows", label: "Rows", kind: "count" },
  { key: "quarantined", label: "Quarantined", kind: "count" },
  { key: "delivered_by", label: "Delivered by", kind: "text" },
  { key: "delivered_at", label: "Delivered", kind: "time" },
  { key: "run_id", label: "Run", kind: "number" },
  { key: "decided_by", label: "Reverted or dismissed by", kind: "text" },
  { key: "decided_at", label: "When", kind: "time" },
  { key: "note", label: "Note", kind: "text" },
  { key: "stored", label: "What is stored", kind: "text" },
];

function describeStored({ is_pruned, is_erased, is_gathered }: FileOfMonth): string {
  if (is_pruned) return "Nothing: the file was pruned.";
  if (is_erased) return "A copy from which a customer was erased, so its own hash differs.";
  return is_gathered ? "Webhooks, gathered into this file." : "The file as it was delivered.";
}

export function listSheets(tx: Transaction, month: Month): DescribedSheet[] {
  const payouts = mapChunks(readPayoutsOfMonth(tx, month), (row) => ({
    ...row,
    state: PAYOUT_STATE_NAMES[row.state],
  }));
  const files = mapChunks(readFilesOfMonth(tx, month), (file) => ({ ...file, stored: describeStored(file) }));
  return [
    {
      ...sheetOfList("Payouts", listNamed("payouts").columns, payouts, ["amount_cents", "fees_cents"]),
      about: "Each payout of the month, with its line at the bank.",
    },
    {
      ...adjustments(tx, month, "Adjustments", "within"),
      about: "Changes to days that were closed already. They add up to the report's column Adjustments.",
    },
    {
      ...adjustments(tx, month, "Later changes", "later"),
      about:
        "Changes to this month's days after it was closed. They are in a later month's report, not in this one.",
    },
    {
      ...sheetOfList("Findings", FINDING_COLUMNS, findingsAndTies(tx, month)),
      about:
        "What is missing or differs from a check or the bank, whether accepted or open, and payouts tied by hand.",
    },
    {
      ...sheetOfList("Rows left out", LEFT_OUT_COLUMNS, readRowsLeftOut(tx, month)),
      about: "Rows that are in no figure, because they are open in quarantine or were dismissed.",
    },
    {
      ...sheetOfList("Files", FILE_COLUMNS, files),
      about:
        "Each file that bears on the month, even if it was reverted or never loaded. The SHA-256 is of the file as delivered.",
    },
  ];
}
