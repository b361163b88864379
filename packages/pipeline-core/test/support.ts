import {
  type Cell,
  Mapper,
  OrderGatherer,
  orderOfLine,
  payloadJson,
  type ReadingSettings,
  Repeats,
  validateOrder,
  validateRow,
  validationContext,
} from "../src/index.ts";
import { parseSourceFile } from "../src/source/source-file.ts";

export type Record = { [column: string]: Cell | undefined };

export const RECEIVED_AT = "2026-12-31T00:00:00Z";

export const EVENT = {
  event_id: "e1",
  order_id: "o1",
  ordered_at: "2026-03-01T10:00:00Z",
  channel: "web",
  amount_cents: "1000",
};

export function settingsOf(yaml: string) {
  return parseSourceFile(`name: shop\n${yaml}`, "shop.yaml").settings.reading;
}

/** Validates records as the rows of one JSON file. A key that is undefined is left out. */
export function validate(
  records: Record[],
  settings: ReadingSettings | null = null,
  { snapshotAt = null, checkKeys = false } = {},
) {
  const reading = {
    sourceName: settings ? "shop" : "default",
    settings: settings ?? {},
    snapshotAt,
    receivedAt: RECEIVED_AT,
  };
  const context = validationContext(reading);
  const { conventions } = context;
  const chunk = {
    header: null,
    rows: records.map((record, i) => {
      const entries = Object.entries(record).filter(([, cell]) => cell !== undefined);
      return {
        line: i + 1,
        text: "",
        columns: entries.map(([key]) => key),
        cells: entries.map(([, cell]) => cell),
      };
    }),
  };
  conventions.survey(new Mapper(reading, conventions.observeMark).mapChunk(chunk));
  conventions.endSurvey();
  const mapper = new Mapper(reading, conventions.findMark);
  const rows = mapper.mapChunk(chunk);
  if (context.mapping.repeats) new Repeats(context.mapping.repeats, context).identify(rows);
  if (checkKeys) mapper.requireKeysSeen(true);
  if (!settings?.lines) return rows.map((row) => validateRow(row, context));

  const gatherer = new OrderGatherer();
  for (const row of rows) gatherer.add(orderOfLine(row, context), row);
  return gatherer.take(0).map((order) => validateOrder(order, context));
}

/** One field of a valid candidate, or else the reason. */
export function outcome(candidate, field: string) {
  if (candidate.kind !== "valid") return candidate.fault?.reason ?? candidate.kind;
  return field === "day" ? candidate.day : candidate.fields[field];
}

export function payloadOf(candidate) {
  return candidate.payload ?? payloadJson(candidate.fields, candidate.details);
}
