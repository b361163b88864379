import Big from "big.js";

const PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const IN_ONE_SPELLING = /^-?[1-9]\d*$/;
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

/** Rounds a plain decimal half away from zero to whole minor units. */
export function toMinorUnits(amount: string, digits: number): string {
  const point = amount.indexOf(".");
  const places = point < 0 ? 0 : amount.length - point - 1;
  // Nearly every amount needs only its point moved.
  if (places <= digits) {
    const moved = amount.replace(".", "") + "0".repeat(digits - places);
    return IN_ONE_SPELLING.test(moved) ? moved : BigInt(moved).toString();
  }
  return unsigned0(new Big(amount).times(`1e${digits}`).toFixed(0, Big.roundHalfUp));
}

/** `whole × part ÷ of`, rounded half away from zero. 0 if `of` is. */
export function shareOf(whole: bigint, part: bigint, of: bigint): bigint {
  if (of === 0n) return 0n;
  const twice = (2n * whole * part) / of;
  return (twice + (twice < 0n ? -1n : 1n)) / 2n;
}
