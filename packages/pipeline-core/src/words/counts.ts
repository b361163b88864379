export function formatCount(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}
