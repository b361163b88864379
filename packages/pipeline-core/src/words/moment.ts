/** A moment as the console prints one, such as `Run 4` or `2026-03-01 08:00:00 GMT+10`, as a run number, a date or an ISO time. */
export function plainMoment(given: string): string {
  const text = given.trim().replace(/^(?:run\s*)?#?(?=\d+$)|^[a-z]{3} (?=\d{4}-)/i, "");
  const printed = /^(\S+) (\d\d:\d\d)(:\d\d)?(\.\d+)? (?:UTC|GMT)(?:([+-])(\d\d?)(?::(\d\d))?)?$/.exec(text);
  if (!printed) return text;
  // A printed time is cut off at the second, and what happened then belongs to it.
  const [, day, minute, second, fraction = ".999999", sign = "+", hours = "0", minutes = "00"] = printed;
  return `${day}T${minute}${second ? second + fraction : ""}${sign}${hours.padStart(2, "0")}:${minutes}`;
}
