export { acceptFindingsOfKind, type FindingsOfKind } from "./findings.ts";
export { type MonthEnd, readDueMonth, readMonthEnd } from "./read.ts";
export { STEP_STATES, type Step, type StepName, type Task } from "./step.ts";
export { makeWorkbook } from "./workbook.ts";
