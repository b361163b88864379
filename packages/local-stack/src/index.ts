export { type Child, childFailure, logPath, startChild, startServer, stopChildren } from "./child.ts";
export { resolveHome } from "./home.ts";
export { freePort, LOOPBACK } from "./ports.ts";
export { leasePostgres, type PostgresLease, stopUnleasedPostgres } from "./postgres/lease.ts";
export { findProgram, type Say } from "./programs.ts";
export { claimStack, readStack, type Stack, type StackClaim, stopStack } from "./stack.ts";
export { type LocalTemporal, startTemporal } from "./temporal.ts";
export { waitUntil } from "./wait.ts";
