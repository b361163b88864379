import Big from "big.js";

const PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const SCIENTIFIC = /^-?\d+(?:\.\d+)?[eE][+-]?\d{1,3}$/;

/** The one spelling of a number (`1.50` and `15e-1` are `1.5`), or null if the text is not one. */
export function plainDecimal(text: string): string | null {
  if (!PLAIN_DECIMAL.test(text)) return SCIENTIFIC.test(text) ? unsigned0(new Big(text).toFixed()) : null;
  let end = text.length;
  if (text.includes(".")) {
    while (text[end - 1] === "0") end--;
    if (text[end - 1] === ".") end--;
  }
  return unsigned0(text.slice(0, end));
}

function unsigned0(text: string): string {
  return text === "-0" ? "0" : text;
}

/** Rounds half away from zero to whole minor units. */
export function toMinorUnits(amount: Big, digits: number): string {
  return unsigned0(amount.times(`1e${digits}`).toFixed(0, Big.roundHalfUp));
}
