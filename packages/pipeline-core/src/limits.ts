const MiB = 1024 ** 2;

/** Input past one of these refuses the file, except where noted. */
export const LIMITS = {
  fileBytes: 4096 * MiB,
  rowBytes: MiB,
  columns: 1000,
  jsonDepth: 64,
  workbookBytes: 50_000_000,
  workbookParts: 10_000,
  /** Its sheets are read as a stream, so this bounds the time. */
  workbookUnpackedBytes: 512 * MiB,
  /** Its shared text and its styles are held in memory. */
  workbookHeldBytes: 128 * MiB,
  /** An order of several lines is folded in memory. */
  orderLines: 50_000,
  orderBytes: 32 * MiB,
  /** A longer id or channel makes its row invalid. */
  textBytes: 256,
  /** A larger amount makes its row invalid. */
  amountCents: 10n ** 13n,
} as const;
