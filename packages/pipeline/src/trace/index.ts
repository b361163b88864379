export * from "./line.ts";
export * from "./order.ts";
