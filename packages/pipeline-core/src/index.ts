export * from "./errors.ts";
export * from "./limits.ts";
export * from "./row.ts";
