export { closeDatabase, type Database, describeDatabase, openDatabase } from "./database.ts";
export { explainError } from "./errors.ts";
