/** Hidden files, Office's locks, what Windows and Spark leave behind, and downloads or uploads that are still under way. */
const NOT_A_DELIVERY =
  /^(?:\.|~|Thumbs\.db$|desktop\.ini$|_SUCCESS$|_temporary$)|(?:~|\.(?:tmp|temp|part|partial|filepart|crdownload|download|uploading|inprogress|swp))$/i;

export function isTemporaryName(name: string): boolean {
  return NOT_A_DELIVERY.test(name);
}
