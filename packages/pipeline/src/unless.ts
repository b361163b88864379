/** For a promise's `catch`: one kind of error gives the fallback, and any other is thrown again. */
export function unless<const Fallback>(
  kind: new (...args: never[]) => Error,
  fallback: Fallback,
): (error: unknown) => Fallback {
  return (error) => {
    if (error instanceof kind) return fallback;
    throw error;
  };
}
