export type { BankLineRow } from "@countonce/db/reads";
export { type PayoutDetail, type PayoutName, payoutName, readPayout } from "./detail.ts";
export { OWED_COLUMNS, type Owed, owedFilters, readOwed } from "./owed.ts";
