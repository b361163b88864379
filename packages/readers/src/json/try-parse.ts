/** Undefined, which no JSON text stands for, if the text is not valid. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
