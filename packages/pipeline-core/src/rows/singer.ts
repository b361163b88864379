// What Singer's tools add to a record. The readers know the messages that carry it.

/** Such a key tells of one extraction, so it differs each time that the same record is sent. */
export function isSingerMetadata(key: string): boolean {
  return key.startsWith("_sdc_");
}

/** The one such key that tells of the record itself: it is gone from the system that the tap reads. */
export const SINGER_DELETED = "_sdc_deleted_at";

export const DELETED_RECORD =
  "The tap says that this record was deleted, which may or may not undo the sale. If it does, give the source's status " +
  `\`cancelled_if_set: ${SINGER_DELETED}\`, set \`tie_break: progress\`, and replay the file.`;
