export { closeDatabase, type Database, describeDatabase, openDatabase } from "./database.ts";
export { explainError, mayOnlyRead, sqlState } from "./errors.ts";
export { Spool, type SpooledChunk, unspool, withSpool } from "./files/spool.ts";
export { readSpooledFile, type SpooledFile, spoolFile } from "./files/spool-file.ts";
