export { readRatesOfFigure } from "./figure.ts";
export * from "./lists.ts";
export { loadRates } from "./load.ts";
