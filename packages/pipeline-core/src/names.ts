// What a command line needs before it loads anything else.
export { DEFAULT_SOURCE } from "./source/settings.ts";
export { CONFLICT_POLICIES } from "./summary.ts";
