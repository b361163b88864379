const MOST_REMEMBERED = 2000;

/** A function that remembers its results, for the values that a file repeats on many rows. Callers must not change a result. */
export function remembering<Key, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size === MOST_REMEMBERED) results.clear();
      result = work(key);
      results.set(key, result);
    }
    return result;
  };
}
