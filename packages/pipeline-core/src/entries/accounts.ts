/** What an amount may be made of. Each is an account of that name, and `goods` has what they leave. */
export const COMPONENTS = ["tax"] as const;
export type Component = (typeof COMPONENTS)[number];

/** Follows `goods` or `returns` where the entry's tax is not known. */
export const TAX_UNKNOWN = ":tax_unknown";
