/**
 * What an amount may be made of. Each is an account of that name and a field that a source may map, and `goods` has what they
 * leave. Adding one here is all that it takes to have it read, hashed, stored and summed.
 */
export const COMPONENTS = ["tax"] as const;
export type Component = (typeof COMPONENTS)[number];

/** Follows `goods` or `returns` where the entry's tax is not known. */
export const TAX_UNKNOWN = ":tax_unknown";
