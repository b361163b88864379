import { type Column, exactJson } from "@countonce/pipeline/lists";
import { type Preview, type Proposal, proposeSource } from "@countonce/pipeline/source-proposal";
import { type Against, CountonceError, isRefusal } from "@countonce/pipeline-core";
import { BANK_NOTE, describeMakeup, plural } from "@countonce/pipeline-core/display";
import { bytesOf, STANDARD_INPUT } from "../files.ts";
import { renderSums } from "../output/sums.ts";
import { renderTable } from "../output/table.ts";
import { type Format, notice, printData } from "../output/terminal.ts";

const ROWS_SHOWN = 5;

export interface InitOptions {
  name?: string;
  timeZone?: string;
  currency?: string;
  dateOrder?: string;
  decimalMark?: string;
  language?: string;
  encoding?: string;
  sheet?: string;
  records?: string;
  stream?: string;
  against?: string;
  by?: "day" | "channel" | "order";
  bank?: boolean;
  settles?: string;
  format: Format;
}

const ORDER_COLUMNS: Column<Preview["orders"][number]>[] = [
  { key: "order_id", label: "Order", kind: "text" },
  { key: "day", label: "Day", kind: "text" },
  { key: "channel", label: "Channel", kind: "text" },
  { key: "status", label: "Status", kind: "text" },
  { key: "amount_cents", label: "Amount", kind: "money" },
];

const GROUP_COLUMNS: Column<Preview["groups"][number]>[] = [
  { key: "day", label: "Day", kind: "text" },
  { key: "channel", label: "Channel", kind: "text" },
  { key: "orders", label: "Orders", kind: "count" },
  { key: "amount_cents", label: "Amount", kind: "money" },
];

const LINE_COLUMNS = ORDER_COLUMNS.filter(({ key }) => key === "day" || key === "amount_cents");

const STATEMENT_COLUMNS: Column<Preview["statement"][number]>[] = [
  { key: "label", label: "In the statement", kind: "text" },
  { key: "count", label: "Count", kind: "count" },
  { key: "amount_cents", label: "Amount", kind: "money" },
];

function describePreview({ preview, assumptions }: Proposal): string {
  if (typeof preview === "string") return `There is no preview: ${preview}`;
  const { rows, order_count, groups, makeup, invalid, invalid_count, notes } = preview;
  const { is_bank, statement, unknown_types } = preview;
  const orders = preview.orders.filter(({ status }) => status !== "posted");
  const made = is_bank ? plural(order_count, "bank line") : plural(order_count, "order");
  const assuming = assumptions.length > 0 ? `, assuming that ${assumptions.join("; ")}` : "";
  const parts = [`Preview of all ${plural(rows, "row")}: ${made}${assuming}.\n`];
  if (orders.length > 0)
    parts.push(renderTable(is_bank ? LINE_COLUMNS : ORDER_COLUMNS, orders.slice(0, ROWS_SHOWN)));
  if (groups.length > 0)
    parts.push(renderTable(GROUP_COLUMNS, groups.slice(0, ROWS_SHOWN)) + renderSums(groups));
  if (makeup.length > 0) parts.push(`${describeMakeup(makeup, groups).join("\n")}\n`);
  if (statement.length > 0) parts.push(renderTable(STATEMENT_COLUMNS, statement));
  if (is_bank) parts.push(`${BANK_NOTE}\n`);
  if (unknown_types[0] !== undefined)
    parts.push(
      `Rows of an unknown type are posted to \`other\`, and need attention until they are mapped, as in \`type: { map: { ${JSON.stringify(unknown_types[0])}: fee } }\` under \`fields\`.\n`,
    );
  parts.push(...notes);
  if (invalid.length > 0) {
    const examples = invalid.slice(0, 3).map(({ line, message }) => `  line ${line}: ${message}\n`);
    parts.push(
      `${plural(invalid_count, "row or order", "rows or orders")} would go to quarantine:\n${examples.join("")}`,
    );
  }
  return parts.join("\n").trimEnd();
}

function describeNextSteps({ name, questions, isSnapshot }: Proposal): string {
  const list = (title: string, blocks: boolean): string[] => {
    const items = questions
      .filter((item) => item.blocks === blocks)
      .map(({ setting, question }) => `  ${setting}: ${question}`);
    return items.length > 0 ? [title, ...items, ""] : [];
  };
  return [
    ...list("Could not settle (marked FILL_IN):", true),
    ...list("Worth checking:", false),
    `Save the source as ${name}.yaml (add "> ${name}.yaml" to this command), check it, and then:`,
    `  countonce source apply ${name}.yaml`,
    `  countonce ingest FILE --source ${name}${isSnapshot ? " --snapshot-at TIME_OF_EXPORT" : ""}`,
  ].join("\n");
}

export async function init(path: string, options: InitOptions): Promise<void> {
  if (path === STANDARD_INPUT)
    throw new CountonceError("usage", "`source init` reads its file more than once, so it needs a file.");
  const { timeZone, dateOrder, decimalMark, against: source, by, bank, format, ...others } = options;
  if (by && !source)
    throw new CountonceError("usage", "--by needs --against, with the source that this one checks.");
  if (bank && (by || options.settles))
    throw new CountonceError(
      "usage",
      "A bank's statement is checked by payout, so it takes no --by or --settles.",
    );
  const grain: Against["by"] | undefined = bank ? "payout" : by;
  const against = source || bank ? { source, by: grain } : undefined;
  const answers = {
    time_zone: timeZone,
    date_order: dateOrder,
    decimal_mark: decimalMark,
    against,
    isSales: bank === false,
    ...others,
  };
  const proposal = await proposeSource(() => bytesOf(path), answers).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    const flag = /`(encoding|sheet|records|stream)\b/.exec(error.message)?.[1];
    throw new CountonceError(
      error.code,
      `${path}: ${error.message}${flag ? ` Here, pass it as --${flag}.` : ""}`,
    );
  });
  if (format === "json") {
    const { menus: _menus, settings: _settings, ...printed } = proposal;
    await printData(`${exactJson(printed)}\n`);
    return;
  }
  await printData(proposal.yaml);
  notice(`\n${describePreview(proposal)}\n\n${describeNextSteps(proposal)}`);
}
