export { type Headline, readHeadline } from "./headline.ts";
export type { Verdict } from "./verdict.ts";
