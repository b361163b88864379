const MiB = 1024 ** 2;

/** Input past one of these refuses the file, except where noted. */
export const LIMITS = {
  fileBytes: 4096 * MiB,
  rowBytes: MiB,
  /** A JSON record, or a line of JSON Lines, has a whole order with its items, refunds and fulfilments. */
  recordBytes: 16 * MiB,
  /** A larger webhook is answered with 413. It leaves room in its record for a mark. */
  webhookBytes: 16 * MiB - 1024,
  columns: 1000,
  /** Also of XML. */
  jsonDepth: 64,
  /** In one file of OFX or CAMT.053. */
  statements: 10_000,
  /** A zip archive, as a workbook is, is held in memory. */
  zipBytes: 50_000_000,
  zipMembers: 10_000,
  /** A workbook's sheets are read as a stream, so this bounds the time. */
  workbookUnpackedBytes: 512 * MiB,
  /** Its shared text and its styles are held in memory. */
  workbookMemoryBytes: 128 * MiB,
  /** An order of several lines is folded in memory. */
  orderLines: 50_000,
  orderBytes: 32 * MiB,
  /** `source init` tries its proposal on all of a file, so these bound the time. */
  proposalRows: 1_500_000,
  proposalBytes: 256 * MiB,
  /** Of one source. An order's parts are compared under each subset of them. */
  dimensions: 6,
  /** A file of rates is held in memory. This bounds its rows too. The ECB's history has about 220,000. */
  rates: 500_000,
  ratesBytes: 100 * MiB,
  /** Of a rate, before its decimal mark and after it. */
  rateDigits: 12,
  rateDecimals: 24,
  /** A larger report is refused. */
  reportRows: 250_000,
  /** Of one list in a month's workbook. A spreadsheet has 1,048,576 rows, which leaves room for its totals. */
  sheetRows: 1_000_000,
  /** An export is held in memory. A larger one is refused, and goes a few months at a time. */
  exportPostings: 1_000_000,
  /** An erasure refuses a value with fewer letters and digits, and values that more orders have. */
  erasedLetters: 6,
  erasedOrders: 10_000,
  /** A close or an erasure gives up after waiting this long for loads to end. */
  lockWaitSeconds: 30,
  /** A longer id or channel makes its row invalid. */
  textBytes: 256,
  /** A larger amount makes its row invalid. */
  amountCents: 10n ** 13n,
} as const;
