// What a command line needs before it loads anything else.

export { CONFLICT_POLICIES } from "../runs/summary.ts";
export { DEFAULT_SOURCE } from "../source/settings.ts";
