import { SettingNeeded } from "../errors.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import type { MalformedRow } from "../rows/row.ts";
import type { ReadingSettings } from "../source/settings.ts";
import { type DecimalMark, readNumberSpelling } from "../values/number-spelling.ts";
import {
  type CalendarDate,
  type DateOrder,
  midnightOf,
  readTimeSpelling,
  type TimeSpelling,
} from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import type { MarkFinder } from "../vendors/adapter.ts";
import { isYearFirstLikelier, type Range, widenRanges } from "./year-first.ts";

/** Thrown at the first value whose meaning depends on the rest of the file. Most files have none. */
export class SurveyNeeded extends Error {}

/** What a reading of the whole file has found. Plain data, so that it can be sent to another thread. */
export interface Survey {
  /** For each way of writing, the first value that proves it. */
  proofs: { date_order: Map<DateOrder, string>; decimal_mark: Map<DecimalMark, string> };
  dateRanges: Map<DateOrder, Range>;
  isFix: boolean;
  isOver: boolean;
}

function newSurvey(): Survey {
  const proofs = { date_order: new Map(), decimal_mark: new Map() };
  return { proofs, dateRanges: new Map(), isFix: false, isOver: false };
}

const OPTION_NAMES = {
  dmy: "the day first",
  mdy: "the month first",
  ymd: "the year first",
  ".": "a decimal point",
  ",": "a decimal comma",
};

/** A choice that holds for a whole file: by its setting, or else by what the file's values prove. */
class Convention<Option extends DateOrder | DecimalMark> {
  readonly #options: readonly [Option, Option];
  readonly #chosen: Option | undefined;
  readonly #setting: SettingNeeded["setting"];
  readonly #advice: string;
  readonly #proofs: Map<Option, string>;
  readonly #survey: Survey;

  constructor(
    setting: keyof Survey["proofs"],
    options: readonly [Option, Option],
    chosen: Option | undefined,
    survey: Survey,
    advice?: string,
  ) {
    this.#proofs = survey.proofs[setting] as Map<Option, string>;
    this.#survey = survey;
    this.#setting = setting;
    this.#options = options;
    this.#chosen = chosen;
    const choices = options.map((option) => `\`${setting}: ${option.length > 1 ? option : `"${option}"`}\``);
    this.#advice = advice ?? `Set ${choices.join(" or ")} in the source.`;
  }

  get isSet(): boolean {
    return this.#chosen !== undefined;
  }

  /** A value that can be read in only one way proves that way. */
  observe(readings: Record<Option, unknown> | undefined, text: string, line: number): void {
    const [only, other] = this.#options.filter((option) => readings?.[option] != null);
    if (only && !other && !this.#proofs.has(only)) this.#proofs.set(only, `${quote(text)} on line ${line}`);
  }

  /** A mended row brings the proof of the file that it came from. */
  inherit(option: Option | null, line: number): void {
    if (option && !this.#proofs.has(option)) this.#proofs.set(option, `the file that line ${line} came from`);
  }

  /** After the survey: what the file proved, if that is one thing and no setting says so anyway. */
  get proved(): Option | null {
    return this.isSet || this.#proofs.size !== 1 ? null : (this.#proofs.keys().next().value ?? null);
  }

  /** Null if the file proves neither. */
  inForce(): Option | null {
    if (this.#chosen) return this.#chosen;
    if (!this.#survey.isOver) throw new SurveyNeeded();
    if (this.#proofs.size > 1) {
      const proofs = [...this.#proofs].map(([option, proof]) => `${proof} has ${OPTION_NAMES[option]}`);
      throw new SettingNeeded(this.#setting, `${proofs.join(", but ")}. ${this.#advice}`);
    }
    return this.#proofs.keys().next().value ?? null;
  }

  refuse(text: string, line: number): never {
    const ways = this.#options.map((option) => OPTION_NAMES[option]).join(" or ");
    throw new SettingNeeded(
      this.#setting,
      `${quote(text)} on line ${line} could have ${ways}, and no other value in the file shows which. ${this.#advice}`,
    );
  }
}

/** What mends an ambiguous value in a file that has no source, and so no settings. */
type Advice = Partial<Record<keyof Survey["proofs"], string>>;

/** How one file writes its dates and numbers. */
export class Conventions {
  readonly dateOrder: Convention<DateOrder>;
  readonly decimalMark: Convention<DecimalMark>;
  readonly found: Survey;

  readonly #inCents: boolean;
  readonly #receivedAt: number;
  readonly #advice: Advice;

  constructor(settings: ReadingSettings, receivedAt: string, found = newSurvey(), advice: Advice = {}) {
    this.#advice = advice;
    this.found = found;
    this.#receivedAt = Date.parse(receivedAt);
    this.#inCents = !settings.fields?.amount;
    this.dateOrder = new Convention(
      "date_order",
      ["dmy", "mdy"],
      settings.date_order,
      found,
      advice.date_order,
    );
    this.decimalMark = new Convention(
      "decimal_mark",
      [".", ","],
      settings.decimal_mark,
      found,
      advice.decimal_mark,
    );
  }

  /** For the `Mapper` of a survey. A figure that an adapter reads proves a mark as an amount does. */
  readonly observeMark: MarkFinder = (readings, text, line) => {
    this.decimalMark.observe(readings, text, line);
    return ".";
  };

  /** For the `Mapper` of rows that are validated. Only a figure such as `1,000` or `1.000` depends on the rest of the file. */
  readonly findMark: MarkFinder = (readings, text, line) => {
    if (readings["."] === null || readings[","] === null) return ".";
    return this.decimalMark.inForce() ?? (text.includes(",") ? this.decimalMark.refuse(text, line) : ".");
  };

  observeDate(text: string, line: number): void {
    if (/^\d{4}/.test(text)) return;
    const spelling = readTimeSpelling(text);
    this.dateOrder.observe(spelling?.readings, text, line);
    if (spelling) widenRanges(this.found.dateRanges, spelling);
  }

  /** Give it every row of the file, then call `endSurvey`. */
  survey(rows: readonly (MappedRow | MalformedRow)[]): void {
    for (const row of rows) {
      if ("malformed" in row || row.skipped) continue;
      this.found.isFix ||= row.fix !== undefined;
      this.dateOrder.inherit(row.fix?.dateOrder ?? null, row.line);
      this.decimalMark.inherit(row.fix?.decimalMark ?? null, row.line);
      for (const value of [
        row.values.ordered_at,
        row.values.updated_at,
        row.optional?.refundedAt,
        row.optional?.statement?.payoutAt,
        ...(row.optional?.refunds ?? []).map(({ at }) => at),
      ])
        if (typeof value === "string") this.observeDate(value, row.line);
      for (const value of [
        row,
        row.balance,
        row.optional?.tax,
        row.optional?.refunded,
        row.optional?.neverPaid,
        row.optional?.statement?.fee,
        row.optional?.statement?.withheldTax,
        ...(row.optional?.makeup?.sums ?? []),
        ...(row.optional?.makeup?.payments?.map(({ amount }) => amount) ?? []),
      ].flatMap((sum) => (typeof sum === "string" ? sum : (sum?.terms.flat() ?? [])))) {
        if (typeof value !== "string" || !/[.,]/.test(value)) continue;
        const readings = readNumberSpelling(value)?.readings;
        // A count of cents with a fraction is invalid, and a bad row must not decide how good ones are read.
        if (this.#inCents && Object.values(readings ?? {}).some((reading) => reading?.includes(".")))
          continue;
        this.decimalMark.observe(readings, value, row.line);
      }
    }
  }

  /** The date that a spelling means in this file, or null if there is no such day. */
  dateOf(
    { readings, needsDateOrder, mayBeYearFirst }: TimeSpelling,
    text: string,
    line: number,
  ): CalendarDate | null {
    if (!needsDateOrder && !mayBeYearFirst) return readings.dmy;
    const isReal = (readings.dmy ?? readings.mdy) !== null;
    if (!isReal && !this.dateOrder.isSet && !mayBeYearFirst) return null;
    const order = this.dateOrder.inForce();
    // A fix has too few dates to judge by, and its own file was judged.
    const isOpen = readings.ymd && mayBeYearFirst && !this.dateOrder.isSet && !this.found.isFix;
    if (isOpen && isYearFirstLikelier(this.found.dateRanges, order, this.#receivedAt)) {
      const day = new Date(midnightOf(readings.ymd as CalendarDate)).toISOString().slice(0, 10);
      throw new SettingNeeded(
        "date_order",
        `${quote(text)} on line ${line} seems to have the year first, and to mean ${day}, but could have it last. ` +
          (this.#advice.date_order ?? "Set `date_order: ymd` in the source, or else `dmy` or `mdy`."),
      );
    }
    return readings[order ?? (needsDateOrder && isReal ? this.dateOrder.refuse(text, line) : "dmy")];
  }

  endSurvey(): void {
    this.found.isOver = true;
  }
}
