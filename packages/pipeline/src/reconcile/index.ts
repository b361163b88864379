export { type CashUp, readCashUps } from "./cash-up.ts";
export { type Checked, checkedSources } from "./due.ts";
export { type CellState, type Grid, type GridCell, readGrid, yesterdayOf } from "./grid.ts";
export { readYesterday, type Yesterday } from "./yesterday.ts";
