export * from "./lists.ts";
export { loadRates } from "./load.ts";
