export function formatCount(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** `a, b, and c`, or with a `most` of 2, `a, b, and 1 more`. */
export function formatList(items: readonly string[], most = Infinity): string {
  const more = items.length > most ? [`${formatCount(items.length - most)} more`] : [];
  return new Intl.ListFormat("en").format([...items.slice(0, most), ...more]);
}
